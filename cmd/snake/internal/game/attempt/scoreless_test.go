package attempt

import (
	"testing"
	"time"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

func TestOfGamesLeftWithNoScoreOnlyTheNewestWaits(t *testing.T) {
	p := newPlayer(t)
	eat(p.start(p.walled()), 1).Leave()
	var last *seated
	for range 3 {
		last = p.start(p.Free(choice.Choice{}, nil))
		last.Recorder.(grid.Recorder).Step()
		last.Leave()
	}
	if saved := p.Store.SavedGames(); len(saved) != 2 || saved[0].ID != last.id || saved[1].Score != 1 {
		t.Errorf("saved %+v", saved)
	}
}

func TestWhatIsWorthKeepingWithoutAScore(t *testing.T) {
	// The snake goes round and round the top row, and the one food is below it.
	board := &sim.Level{Size: sim.Size{W: 24, H: 16}, Starts: []sim.Start{{Cell: sim.Cell{X: 5}}}, Food: []sim.Cell{{X: 5, Y: 5}}}
	rules := sim.Classic.Rules(sim.Medium)
	puzzle, halfMinute := rules, int(30*time.Second*time.Duration(rules.Speed)/time.Second)
	puzzle.Puzzle, puzzle.Quest = true, sim.Clear
	for name, c := range map[string]struct {
		rules sim.Rules
		moves int
		wins  int
		keep  bool
	}{
		"a level just begun":  {rules, halfMinute - 1, 0, false},
		"a level under way":   {rules, halfMinute, 0, true},
		"a puzzle just begun": {puzzle, 0, 0, false},
		"a puzzle under way":  {puzzle, 1, 0, true},
		"a first round":       {rules.WithSnakes(2, 0), 1, 0, false},
		"a round won":         {rules.WithSnakes(2, 0), 0, 1, true},
	} {
		game, err := sim.New(sim.Setup{Rules: c.rules, Level: board})
		if err != nil {
			t.Fatal(name, err)
		}
		for range c.moves {
			game.Step()
		}
		if game.Snake(0).Score() > 0 || scoreless(grid.OutcomeOf(game), store.Purpose{Wins: [sim.MaxSnakes]int{1: c.wins}}) == c.keep {
			t.Errorf("%s, with a score of %d: want to keep it: %v", name, game.Snake(0).Score(), c.keep)
		}
	}
}
