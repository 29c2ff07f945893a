package level

import (
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/sim"
)

func TestSetupLaysKeysOverTheModeAndThePlayerOverBoth(t *testing.T) {
	f := mustParse(t, clean)
	want := sim.Retro.Rules(sim.Medium)
	want.Grid, want.Speed, want.Edges, want.Food, want.Goal, want.Twists = f.Level.Size, 9, sim.Walls, 2, 5, f.Twists
	if got := f.Setup(choice.Choice{Mode: sim.Retro}, 0); got != (sim.Setup{Rules: want, Level: f.Level, Seed: 7}) {
		t.Errorf("got %+v", got)
	}
	changes := choice.Choice{Mode: sim.Retro, Grid: sim.Size{W: 50, H: 50}, Speed: 3, Edges: sim.Wrap, Twists: sim.TwinTwist}
	want.Speed, want.Edges, want.Twists = 3, sim.Wrap, f.Twists|sim.TwinTwist
	if got := f.Setup(changes, 99); got != (sim.Setup{Rules: want, Level: f.Level, Seed: 99}) {
		t.Errorf("got %+v", got)
	}
}

func TestDriftDropsALevelsTwists(t *testing.T) {
	setup := mustParse(t, "twists=fog\n"+room).Setup(choice.Choice{Mode: sim.Drift}, 1)
	if err := setup.Validate(); err != nil || setup.Rules.Twists != 0 {
		t.Errorf("twists %v, %v", setup.Rules.Twists, err)
	}
}

func TestStars(t *testing.T) {
	f := mustParse(t, "goal=1\n>.....*.\n........\n........\n........")
	g, err := sim.New(f.Setup(choice.Choice{}, 1))
	if err != nil {
		t.Fatal(err)
	}
	for range 6 {
		g.Step()
	}
	for par, want := range map[int]int{0: 3, 7: 3, 6: 3, 5: 2, 4: 2, 3: 1, 1: 1} {
		if f.Par = par; f.Stars(g.Move(), g.Snake(0).Eaten()) != want {
			t.Errorf("six moves at par %d earn %d stars, want %d", par, f.Stars(g.Move(), g.Snake(0).Eaten()), want)
		}
	}
}
