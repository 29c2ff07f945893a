package choice

import (
	"testing"

	"snake/sim"
)

func TestAZeroChoiceIsTheModeAsItComes(t *testing.T) {
	if (Choice{}).Rules() != sim.Classic.Rules(sim.Medium) {
		t.Error("nothing chosen is not classic")
	}
	for _, mode := range sim.Modes() {
		if got := (Choice{Mode: mode, Difficulty: sim.Hard}).Rules(); got != mode.Rules(sim.Hard) {
			t.Errorf("%s is %+v", mode, got)
		}
	}
}

func TestChangesLieOverRulesAndTwistsAddUp(t *testing.T) {
	under := sim.Classic.Rules(sim.Medium)
	under.Twists, under.Speed, under.Goal = sim.FogTwist, 5, 9
	want := under
	want.Twists, want.Edges, want.Food, want.StrictTail = sim.FogTwist|sim.TwinTwist, sim.Walls, 3, true
	if got := (Choice{Edges: sim.Walls, Food: 3, Twists: sim.TwinTwist, StrictTail: true}).Over(under); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAModesOwnLengthShrinksToFitButAChosenOneDoesNot(t *testing.T) {
	long := sim.Classic.Rules(sim.Medium)
	long.Length = 40
	small := Choice{Grid: sim.Size{W: 4, H: 4}}
	if got := small.Over(long).Length; got != 15 {
		t.Errorf("the mode's length is %d", got)
	}
	if small.Length = 30; small.Over(long).Length != 30 {
		t.Error("a length that was asked for is changed, and so never refused")
	}
}

func TestWithTakesOnlyWhatIsSet(t *testing.T) {
	last := Choice{Mode: sim.Retro, Speed: 9, Food: 2, Twists: sim.FogTwist, StrictTail: true}
	want := Choice{Mode: sim.Retro, Speed: 20, Food: 2, Twists: sim.TwinTwist, StrictTail: true}
	if got := last.With(Choice{Speed: 20, Twists: sim.TwinTwist}); got != want {
		t.Errorf("got %+v", got)
	}
}
