package lan

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/game/lan/predict"
	"snake/sim"
	"snake/sim/replay"
)

const (
	// A press is made on a picture that may be a frame old. So the picture runs ahead
	// of the host by a line's trip, a frame and a margin.
	margin, longestFrame = 6 * time.Millisecond, 60 * time.Millisecond
	// mostAhead is how far the picture may run past the host's last move.
	mostAhead = time.Second
	// The picture's clock is corrected by at most a tenth of its pace. If it is off by more than leap, it jumps.
	slew, leap = 10, 250 * time.Millisecond
)

// Round is a round as one player sees it.
type Round struct {
	Seat    sim.Seat
	Playing bool // or else the player watches
	FirstTo int
	Wins    [sim.MaxSnakes]int // before this round
	OnMove  func()             // called after each move that the host has made, if set

	party    *Party
	serial   serial
	recorder *replay.Recorder
	unmade   []*move
	start    time.Duration
	members  []Member

	hurried, calledOff, toldSeen bool

	timed         bool
	offset, frame time.Duration
	now           time.Duration // of the picture, since the first move
	forecast      predict.Forecast
}

func newRound(p *Party, o *opening) (*Round, error) {
	recorder, err := catchUp(p.life, o)
	if err != nil {
		return nil, err
	}
	r := &Round{
		Playing: o.Seat != nil, FirstTo: o.FirstTo, Wins: o.Wins,
		party: p, serial: o.Serial, recorder: recorder, members: o.Members, start: o.Start, now: -CountIn,
	}
	if r.Playing {
		r.Seat = *o.Seat
	}
	if int(r.Seat) >= recorder.Game().Rules().Players {
		return nil, Garbled
	}
	r.forecast.Seat = r.Seat
	r.forecast.Reach(r.Game(), r.now)
	return r, nil
}

// Game is the game as far as the host has made it, to be read only.
func (r *Round) Game() *sim.Game { return r.recorder.Game() }

// Recorder has recorded Game, and is to be read only.
func (r *Round) Recorder() *replay.Recorder { return r.recorder }

// Members is who sits where in this round. The room cannot say, since its seats change once a match is over.
func (r *Round) Members() []Member {
	room := r.party.Room()
	if room != nil && room.Round == r.serial {
		r.members = room.Members
	}
	return r.members
}

// CalledOff reports whether the host has ended the match, in this round or after it.
func (r *Round) CalledOff() bool { return r.calledOff }

// Shown is the game as the player is to see it, with their own turns made.
func (r *Round) Shown() *sim.Game { return &r.forecast.Game }

// Wait is the time until the first move.
func (r *Round) Wait() time.Duration {
	if r.Game().Move() > 0 { // a late comer may not yet know the host's time
		return 0
	}
	return min(CountIn, max(0, -r.now))
}

// Phase is how much of the last move that is shown has been made.
func (r *Round) Phase() float32 {
	game := r.Shown()
	if game.Move() == 0 || r.hurried && game.Status() == sim.Playing {
		return 1
	}
	return mgl32.Clamp(1-float32(game.Elapsed()-r.now)/float32(game.MoveTime()), 0, 1)
}

// Press steers the player's snake at once, and tells the host.
func (r *Round) Press(t sim.Turn) {
	if !r.Playing {
		return
	}
	pressed, taken := r.forecast.Press(t)
	if taken {
		r.party.link.Send(request{Turn: &turn{Round: r.serial, Serial: serial(pressed.Serial), Move: pressed.Move, Turn: t}})
	}
}

// Advance brings the round up to now, some time after the last frame.
func (r *Round) Advance(elapsed time.Duration) {
	r.keepTime(elapsed)
	game := r.Game()
	// A watcher's picture runs behind, and so never has to guess.
	for len(r.unmade) > 0 && (r.Playing || game.Elapsed() <= r.now || r.party.trouble != "" || r.party.round != r || r.calledOff) {
		agreed := r.applyMove(r.unmade[0])
		r.unmade = r.unmade[1:]
		if !agreed {
			r.unmade = nil
			r.party.trouble = OutOfStep
			r.party.leave()
		}
	}
	if game.Status() != sim.Playing && !r.toldSeen {
		r.toldSeen = true
		r.party.link.Send(request{Seen: r.serial})
	}
	until := min(r.now, game.Elapsed()+mostAhead)
	if !r.Playing || r.hurried {
		until = -1
	}
	r.forecast.Reach(game, until)
}

func (r *Round) applyMove(m *move) (agreed bool) {
	game := r.Game()
	if game.Status() != sim.Playing {
		return false
	}
	m.Steers.play(r.recorder)
	r.now, r.start, r.hurried = r.now+r.start-m.Start, m.Start, m.Hurried
	r.forecast.Settle(int(m.Used[r.Seat]))
	if r.OnMove != nil {
		r.OnMove()
	}
	return game.Hash() == m.Hash
}

func (r *Round) keepTime(elapsed time.Duration) {
	there, back, known := r.party.clock.Offsets()
	if !known {
		return
	}
	r.frame = min(longestFrame, max(elapsed, r.frame-elapsed/100))
	wanted := back - margin
	if r.Playing {
		wanted = there + r.frame + margin
	}
	if off := wanted - r.offset; !r.timed || off.Abs() > leap {
		r.offset, r.timed = wanted, true
	} else {
		r.offset += max(-elapsed/slew, min(off, elapsed/slew))
	}
	r.now = r.party.clock.Now() + r.offset - r.start
}
