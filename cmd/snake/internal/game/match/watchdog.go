package match

import (
	"fmt"

	"snake/sim"
)

// Endless says why bots were stopped. It is no failure.
type Endless string

func (e Endless) Error() string {
	return "stopped a game that may never end: " + string(e) + "; --max-moves sets another limit"
}

// Watchdog stops bots that play alone and would go on for ever, as they can
// where nothing kills, where the board cannot be filled, or where growth stops.
type Watchdog struct{ eaten, lastMeal int }

// Check gives an Endless once the game looks so.
func (w *Watchdog) Check(g *sim.Game) error {
	const movesPerCell, mealsPerCell = 10, 2
	rules := g.Rules()
	if rules.Versus() || rules.Quest == sim.Last {
		return nil // these games have limits of their own
	}
	if eaten := g.Snake(0).Eaten(); eaten != w.eaten {
		w.eaten, w.lastMeal = eaten, g.Move()
	}
	cells := g.Board().Size().Area()
	longest := cells
	if rules.MaxLength > 0 {
		longest = min(cells, rules.MaxLength)
	}
	switch hungry := g.Move() - w.lastMeal; {
	case hungry >= movesPerCell*cells:
		return Endless(fmt.Sprintf("no food was eaten in %d moves", hungry))
	case w.eaten >= max(mealsPerCell*longest, rules.Goal):
		return Endless(fmt.Sprintf("%d foods did not fill the board", w.eaten))
	}
	return nil
}
