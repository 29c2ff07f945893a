package player

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Party is a game over the network, as its lobby, its rounds and their results all follow it.
type Party struct {
	*lan.Party
	Current *lan.Round       // nil before the first
	Ended   *attempt.Attempt // Current, once it is over
	Roster  Roster           // of Current
	Leaving bool             // the player has asked to, and the lobby is to make sure

	games     *attempt.Games
	toasts    *feedback.Toasts
	notices   chan words.Message
	kept      *attempt.SharedRound // of Current
	members   []lan.Member         // of Current, as they were last seen
	calledOff bool
	told      [sim.MaxPlayers]words.Message
}

// NewParty follows a game that has been hosted or joined.
func NewParty(joined *lan.Party, games *attempt.Games, toasts *feedback.Toasts) *Party {
	return &Party{Party: joined, games: games, toasts: toasts, notices: make(chan words.Message, sim.MaxSnakes)}
}

// Notify shows a notice that comes from any goroutine.
func (p *Party) Notify(m words.Message) {
	select {
	case p.notices <- m:
	default:
	}
}

// Advance takes in the news, and reports whether another round has begun.
func (p *Party) Advance(elapsed time.Duration) (begun bool) {
	p.Poll()
	for len(p.notices) > 0 {
		p.toasts.Show(<-p.notices)
	}
	if p.Playing() {
		p.play(elapsed)
	}
	if p.InMatch() && p.Current.CalledOff() {
		p.end()
		p.calledOff = true
		p.toasts.Show(words.NewMessage("The host has ended the match."))
	}
	begun = p.Round() != nil && p.Round() != p.Current
	if begun {
		p.begin(p.Round())
	}
	return begun
}

func (p *Party) begin(round *lan.Round) {
	p.Current, p.Ended, p.calledOff, p.Leaving = round, nil, false, false
	p.kept = p.games.Shared(grid.Recorder{Recorder: round.Recorder()}, round.FirstTo, round.Wins)
	p.members = round.Members()
	p.seatMembers()
}

func (p *Party) seatMembers() {
	p.Roster = RosterOf(p.members, p.Current.Game().Rules().Players)
	if p.Current.Playing {
		p.Roster.Dress(int(p.Current.Seat))
	} else {
		p.Roster.Dress(p.Roster.People)
	}
}

func (p *Party) play(elapsed time.Duration) {
	p.Current.Advance(elapsed)
	p.followMembers()
	switch {
	case p.Current.Game().Status() != sim.Playing:
		p.end()
	case p.Trouble() != "": // no more moves will come
		p.kept.Save()
	default:
		p.kept.Played()
	}
}

// followMembers tells of those who leave a seat or take one.
func (p *Party) followMembers() {
	before := p.members
	p.members = p.Current.Members()
	p.seatMembers()
	for seat := range sim.Seat(min(p.Roster.People, len(p.members), len(before))) {
		was, now := before[seat], p.members[seat]
		switch {
		case now.ID != was.ID:
			p.tellOf(seat, "{name} takes over a snake.")
		case now.Away() && !was.Away():
			p.tellOf(seat, "{name} is away, so a bot steers.")
		case was.Away() && !now.Away():
			p.tellOf(seat, "{name} is back.")
		}
	}
}

// tellOf takes back the last news of a seat, which is no longer true.
func (p *Party) tellOf(seat sim.Seat, news words.Phrase) {
	plain := new(words.Writer)
	notice := words.NewMessage(news, p.Roster.Name(plain, seat))
	if p.Roster.Names[seat] == "" { // The stand-in for a name has yet to be translated.
		notice = words.NewMessage("Player {number}", plain.Number(int(seat)+1)).Within(news)
	}
	p.toasts.Withdraw(p.told[seat])
	p.toasts.Show(notice)
	p.told[seat] = notice
}

// Playing reports whether a round is under way.
func (p *Party) Playing() bool { return p.Current != nil && p.Ended == nil }

// InMatch reports whether a round is under way, or the next is awaited.
func (p *Party) InMatch() bool {
	return p.Playing() || p.Ended != nil && p.Ended.MatchGoesOn() && !p.calledOff
}

// CalledOff reports whether the host has ended the match before anyone won it.
func (p *Party) CalledOff() bool { return p.calledOff }

// OffersSeat reports whether the player watches a match in which they could play.
func (p *Party) OffersSeat() bool { return p.Room() != nil && p.Room().OffersSeat() }

// Me is the player, and whether they have a snake.
func (p *Party) Me() (me lan.Member, seated bool) {
	room := p.Room()
	if room == nil {
		return me, false
	}
	return room.Members[room.You], room.You < room.Players
}

func (p *Party) end() {
	if p.Playing() {
		p.Ended = p.kept.End()
	}
}

// Close leaves, and keeps the round as far as it has come.
func (p *Party) Close() {
	p.Party.Close()
	p.end()
}

// Rejoin goes back to a game that was lost.
func (p *Party) Rejoin() {
	p.Close()
	p.Party, p.Current, p.Ended = p.Again(), nil, nil
}
