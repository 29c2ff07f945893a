package attempt

import (
	"slices"

	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// feat is the game as achievements see it. Ask before its record is entered, which
// may push the ghost's out of the top ten.
func (a *Attempt) feat() rewards.Feat {
	_, decided := a.Champion()
	return rewards.Feat{Game: a.Game(), EndsMatch: a.Versus() && decided, Raced: a.Ghost != nil, BeatGhost: a.beatGhost()}
}

// beatGhost reports whether the game outscored the run that it raced, or won sooner with as much.
func (a *Attempt) beatGhost() bool {
	if a.Ghost == nil {
		return false
	}
	game, records := a.Game(), a.games.Store.Records(a.table)
	return slices.ContainsFunc(records, func(ghost store.Record) bool {
		lead, sooner := game.Snake(0).Score()-ghost.Score, game.Status() == sim.Won && (!ghost.Won || game.Elapsed() < ghost.Time)
		return ghost.Replay == a.Ghost && (lead > 0 || lead == 0 && sooner)
	})
}
