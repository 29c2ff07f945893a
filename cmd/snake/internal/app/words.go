package app

import (
	"fmt"
	"strings"
	"time"

	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

func capitalised[Word ~string](word Word) string {
	return strings.ToUpper(string(word[:1])) + string(word[1:])
}

func modeName(mode sim.Mode) string {
	switch mode {
	case sim.Retro:
		return "Retro"
	case sim.Drift:
		return "Drift"
	case sim.Rush:
		return "Rush"
	}
	return "Classic"
}

func modeHelp(mode sim.Mode) string {
	switch mode {
	case sim.Retro:
		return "A fine grid, cell by cell. Each bite scores 5 and grows you by 3."
	case sim.Drift:
		return "Left and Right bend you by 45°. Eat the gold, avoid the rocks."
	case sim.Rush:
		return "Move freely, against the clock. Every apple adds time."
	}
	return "Eat apples, grow, and never bite yourself."
}

func twistHelp(twist sim.Twists) string {
	switch twist {
	case sim.BonusTwist:
		return "A beetle drops by. The sooner you catch it, the more it is worth."
	case sim.WallsTwist:
		return "Every bite raises a wall somewhere."
	case sim.PortalTwist:
		return "Food comes in pairs: enter one and you leave by the other."
	case sim.TwinTwist:
		return "Eating swaps your head and your tail."
	case sim.PoisonTwist:
		return "Toadstools grow among the food, and shrink you."
	case sim.WingedTwist:
		return "The food flies about."
	case sim.FogTwist:
		return "You see only near your head. Your eyes still find the food."
	}
	return "You wait rather than crash."
}

func twistNames(twists sim.Twists) string { return strings.ReplaceAll(twists.String(), ",", ", ") }

func edgesName(edges sim.Edges) string {
	if edges == sim.Wrap {
		return "Wrap round"
	}
	return "Deadly"
}

func causeText(cause sim.Cause) string {
	return [...]string{
		sim.NoCause: "", sim.HitEdge: "You hit the edge.", sim.HitWall: "You hit a wall.", sim.BitItself: "You bit yourself.",
		sim.HitSnake: "You hit another snake.", sim.HeadOn: "You met head on.", sim.OutOfTime: "You ran out of time.",
	}[cause]
}

// gameName is the short name of a kind of game.
func gameName(r *sim.Rules, levelName string, o store.Purpose) string {
	switch {
	case o.Daily != "":
		return "Daily " + string(o.Daily)
	case levelName != "":
		return levelName
	case r.Snakes() > 1:
		return "Versus, " + string(r.Mode)
	case r.Mode == sim.Rush:
		return "Rush, " + string(r.Difficulty)
	}
	return modeName(r.Mode)
}

func levelName(setup *sim.Setup) string {
	if setup.Level == nil {
		return ""
	}
	return setup.Level.Name
}

// rulesText lists what makes one set of rules differ from another.
func rulesText(r *sim.Rules) string {
	parts := []string{r.Grid.String(), fmt.Sprintf("speed %d", r.Speed), string(r.Edges)}
	usual := r.Mode.Rules(r.Difficulty)
	if r.Food != usual.Food {
		parts = append(parts, fmt.Sprintf("%d foods", r.Food))
	}
	if r.Length != usual.Length {
		parts = append(parts, fmt.Sprintf("length %d", r.Length))
	}
	if r.StrictTail {
		parts = append(parts, "strict tail")
	}
	if r.Twists != 0 {
		parts = append(parts, twistNames(r.Twists))
	}
	return strings.Join(parts, ", ")
}

func dateText(t time.Time) string { return t.Local().Format("2 Jan 2006") }

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
