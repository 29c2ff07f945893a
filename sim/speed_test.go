package sim

import (
	"fmt"
	"testing"
)

func TestAMoveAllocatesNothing(t *testing.T) {
	setups := versionOneSetups()
	for twist := range AllTwists().Each() {
		setups[twist.String()] = Setup{Rules: twisted(twist)}
	}
	setups["every twist"] = Setup{Rules: twisted(AllTwists())}
	for name, setup := range setups {
		setup.Seed = 7
		// AllocsPerRun plays one game to warm up, and counts all moves of the other.
		games := []*Game{begin(t, setup), begin(t, setup)}
		allocations := testing.AllocsPerRun(1, func() {
			for g := games[0]; g.Status() == Playing && g.Move() < 1000; g.Step() {
				if g.traits.Hazardous {
					forage(g, new(random))
				} else {
					chase(g)
				}
			}
			games = games[1:]
		})
		expect(t, name, allocations, 0)
	}
}

// forEachLength runs a benchmark on the largest board, with a snake that stays
// at one length, and that lies along the tour so that it never crashes.
func forEachLength(b *testing.B, run func(*testing.B, *Game)) {
	for _, length := range []int{10, 65_000, 1_000_000} {
		b.Run(fmt.Sprint("length=", length), func(b *testing.B) {
			r := classic()
			r.Grid, r.Length, r.GrowIn, r.FoodGrowth = Size{MaxSide, MaxSide}, length, true, 0
			g := begin(b, Setup{Rules: r})
			for range length {
				g.Steer(0, tour(g))
				g.Step()
			}
			b.ReportAllocs()
			run(b, g)
			expect(b, "status", g.Status(), Playing)
			expect(b, "length", g.Snake(0).Len(), length)
		})
	}
}

func BenchmarkMove(b *testing.B) {
	forEachLength(b, func(b *testing.B, g *Game) {
		for b.Loop() {
			g.Steer(0, tour(g))
			g.Step()
		}
		b.ReportMetric(float64(b.N)/b.Elapsed().Seconds()/1e6, "Mmoves/s")
	})
}

func BenchmarkPlaceFood(b *testing.B) {
	forEachLength(b, func(b *testing.B, g *Game) {
		for b.Loop() {
			g.removeItem(0)
			g.restock()
		}
	})
}
