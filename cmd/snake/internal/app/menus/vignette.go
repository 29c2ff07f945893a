package menus

import (
	"strings"

	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

// vignette plays a few scripted moves of a small game, to show what a mode or
// a theme looks like. The script is u, d, l or r for a turn and a dot for none.
func vignette(setup sim.Setup, script string) *sim.Game {
	game, err := sim.New(setup)
	if err != nil {
		panic("a built-in vignette is not a valid game: " + err.Error())
	}
	for _, step := range script {
		game.Steer(0, sim.Steer{First: sim.Turn(strings.IndexRune(".udlr", step))})
		game.Step()
	}
	return game
}

// sketch is a vignette on a map, in the letters of a level's file.
func sketch(rules sim.Rules, board string, length int, script string) *sim.Game {
	file, _ := level.Parse("sketch", []byte("version=2\n"+board))
	rules.Grid, rules.Length, rules.GrowIn, rules.Food = file.Level.Size, length, true, 1
	return vignette(sim.Setup{Rules: rules, Level: file.Level}, script)
}

// modePictures makes each mode's vignette when it is first shown.
type modePictures map[sim.Mode]*sim.Game

func (p modePictures) of(mode sim.Mode) *sim.Game {
	if p[mode] == nil {
		p[mode] = modeVignette(mode)
	}
	return p[mode]
}

func modeVignette(mode sim.Mode) *sim.Game {
	r := mode.Rules(sim.Easy)
	r.Grid, r.Food, r.Obstacles, r.GrowIn = sim.Size{W: 8, H: 4}, 1, 0, true
	board := &sim.Level{Starts: []sim.Start{{Cell: sim.Cell{Y: 2}}}, Food: []sim.Cell{{X: 7, Y: 1}}}
	script := "..u.r.dr"
	r.Length = 9
	switch mode {
	case sim.Retro:
		r.Grid, r.Length, script = sim.Size{W: 16, H: 8}, 19, "....u...r...d.r..."
		board.Starts[0].Cell, board.Food[0] = sim.Cell{X: 1, Y: 5}, sim.Cell{X: 14, Y: 3}
	case sim.Drift:
		r.Grid, script = sim.Size{W: 10, H: 5}, ".l.rrl"
		board.Starts[0].Cell, board.Food[0] = sim.Cell{Y: 3}, sim.Cell{X: 8, Y: 2}
		board.Walls = []sim.Cell{{X: 7, Y: 4}, {X: 8, Y: 4}, {X: 0, Y: 1}, {X: 1, Y: 0}}
	case sim.Rush:
		r.Start = sim.Spot{Y: 200}
		return vignette(sim.Setup{Rules: r, Seed: 2}, "....d.......r.....u....r...")
	}
	board.Size = r.Grid
	return vignette(sim.Setup{Rules: r, Level: board}, script)
}

func themeVignette() *sim.Game {
	r := sim.Classic.Rules(sim.Easy)
	r.Grid, r.Length, r.GrowIn = sim.Size{W: 26, H: 4}, 16, true
	board := &sim.Level{
		Size: r.Grid, Starts: []sim.Start{{Cell: sim.Cell{X: 4, Y: 2}}}, Food: []sim.Cell{{X: 17, Y: 1}},
		Walls:   []sim.Cell{{X: 20, Y: 1}, {X: 20, Y: 2}, {X: 21, Y: 2}, {X: 22, Y: 2}},
		Portals: []sim.Portal{{A: sim.Cell{X: 1, Y: 1}, B: sim.Cell{X: 24, Y: 1}}},
	}
	return vignette(sim.Setup{Rules: r, Level: board}, "...ur..dr..ur.")
}
