package solve_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/solve"
	"snake/sim/gravity"
)

// roomy has millions of positions, and no solution.
const roomy = "version=3\ngravity=yes\nbody=llll,llll\nstart\nE...............\n............\n............\n............\n............\n............\n............\n............\n............\n............\n............\n............\n............\n............\n....@.J.K.L....@\n################\nend\n"

func roomyGame(t testing.TB) *gravity.Game {
	file, problems := level.Parse("roomy", []byte(roomy))
	if problems != nil {
		t.Fatal(problems)
	}
	game, _ := gravity.New(file.Side())
	return game
}

func TestAGravitySearchTellsOfItsProgressAndGivesUpAtItsLimit(t *testing.T) {
	var last solve.Progress
	_, err := solve.Gravity(t.Context(), roomyGame(t), 5000, func(p solve.Progress) { last = p })
	if !errors.Is(err, solve.ErrGaveUp) || !strings.Contains(err.Error(), "5000 positions") || last.Moves < 3 {
		t.Errorf("%v, after %+v", err, last)
	}
}

func BenchmarkGravity(b *testing.B) {
	const positions = 1_000_000
	var live uint64
	var before runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for b.Loop() {
		_, err := solve.Gravity(b.Context(), roomyGame(b), positions, func(solve.Progress) {
			var now runtime.MemStats
			runtime.ReadMemStats(&now)
			live = max(live, now.HeapAlloc-before.HeapAlloc)
		})
		if !strings.Contains(fmt.Sprint(err), "after 1000000 positions") {
			b.Fatal(err)
		}
	}
	b.ReportMetric(positions*float64(b.N)/b.Elapsed().Seconds(), "positions/s")
	b.ReportMetric(float64(live)/positions, "peak-B/position")
}
