package campaign_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/solve"
	"snake/sim"
	"snake/sim/gravity"
)

func shortest(t *testing.T, l *gravity.Level) (moves []gravity.Move, solvable bool) {
	game, err := gravity.New(l)
	if err != nil {
		return nil, false
	}
	moves, err = solve.Gravity(t.Context(), game, solve.MaxPositions, nil)
	return moves, err == nil
}

func everyMove(l *gravity.Level) (moves []gravity.Move) {
	for i := range 4 * len(l.Snakes) {
		moves = append(moves, gravity.Move{Seat: sim.Seat(i / 4), Turn: sim.TurnUp + sim.Turn(i%4)})
	}
	return moves
}

// forks counts the steps of a solution at which another move is taken too.
func forks(l *gravity.Level, solution []gravity.Move) (count int) {
	game, _ := gravity.New(l)
	for _, step := range solution {
		if slices.ContainsFunc(everyMove(l), func(m gravity.Move) bool { return m != step && game.Clone().Try(m) == gravity.Taken }) {
			count++
		}
		game.Play(step)
	}
	return count
}

// mashing counts the wins in 200 runs of 1,000 random moves.
func mashing(l *gravity.Level) (wins int) {
	random, moves := rand.New(rand.NewPCG(1, 1)), everyMove(l)
	for range 200 {
		game, _ := gravity.New(l)
		for range 1000 {
			game.Play(moves[random.IntN(len(moves))])
		}
		if game.Won() {
			wins++
		}
	}
	return wins
}

// withoutEach is the level less one spike, one block or its portals.
func withoutEach(l *gravity.Level) map[string]gravity.Level {
	all := map[string]gravity.Level{}
	for i, c := range l.Spikes {
		less := *l
		less.Spikes = slices.Delete(slices.Clone(l.Spikes), i, i+1)
		all[fmt.Sprint("the spike at ", c)] = less
	}
	for i := range l.Blocks {
		less := *l
		less.Blocks = slices.Delete(slices.Clone(l.Blocks), i, i+1)
		all[fmt.Sprint("block ", i+1)] = less
	}
	if l.Portals != nil {
		less := *l
		less.Portals = nil
		all["the portals"] = less
	}
	return all
}

func TestEveryGravityPuzzleIsOneAndHasNothingToSpare(t *testing.T) {
	stages, several := campaign.Gravity.Stages(), 0
	for _, stage := range stages {
		l, name := stage.File.Side(), stage.File.Level.Name
		solution, _ := shortest(t, l)
		if len(solution) != stage.File.Par || !bytes.Contains(stage.File.Encode(), []byte("; ")) || stage.File.Hint != "" {
			t.Errorf("%s takes %d moves, has par %d, lacks its idea or gives it away", name, len(solution), stage.File.Par)
		}
		teaches := (stage.Number-1)%campaign.Gravity.PerChapter() == 0 && stage.Chapter() < 5
		if forks, wins := forks(l, solution), mashing(l); !teaches && (forks < 10 || wins > 5) {
			t.Errorf("%s has %d forks, and mashing wins %d times", name, forks, wins)
		}
		for piece, less := range withoutEach(l) {
			if other, solvable := shortest(t, &less); solvable && len(other) == len(solution) {
				t.Errorf("%s is the same without %s", name, piece)
			}
		}
		several += min(1, len(l.Snakes)-1)
	}
	if last, _ := campaign.FindPuzzle("84"); len(stages) != 48 || several < 16 || last.ID != stages[47].ID {
		t.Errorf("there are %d, of which %d have several snakes, and the last is %q", len(stages), several, last.ID)
	}
}

// A hint sees no position twice, so none costs more than to see them all. The solver sees so many in half a second.
func TestEveryGravityPuzzleHasFewEnoughPositionsForAQuickHint(t *testing.T) {
	const most = 250_000
	for _, stage := range campaign.Gravity.Stages() {
		start, _ := gravity.New(stage.File.Side())
		seen, moves := map[uint64]bool{start.Key(): true}, everyMove(start.Level())
		trial := start.Clone()
		for left := []gravity.Game{*start}; len(left) > 0 && len(seen) <= most; left = left[1:] {
			for _, m := range moves {
				trial.CopyFrom(&left[0])
				if trial.Try(m) == gravity.Taken && !seen[trial.Key()] {
					seen[trial.Key()], left = true, append(left, *trial)
				}
			}
		}
		if len(seen) > most {
			t.Errorf("%s has over %d positions", stage.File.Level.Name, most)
		}
	}
}
