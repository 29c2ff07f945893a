//go:build unix

package bot

import (
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"snake/sim"
)

// cpuTime does not count the time that other programs take.
func cpuTime(b *testing.B, clock int32) time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(clock, &now); err != nil {
		b.Fatal(err)
	}
	return time.Duration(now.Nano())
}

// BenchmarkRecord plays the record task on 200 seeds that no tuning has used.
func BenchmarkRecord(b *testing.B) {
	const firstSeed, games = 1_000_000, 200
	for b.Loop() {
		var moves []float64
		var sum, squares, lost float64
		start := cpuTime(b, unix.CLOCK_PROCESS_CPUTIME_ID)
		for i := range sim.Seed(games) {
			tb := seat(b, sim.Setup{Rules: recordRules(), Seed: firstSeed + i}).finish()
			if tb.Status() != sim.Won {
				lost++
			}
			m := float64(tb.Move())
			moves, sum, squares = append(moves, m), sum+m, squares+m*m
		}
		b.ReportMetric((cpuTime(b, unix.CLOCK_PROCESS_CPUTIME_ID)-start).Seconds()/games, "cpu-s/game")
		b.ReportMetric(sum/games, "mean-moves")
		b.ReportMetric(math.Sqrt((squares-sum*sum/games)/(games-1)), "sd-moves")
		b.ReportMetric(slices.Min(moves), "min-moves")
		b.ReportMetric(slices.Max(moves), "max-moves")
		b.ReportMetric(lost, "lost")
	}
}

// BenchmarkSlowestMove reports the CPU time that a whole crew takes for its
// first move, its slowest and its average one.
func BenchmarkSlowestMove(b *testing.B) {
	const moves = 20_000
	for _, c := range demandingGames() {
		b.Run(c.name, func(b *testing.B) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			var first, slowest, total time.Duration
			made := 0
			for b.Loop() {
				tb := seat(b, sim.Setup{Rules: c.rules})
				runtime.GC() // or the first move pays for the board
				for ; tb.Move() < moves && tb.Status() == sim.Playing; made++ {
					start := cpuTime(b, unix.CLOCK_THREAD_CPUTIME_ID)
					tb.steer()
					took := cpuTime(b, unix.CLOCK_THREAD_CPUTIME_ID) - start
					if slowest, total = max(slowest, took), total+took; tb.Move() == 0 {
						first = max(first, took)
					}
					tb.Step()
				}
			}
			b.ReportMetric(first.Seconds()*1000, "first-ms")
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			b.ReportMetric(total.Seconds()*1000/float64(made), "mean-ms")
		})
	}
}

// BenchmarkExpert plays 200 duels against hard, on seeds that no tuning has used.
func BenchmarkExpert(b *testing.B) {
	const firstSeed, games = 1_000_000, 200
	for _, board := range []namedRules{{"11x11", classic(11, 11, sim.Walls)}, {"default", sim.Classic.Rules(sim.Hard)}} {
		b.Run(board.name, func(b *testing.B) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			for b.Loop() {
				var wins, draws, moves float64
				var slowest, total time.Duration
				timed := func(decide func()) {
					start := cpuTime(b, unix.CLOCK_THREAD_CPUTIME_ID)
					decide()
					took := cpuTime(b, unix.CLOCK_THREAD_CPUTIME_ID) - start
					slowest, total, moves = max(slowest, took), total+took, moves+1
				}
				for i := range sim.Seed(games) {
					if won, drawn := duel(b, board.rules, firstSeed+i, timed); won {
						wins++
					} else if drawn {
						draws++
					}
				}
				b.ReportMetric(wins, "wins")
				b.ReportMetric(draws, "draws")
				b.ReportMetric(total.Seconds()*1000/moves, "mean-ms")
				b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			}
		})
	}
}
