package lan

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/game/lan/predict"
	"snake/sim"
	"snake/sim/bot"
)

// guestSeat is the Controller of a person on the network. A bot steers while they are away.
type guestSeat struct {
	member  *member
	seat    sim.Seat
	early   []turn
	used    *serial
	standIn *bot.Bot
}

func (g *guestSeat) press(t turn) {
	if len(g.early) < predict.MostQueuedTurns {
		g.early = append(g.early, t)
	}
}

func (g *guestSeat) forget() { g.early, *g.used, g.standIn = nil, 0, nil }

// Steer makes the turns that are meant for this move, and those that came too late for theirs.
func (g *guestSeat) Steer(game *sim.Game) (steer sim.Steer, _ error) {
	if g.member.Away() {
		if g.standIn == nil {
			g.standIn = bot.NewRival(game, g.seat, sim.Medium)
		}
		return g.standIn.Steer(game), nil
	}
	for ; len(g.early) > 0 && g.early[0].Move <= game.Move(); g.early = g.early[1:] {
		steer, _ = game.Preview(g.seat, steer.With(g.early[0].Turn))
		*g.used = g.early[0].Serial
	}
	return steer, nil
}

// seatKeptFor is how long a seat is kept from the watchers, which is enough to start the game afresh.
const seatKeptFor = 10 * time.Second

// keepSeat frees the seat of a member who has just gone, unless they come back in time.
func (h *Host) keepSeat(m *member) {
	m.left = h.now()
	h.later(seatKeptFor, func() {
		if m.Presence == Awaited && h.now()-m.left >= seatKeptFor {
			m.Presence = Gone
			h.roomChanged()
		}
	})
}

// takeSeat gives a watcher the first free seat, with its snake as it stands.
func (h *Host) takeSeat(watcher *member) {
	place := slices.Index(h.members, watcher)
	seat := slices.IndexFunc(h.members, (*member).SeatIsFree)
	if h.match == nil || place < h.players() || seat < 0 {
		return
	}
	h.reseat(place, seat)
	h.tellRoom()
	if !h.match.round.over() {
		h.sendRound(h.match, watcher)
	}
}

// fillSeats gives the watchers those seats to which nobody can come back.
func (h *Host) fillSeats() {
	for seat := range h.players() {
		if h.members[seat].Presence == Ousted && len(h.members) > h.players() {
			h.reseat(h.players(), seat)
		}
	}
}

// reseat moves a watcher into a seat. Whoever had the seat leaves the room.
func (h *Host) reseat(place, seat int) {
	watcher := h.members[place]
	watcher.Ready = false
	h.members[seat] = watcher
	h.members = slices.Delete(h.members, place, place+1)
	h.match.round.seats[seat].member = watcher
}
