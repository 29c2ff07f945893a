package attempt

import (
	"slices"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/storage/store"
)

// FinishedChapter reports whether the game won the last stage that its chapter lacked.
func (a *Attempt) FinishedChapter() bool {
	stage, ok := campaign.ByID(campaign.ID(a.Purpose.Campaign))
	if !ok || a.Result.Stars == 0 || a.Result.StarsBefore > 0 {
		return false
	}
	size := stage.Series.PerChapter()
	return !slices.ContainsFunc(stage.Series.IDs()[stage.Chapter()*size:][:size], func(id campaign.ID) bool {
		return a.games.Store.Stars(store.LevelID(id)) == 0
	})
}
