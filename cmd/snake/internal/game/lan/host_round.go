package lan

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/sim"
	"snake/sim/replay"
)

const (
	// CountIn is the time from a round's opening to its first move.
	CountIn = 1500 * time.Millisecond
	// readyTimeout is how long the next round waits for guests, once the host is ready.
	readyTimeout = 5 * time.Second
	// If a move is later than stall, the host was held up, and does not hurry to catch up.
	stall = 250 * time.Millisecond
	// skipPace is the time of a move that is skipped. It leaves the guests time to read them all.
	skipPace = 2 * time.Millisecond
)

// hostedMatch is the rounds of one match. The host's lock guards it.
type hostedMatch struct {
	offer   Offer
	series  match.Series
	round   *hostedRound
	overdue bool // the next round waits no longer
}

type hostedRound struct {
	serial   serial
	recorder *replay.Recorder
	runner   *match.Runner
	seats    []*guestSeat
	wins     [sim.MaxSnakes]int // before this round
	start    time.Duration
	saved    time.Duration // the time that is cut from the next move, while only bots steer
	skipping bool
	made     move
	later    []steers    // the moves that the replay has no room for
	timer    *time.Timer // of the next move, or of the next round
}

func (h *Host) beginIfDue() {
	players := h.players()
	if players == 0 || len(h.members) < players || !h.members[0].Ready {
		return
	}
	waiting := slices.ContainsFunc(h.members[:players], func(m *member) bool { return !m.Ready && !m.Away() })
	switch m := h.match; {
	case m == nil && !waiting:
		series := match.Series{FirstTo: h.offer.FirstTo, Round: h.offer.Setup.Round, Seed: h.offer.Setup.Seed}
		h.match = &hostedMatch{offer: h.offer, series: series}
		h.begin()
	case m == nil:
	case !waiting || m.overdue:
		h.begin()
	case m.round.timer == nil:
		m.round.timer = h.after(readyTimeout, m.round, func() {
			m.overdue = true
			h.roomChanged()
		})
	}
}

// after is later, but does nothing if the round is no longer the current one.
func (h *Host) after(wait time.Duration, r *hostedRound, do func()) *time.Timer {
	return h.later(wait, func() {
		if !h.isClosed() && h.match != nil && h.match.round == r {
			do()
		}
	})
}

func (h *Host) begin() {
	m := h.match
	setup := m.offer.Setup
	setup.Round, setup.Seed = m.series.Round, m.series.Seed
	recorder, err := replay.Record(setup)
	if err != nil { // a later round has other starts, which may not fit
		h.callOff()
		return
	}
	h.finale = finale{}
	h.fillSeats()
	h.lastRound++
	r := &hostedRound{serial: h.lastRound, recorder: recorder, wins: m.series.Wins, start: h.now() + CountIn}
	var seats match.Seats
	for seat := range sim.Seat(h.players()) {
		r.seats = append(r.seats, &guestSeat{member: h.members[seat], seat: seat, used: &r.made.Used[seat]})
		seats[seat] = r.seats[seat]
	}
	r.runner = match.NewRunner(recorder.Game(), r, seats.With(recorder.Game(), m.offer.Rivals))
	m.round, m.overdue = r, false
	for _, member := range h.members {
		member.Ready = false
	}
	h.tellRoom() // a round never comes before the names of its players
	for _, member := range h.members {
		h.sendRound(m, member)
	}
	r.timer = h.after(CountIn, r, h.move)
}

// sendRound sends a member a match's latest round, as far as it has come.
func (h *Host) sendRound(m *hostedMatch, to *member) {
	r := m.round
	o := &opening{
		Serial: r.serial, Replay: r.recorder.Replay().Encode(), Later: r.later, Hash: r.recorder.Game().Hash(),
		Start: r.start, FirstTo: m.series.FirstTo, Wins: r.wins, Members: h.listed(),
	}
	if m == h.finale.match {
		o.Members = h.finale.members
	}
	for _, s := range r.seats {
		if s.member == to {
			o.Seat = new(s.seat)
			s.forget()
		}
	}
	to.tell(news{Round: o})
}

func (h *Host) move() {
	r := h.match.round
	game := r.recorder.Game()
	if r.saved > 0 && !r.runner.Answered() { // a program that needs it gets all the time of a move
		r.timer = h.after(r.saved, r, h.move)
		r.start += r.saved
		r.saved = 0
		return
	}
	outgrown := r.recorder.Full()
	_ = r.runner.Move() // no seat here can fail
	if outgrown {
		r.later = append(r.later, r.made.Steers)
	}
	r.made.Hurried = r.onlyBotsLeft()
	if r.made.Hurried {
		r.saved = game.MoveTime() * (match.SpectatorRate - 1) / match.SpectatorRate
		if r.skipping {
			r.saved = game.MoveTime() - skipPace
		}
		r.start -= r.saved
	}
	if late := h.now() - r.start - game.Elapsed(); late > stall {
		r.start += late + game.MoveTime()
	}
	r.made.Hash, r.made.Start = game.Hash(), r.start
	h.tellAll(news{Move: new(r.made)})
	if r.over() {
		h.finish()
	} else {
		r.timer = h.after(r.start+game.Elapsed()-h.now(), r, h.move)
	}
}

func (h *Host) finish() {
	m := h.match
	m.round.stop()
	m.series = m.series.After(m.round.recorder.Game().Winner())
	if _, decided := m.series.Champion(); decided {
		h.finale = finale{match: m, members: h.listed(), unseen: slices.Concat(h.finale.unseen, h.members[1:])}
		h.offer.Setup.Seed, h.match = m.series.Seed, nil
	}
	h.roomChanged()
}

func (r *hostedRound) over() bool { return r.recorder.Game().Status() != sim.Playing }

// onlyBotsLeft reports whether everyone has crashed or is away.
func (r *hostedRound) onlyBotsLeft() bool {
	return !slices.ContainsFunc(r.seats, func(s *guestSeat) bool { return !s.member.Away() && r.recorder.Game().Snake(s.seat).Alive() })
}

func (r *hostedRound) stop() {
	if r.timer != nil {
		r.timer.Stop()
	}
	r.timer = nil
	r.runner.Close()
}

func (r *hostedRound) press(from *member, t turn) {
	for _, seat := range r.seats {
		if seat.member == from && t.Round == r.serial {
			seat.press(t)
		}
	}
}

// Steer notes what the game took, for the guests.
func (r *hostedRound) Steer(seat sim.Seat, steer sim.Steer) sim.Steer {
	taken := r.recorder.Steer(seat, steer)
	r.made.Steers[seat] = [2]sim.Turn{taken.First, taken.Then}
	return taken
}

func (r *hostedRound) Step() { r.recorder.Step() }

// finale is the end of the last match, kept until the next for those who were cut off before it.
type finale struct {
	match   *hostedMatch
	members []Member  // in the order of their seats
	unseen  []*member // who have yet to see the end
}

// miss remembers someone who has dropped out of the room in a round that may decide the match.
func (f *finale) miss(m *member) {
	if !slices.Contains(f.unseen, m) && len(f.unseen) < mostMembers {
		f.unseen = append(f.unseen, m)
	}
}

// seen notes that a member has watched a round to its end.
func (f *finale) seen(by *member, round serial) {
	if f.match != nil && f.match.round.serial == round {
		f.unseen = slices.DeleteFunc(f.unseen, func(m *member) bool { return m == by })
	}
}

// Skip rushes to the end of a round in which every person has crashed.
func (h *Host) Skip() {
	h.lock.Lock()
	defer h.lock.Unlock()
	if h.match != nil && h.match.round != nil {
		h.match.round.skipping = match.OnlyRivalsLeft(h.match.round.recorder.Game())
	}
}

// EndMatch calls the match off, with no winner, and takes everyone back to the lobby.
func (h *Host) EndMatch() {
	h.lock.Lock()
	defer h.lock.Unlock()
	if h.match != nil {
		h.callOff()
		h.roomChanged()
	}
}

func (h *Host) callOff() {
	if h.match.round != nil {
		h.match.round.stop()
	}
	h.offer.Setup.Seed, h.match = h.match.series.Seed+1, nil
	for _, m := range h.members {
		m.Ready = false
	}
	h.tellAll(news{CalledOff: true})
}
