package apptest

import (
	"time"

	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/utc"
)

func someLevels(v *Driver) {
	v.WriteLevel("ponds.snakelevel", "name=Ponds\n........\n.##..##.\n...@....\n.##..##.\n")
	v.WriteLevel("flawed.snakelevel", "..?.\n.@..\n..1.\n....\n")
}

func ownLevels(labels ...string) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		someLevels(v)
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
		{"puzzle", func(v *Driver, l launch.Launch) {
			v.Run(l).Click("Puzzles").Press(input.Enter, 'H', 'H').Await("to go")
		}},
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

func dailyStops() []Stop {
	return []Stop{
		{"daily", func(v *Driver, l launch.Launch) { v.OpenCalendar(l) }},
		{"daily-medals", func(v *Driver, l launch.Launch) {
			v.Now = time.Date(2027, 5, 27, 12, 0, 0, 0, time.UTC) // in a month of six weeks
			v.playDailies(26).OpenCalendar(l).Press(input.Tab)
		}},
		{"daily-past", func(v *Driver, l launch.Launch) {
			// A day with today's title, which is known to be a name.
			back := 1
			for daily.For(v.Now.AddDate(0, 0, -back)).Title != daily.For(v.Now).Title {
				back++
			}
			v.playDailies(back + 30).OpenCalendar(l)
			for range back {
				v.Press(input.Left)
			}
			v.awaitTargets()
		}},
	}
}

// playDailies leaves every kind of result on the last so many days.
func (v *Driver) playDailies(days int) *Driver {
	for back := range days {
		moment := v.Now.AddDate(0, 0, -back)
		targets, err := daily.For(moment).Targets()
		if err != nil {
			v.Fatal(err)
		}
		score := targets.Of(daily.Medal((back+back/4+2)%4)) + back%12
		day := utc.DayOf(moment)
		switch back % 13 {
		case 6, 12:
		case 7:
			v.Store.NoteLateDaily(day, score)
		default:
			v.Store.NoteDaily(day, score)
		}
	}
	return v
}

// OpenCalendar runs the game, and opens the calendar with its targets worked out.
func (v *Driver) OpenCalendar(l launch.Launch) *Driver {
	clicks("Daily")(v, l)
	return v.awaitTargets()
}

func (v *Driver) awaitTargets() *Driver {
	for deadline := time.Now().Add(time.Minute); v.Step(0).Frame.Wake == 0; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			v.Fatal("the calendar never comes to rest")
		}
	}
	return v
}
