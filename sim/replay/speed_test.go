package replay

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"snake/sim"
)

func forHours(b *testing.B, run func(*testing.B, *Replay)) {
	for _, speed := range []sim.Speed{8, sim.MaxSpeed} {
		b.Run(fmt.Sprint("speed=", speed), func(b *testing.B) { run(b, hour(b, speed)) })
	}
}

func BenchmarkEncodeAnHour(b *testing.B) {
	forHours(b, func(b *testing.B, r *Replay) {
		for b.Loop() {
			r.Encode()
		}
		b.ReportMetric(float64(len(r.Encode()))/1000, "KB")
	})
}

// The slowest seek: from a replay just opened to its end.
func BenchmarkFirstSeekInAnHour(b *testing.B) {
	forHours(b, func(b *testing.B, r *Replay) {
		for b.Loop() {
			mustPlay(b, r).Seek(r.Moves())
		}
	})
}

func BenchmarkLaterSeekInAnHour(b *testing.B) {
	forHours(b, func(b *testing.B, r *Replay) {
		p, dice := mustPlay(b, r), rand.New(rand.NewPCG(1, 2))
		p.Seek(r.Moves())
		for b.Loop() {
			p.Seek(dice.IntN(r.Moves()))
		}
	})
}

// How long a file at the limit of moves takes to verify, judged from its first 5,000.
func BenchmarkVerifyAtTheLimit(b *testing.B) {
	for _, c := range []struct {
		side, snakes, food int
		twists             sim.Twists
	}{
		{100, 1, 1, sim.PeacefulTwist}, {16, 8, 100, 0xff}, {8, 1, 1, 0xff &^ sim.PoisonTwist}, {32, 1, 1, sim.PeacefulTwist | sim.PhaseTwist | sim.CheeseTwist},
		{8, 1, 1, sim.AllTwists() &^ sim.PoisonTwist}, {5, 1, 3, sim.AllTwists()}, {16, 1, 100, sim.AllTwists()},
		{8, 8, 8, sim.AllTwists()}, {16, 8, 100, sim.AllTwists()}, {32, 8, 100, sim.AllTwists() &^ sim.WallsTwist}, {1024, 8, 100, sim.AllTwists()},
	} {
		b.Run(fmt.Sprintf("side=%d/snakes=%d/food=%d/twists=%d", c.side, c.snakes, c.food, c.twists.Count()), func(b *testing.B) {
			setup := endless()
			rules := &setup.Rules
			rules.Grid, rules.Bots, rules.Food, rules.Twists = sim.Size{W: c.side, H: c.side}, c.snakes-1, c.food, c.twists
			rules.Speed, rules.MaxLength = sim.MaxSpeed, 3
			r := wandered(b, setup, 5000, 3).Replay()
			for b.Loop() {
				if _, err := r.Verify(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*r.Moves())*float64(moveLimit(&r.Setup.Rules)), "s/file")
		})
	}
}
