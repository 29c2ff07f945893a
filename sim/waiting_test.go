package sim

import "testing"

func TestASnakeThatWaitsAtAWallCanTurnTheOtherWay(t *testing.T) {
	rules := Classic.Rules(Medium)
	rules.Grid, rules.Edges, rules.Twists, rules.Start = Size{8, 8}, Walls, PeacefulTwist, Spot{500, 0, Right}
	g, err := New(Setup{Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	for _, turn := range []Turn{TurnUp, TurnLeft, TurnDown} {
		g.Steer(0, Steer{First: turn})
		g.Step()
	}
	if head := g.Snake(0).Head(); head != (Cell{4, 1}) {
		t.Errorf("the head is at %v", head)
	}
}
