package awards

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

// restAfter is how long the model goes on after the player's last touch.
const restAfter = 15 * time.Second

// model is a small game of the autopilot's, in which an outfit is shown off.
type model struct {
	match   *match.Match
	effects scene.Effects
	awake   time.Duration // for so much longer
}

func newModel() model {
	const length, warmUp = 9, 14
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Edges, rules.Speed, rules.Food = sim.Size{W: 6, H: 6}, sim.Walls, 3, 2
	rules.Length, rules.MaxLength, rules.GrowIn = length, length, true
	recorder, err := replay.Record(sim.Setup{Rules: rules, Seed: 1})
	if err != nil {
		panic("the model is not a valid game: " + err.Error())
	}
	m := model{match: match.New(recorder, match.Seats{})}
	for game := m.match.Game(); game.Move() < warmUp && game.Status() == sim.Playing; {
		m.match.Advance(match.Tick)
	}
	return m
}

func (m *model) rouse() { m.awake = restAfter }
func (m *model) rest()  { m.awake = 0 }

func (m *model) advance(elapsed time.Duration) (moving bool) {
	if m.awake -= elapsed; m.awake <= 0 {
		return false
	}
	elapsed = min(elapsed, screen.LongestCatchUp)
	game := m.match.Game()
	move := game.Move()
	if m.match.Advance(elapsed); game.Move() != move {
		m.effects.Note(game)
	}
	if m.effects.Advance(elapsed); game.Status() != sim.Playing {
		m.match, m.effects = newModel().match, scene.Effects{}
	}
	return true
}

func (m *model) paint(u *screen.Canvas, r quad.Rect, o display.Outfit) {
	moment := scene.Live(m.match, &m.effects)
	u.Painter.TryOn(u.Showroom(), o, func() { u.Painter.Demonstration(u.Pixels(r), &moment) })
}
