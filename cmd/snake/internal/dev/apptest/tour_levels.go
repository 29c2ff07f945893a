package apptest

import (
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
)

func ownLevels(labels ...string) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		v.WriteLevel("ponds.snakelevel", "name=Ponds\n........\n.##..##.\n...@....\n.##..##.\n")
		v.WriteLevel("flawed.snakelevel", "..?.\n.@..\n..1.\n....\n")
		v.Run(l).Click("My levels").Await("Ponds").Settle()
		for _, label := range labels {
			v.Click(label)
		}
		v.Send(input.Event{Kind: input.PointerMoved})
	}
}

func levelTab(name string) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		editing(input.Tab)(v, l)
		v.Click(name).Send(input.Event{Kind: input.PointerMoved})
	}
}

const everyPiece = `name=Ponds
version=2
edges=walls
..>....#......RR
.......A..*...RR
.$.+...#........
.......B...!....
.a.b.c.#..%...r.
.)(',H.C.......E
`

func levelStops() []Stop {
	return []Stop{
		{"own-levels", ownLevels()},
		{"own-level", ownLevels("Ponds")},
		{"copy-a-level", ownLevels("From built-in")},
		{"pick-a-board", clicks("Mode and rules", "Board: open field")},
		{"puzzles", clicks("Puzzles")},
		{"puzzle", func(v *Driver, l launch.Launch) { v.Run(l).Click("Puzzles").Press(input.Enter, 'H').Await("to go") }},
		{"quest", func(v *Driver, l launch.Launch) {
			v.Run(l).Send(input.Event{Kind: input.FileDropped, Path: v.WriteLevel("ponds.snakelevel", everyPiece)}).Press(input.Enter).Wait(FrameTime)
		}},
		{"editor-pieces", func(v *Driver, l launch.Launch) {
			l.Edit = v.WriteLevel("ponds.snakelevel", everyPiece)
			v.Run(l).Press('X', 'O', input.Space, input.Down, input.Down, input.Right, input.Right)
		}},
		{"editor-rules", levelTab("Rules")},
		{"editor-twists", levelTab("Twists")},
		{"editor-tools", levelTab("Tools")},
	}
}
