package menus

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/view/scene"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/replay"
)

// demonstration is the autopilot playing one twist on a small board, over and over.
type demonstration struct {
	twist   sim.Twists
	games   sim.Seed
	match   *match.Match
	effects scene.Effects
}

// show keeps to a twist. Each game begins a few bites in, so that even a still picture tells.
func (d *demonstration) show(twist sim.Twists) {
	const bitesIn, mostMovesIn, longest = 3, 90, 240
	if m := d.match; m != nil && twist == d.twist && m.Game().Status() == sim.Playing && m.Game().Move() < longest {
		return
	}
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Edges, rules.Speed, rules.Twists = sim.Size{W: 16, H: 9}, sim.Walls, 5, twist
	d.twist, d.games, d.effects = twist, d.games+1, scene.Effects{}
	recorder, err := replay.Record(sim.Setup{Rules: rules, Seed: d.games})
	if err != nil {
		panic("a demonstration is not a valid game: " + err.Error())
	}
	d.match = match.New(recorder, match.Seats{})
	game := d.match.Game()
	for i := 0; i < mostMovesIn && game.Snake(0).Eaten() < bitesIn; i++ {
		d.match.Advance(game.MoveTime())
	}
	d.match.OnMove = func() { d.effects.Note(game) }
}

func (d *demonstration) advance(elapsed time.Duration) {
	elapsed = min(elapsed, screen.LongestCatchUp)
	d.match.Advance(elapsed)
	d.effects.Advance(elapsed)
	d.show(d.twist)
}

func (d *demonstration) paint(u *screen.Canvas, r quad.Rect, world display.World) {
	moment := scene.Live(d.match, &d.effects)
	u.Painter.Wear(u.Look(world, sim.Classic))
	u.Painter.Demonstration(u.Pixels(r), &moment)
}
