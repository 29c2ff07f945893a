package launch

import (
	"cmp"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/display"
	"snake/sim"
)

// WorldOf is the world of a game on a board, which is nil if it is open: the board's
// own, or else the one that the player chose, or else the mode's.
func WorldOf(board *sim.Level, mode sim.Mode, chosen display.World) display.World {
	if board != nil {
		if own, err := display.ParseWorld(board.World); err == nil {
			return own
		}
		if stage, ok := campaign.StageOf(board); ok {
			return stage.World()
		}
		chosen = cmp.Or(daily.WorldOf(board.Name), chosen)
	}
	switch mode {
	case sim.Drift:
		return cmp.Or(chosen, display.Dunes)
	case sim.Rush:
		return cmp.Or(chosen, display.Frost)
	}
	return cmp.Or(chosen, display.GardenWorld)
}
