package attempt

import (
	"snake/cmd/snake/internal/storage/store"
	"snake/sim/replay"
)

// SaveReplay puts a game among the player's replays, once, and says where.
func (g *Games) SaveReplay(run *replay.Replay) { g.Store.SaveReplay(run, g.Now()) }

// SaveReplay is that of Games, for this game, with a way to learn how it ends.
func (a *Attempt) SaveReplay() *store.Writing {
	return a.games.Store.SaveReplay(a.Replay(), a.games.Now())
}
