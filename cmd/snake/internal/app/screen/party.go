package screen

import (
	"strconv"
	"time"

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
	Company Company          // of Current

	games   *attempt.Games
	toasts  *Toasts
	notices chan words.Message
	room    *lan.Room // as it was last seen
}

// NewParty follows a game that has been hosted or joined.
func NewParty(joined *lan.Party, games *attempt.Games, toasts *Toasts) *Party {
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
		if p.Current.Advance(elapsed); p.Current.Game().Status() != sim.Playing {
			p.keep()
		}
	}
	if begun = p.Round() != nil && p.Round() != p.Current; begun {
		p.Current, p.Ended = p.Round(), nil
		p.Company = CompanyOf(p.Room(), p.Current.Game().Rules().Players)
	}
	p.followRoom()
	return begun
}

// followRoom keeps the names of a round, since a room's seats change once its match is over.
func (p *Party) followRoom() {
	before, room := p.room, p.Room()
	if p.room = room; room == nil || room == before || !p.Playing() {
		return
	}
	if len(room.Members) >= p.Company.People {
		p.Company = CompanyOf(room, p.Company.People)
	}
	for seat := 0; before != nil && seat < min(p.Company.People, len(room.Members), len(before.Members)); seat++ {
		now, was, number := room.Members[seat], before.Members[seat], words.Verbatim(strconv.Itoa(seat+1))
		if now.Away && !was.Away {
			p.toasts.Show(words.NewMessage("Player {number} is away, so a bot steers.", number))
		} else if was.Away && !now.Away {
			p.toasts.Show(words.NewMessage("Player {number} is back.", number))
		}
	}
}

// Playing reports whether a round is under way.
func (p *Party) Playing() bool { return p.Current != nil && p.Ended == nil }

// InMatch reports whether a round is under way, or the next is awaited.
func (p *Party) InMatch() bool { return p.Playing() || p.Ended != nil && p.Ended.MatchGoesOn() }

// Me is the player, and whether they have a snake.
func (p *Party) Me() (me lan.Member, seated bool) {
	room := p.Room()
	if room == nil {
		return me, false
	}
	return room.Members[room.You], room.You < room.Players
}

func (p *Party) keep() {
	p.Ended = p.games.Shared(p.Current.Recorder(), p.Current.FirstTo, p.Current.Wins)
}

// Close leaves, and keeps the round as far as it has come.
func (p *Party) Close() {
	if p.Party.Close(); p.Playing() {
		p.keep()
	}
}

// Rejoin goes back to a game that was lost.
func (p *Party) Rejoin() {
	p.Close()
	p.Party, p.Current, p.Ended = p.Again(), nil, nil
}
