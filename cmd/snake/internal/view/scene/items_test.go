package scene

import (
	"slices"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

func painterFor(game *sim.Game) *Painter {
	p := &Painter{Batch: &quad.Batch{}, Unit: 1, view: camera.Scaled(quad.R(0, 0, 2400, 1600), game.Rules().Grid, 100)}
	p.Batch.Reset(quad.V(2400, 1600), quad.Colour{})
	p.Wear(new(world.Wardrobe).Look(display.Garden, "", sim.Classic))
	return p
}

func TestLocksCratesShieldsAndNumbersAreDrawnOverTheirFood(t *testing.T) {
	for _, twist := range []sim.Twists{sim.KeysTwist, sim.CratesTwist, sim.ShieldsTwist, sim.OrderTwist} {
		game := newGame(t, sim.Classic, func(s *sim.Setup) { s.Rules.Twists = twist })
		quadsOf := func(item sim.Item) []quad.Quad {
			p := painterFor(game)
			p.item(game, item, centre(item.Cell, 1), 1)
			return p.Batch.Quads
		}
		food := game.Items()[0]
		covered, bare := quadsOf(food), quadsOf(sim.Item{Cell: food.Cell})
		if len(covered) <= len(bare) || !slices.Equal(covered[:len(bare)], bare) {
			t.Errorf("with %v, nothing is drawn over the food", twist)
		}
	}
}

func TestOnlyPeopleLightTheFog(t *testing.T) {
	for players := 1; players <= 2; players++ {
		game := newGame(t, sim.Classic, func(s *sim.Setup) {
			s.Rules = s.Rules.WithSnakes(players, 2)
			s.Rules.Twists = sim.FogTwist
		})
		p, m := painterFor(game), Still(game)
		p.fog(&m)
		for seat := range game.Seats() {
			head := p.view.At(m.Head(seat))
			lit := slices.ContainsFunc(p.Batch.Quads, func(veil quad.Quad) bool { return veil.Centre == head })
			if isPerson := int(seat) < players; lit != isPerson {
				t.Errorf("with %d players, seat %d lights the fog: %v", players, seat, lit)
			}
		}
	}
}
