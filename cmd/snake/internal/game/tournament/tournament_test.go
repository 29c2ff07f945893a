package tournament

import (
	"context"
	"errors"
	"testing"

	"snake/cmd/snake/internal/game/rival"
	"snake/sim"
)

func twins(t *testing.T) *Tournament {
	easy, err := rival.Parse("easy")
	if err != nil {
		t.Fatal(err)
	}
	rules := sim.Classic.Rules(sim.Easy).WithSnakes(0, 2)
	rules.Grid, rules.Edges = sim.Size{W: 8, H: 8}, sim.Walls
	return &Tournament{Setup: sim.Setup{Rules: rules, Seed: 1}, Entrants: rival.List{easy, easy}, Seeds: 30, Progress: func(int, int) {}}
}

func TestNoStartFavoursAnEntrant(t *testing.T) {
	table, err := twins(t).Play(t.Context())
	a, b := table[0], table[1]
	if b.Entrant = a.Entrant; err != nil || a != b || a.Games() != 60 || a.Wins != a.Losses || a.Wins == 0 || a.Draws == 0 {
		t.Errorf("twins end with %v and\n%v", err, table)
	}
}

func TestATournamentThatIsStoppedKeepsTheGamesThatEnded(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	tournament := twins(t)
	tournament.Progress = func(done, _ int) {
		if done == 3 {
			stop()
		}
	}
	if table, err := tournament.Play(ctx); !errors.Is(err, context.Canceled) || table[0].Games() != 3 {
		t.Errorf("it ended with %v and\n%v", err, table)
	}
}
