package fill

import (
	"testing"

	"snake/sim"
)

// Small boards stand in for the large ones that a sweeper is for.
func TestASweeperFillsEveryShapeOfBoard(t *testing.T) {
	for i := range 10 * 10 * 2 {
		rules := sim.Classic.Rules(sim.Medium)
		rules.Grid, rules.Food = sim.Size{W: 4 + i%10, H: 4 + i/10%10}, 1+i/100*4
		rules.Edges, rules.StrictTail = sim.Walls, true
		area := rules.Grid.Area()
		if area%2 == 1 {
			continue
		}
		game, err := sim.New(sim.Setup{Rules: rules, Seed: sim.Seed(i)})
		if err != nil {
			t.Fatal(err)
		}
		var f Filler
		if !f.join(game) {
			t.Fatalf("%v: the start is off the lanes", rules.Grid)
		}
		s := newSweeper(f.lanes)
		for game.Status() == sim.Playing && game.Move() < 2*area*area {
			to, _ := s.next(game)
			turns := map[sim.Heading]sim.Turn{sim.Up: sim.TurnUp, sim.Down: sim.TurnDown, sim.Left: sim.TurnLeft, sim.Right: sim.TurnRight}
			game.Steer(0, sim.Steer{First: turns[f.lanes.headingTo(game.Snake(0).Head(), to)]})
			game.Step()
		}
		if game.Status() != sim.Won {
			t.Errorf("%v with %d foods: %v at length %d", rules.Grid, rules.Food, game.Status(), game.Snake(0).Len())
		}
	}
}
