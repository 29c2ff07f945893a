package apptest

import (
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
)

// Puzzle gives flags a built-in puzzle, by its number.
func Puzzle(l launch.Launch, number string) launch.Launch {
	stage, _ := campaign.FindPuzzle(number)
	l.Level, l.Direct = stage.File, true
	return l
}

// Solve plays the first so many moves of a gravity puzzle's shortest solution, all within one poll.
func (v *Driver) Solve(file *level.File, moves int) *Driver {
	solved, err := solve.Solution(v.Context(), file, solve.MaxPositions, nil)
	if err != nil {
		v.Fatal(err)
	}
	var keys []input.Key
	for _, m := range gravitygame.Of(solved).Moves()[:moves] {
		keys = append(keys, '1'+input.Key(m.Seat), input.DefaultBindings()[input.Steering(0, m.Turn)])
	}
	return v.Press(keys...)
}

// Pack is a gravity puzzle, a level with a problem on line 14, and a flat puzzle.
const Pack = `pack=Ponds
name=Kit
version=3
gravity=yes
body=l
par=2
` + "start\n.....\n.@.E.\n#####\n.....\nend\n" + "start\n.?..\n.@..\n....\n....\nend\n" + "name=Bo\nversion=2\npuzzle=yes\nstart\n.....\n..>*.\n.....\n.....\nend\n"

func gravityStops() []Stop {
	return []Stop{
		{"gravity-puzzles", clicks("Puzzles", "Gravity")},
		{"gravity", func(v *Driver, l launch.Launch) { v.Run(Puzzle(l, "68")).Press('H').Await("to go") }},
		{"gravity-company", func(v *Driver, l launch.Launch) { v.Run(Puzzle(l, "76")) }},
		{"gravity-solved", func(v *Driver, l launch.Launch) {
			l = Puzzle(l, "54")
			v.Run(l).Solve(l.Level, l.Level.Par).Results()
		}},
		{"editor-gravity", func(v *Driver, l launch.Launch) {
			l.Edit = v.WriteLevel("moat.snakelevel", string(Puzzle(l, "68").Level.Encode()))
			l.Level = nil
			v.Run(l).Press('3')
		}},
		{"pack", func(v *Driver, l launch.Launch) {
			v.WriteLevel("ponds.snakepack", Pack)
			v.Run(l).Click("My levels").Await("Ponds").Settle().Click("Ponds")
		}},
		{"packing", func(v *Driver, l launch.Launch) {
			ownLevels("Make a pack")(v, l)
			v.Await("Ponds").Settle().Click("Ponds")
		}},
	}
}
