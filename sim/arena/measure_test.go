package arena

import (
	"fmt"
	"math"
	"testing"
	"time"

	"snake/sim"
)

// census is what some minutes of rivals alone come to.
type census struct {
	fates         [Encircled + 1]int
	leanestMinute [Encircled + 1]int
	leaders       int
	longestStay   time.Duration // of one head within 300 paces of a spot
	topMass       int
}

func takeCensus(setup Setup, minutes int) (c census) {
	setup.Players = 0
	g, _ := New(setup)
	spots, since, led := make([]Point, setup.Bots), make([]int, setup.Bots), map[Seat]bool{}
	for minute := range minutes {
		var fates [Encircled + 1]int
		for range 60 * StepsPerSecond {
			g.Step(Steer{})
			for _, seat := range g.Fallen() {
				fates[g.Snake(seat).death.Fate]++
			}
			for i := range g.snakes {
				if s := &g.snakes[i]; !s.alive || !s.head.Within(300*Pace, spots[i]) {
					spots[i], since[i] = s.head, g.move
				}
				c.longestStay = max(c.longestStay, time.Duration(g.move-since[i])*StepTime)
			}
			led[g.ranking[0]] = true
		}
		for fate, count := range fates {
			c.fates[fate] += count
			if minute == 0 || count < c.leanestMinute[fate] {
				c.leanestMinute[fate] = count
			}
		}
	}
	c.leaders, c.topMass = len(led), g.Followed().mass
	return c
}

// beginner heads for the nearest pellet, and turns away from the nearest body ahead and from the rim.
func beginner(g *Game) Steer {
	s := g.Followed()
	steer, nearest := Steer{Towards: s.angle}, math.MaxInt
	for pellet := range g.Pellets(s.head, 300*Pace) {
		if ahead, _ := s.local(pellet.At); ahead > 0 && s.head.squareTo(pellet.At) < nearest {
			steer.Towards, nearest = s.head.Bearing(pellet.At), s.head.squareTo(pellet.At)
		}
	}
	danger := 100*Pace + 2*s.radius
	nearest = danger * danger
	for cell := range g.bodies.near(s.head, danger) {
		for id := g.bodies.first[cell]; id != 0; id = g.bodies.link(id).next {
			if at := g.bodies.link(id).at; id.seat() != s.seat && s.head.squareTo(at) < nearest {
				steer.Towards, nearest = at.Bearing(s.head), s.head.squareTo(at)
			}
		}
	}
	if !s.head.Within(g.radius-200*Pace, Point{}) {
		steer.Towards = s.head.Bearing(Point{})
	}
	return steer
}

// beginnersLife looks five times a second, as a person might, for at most ten minutes.
func beginnersLife(setup Setup) time.Duration {
	g, _ := New(setup)
	var steer Steer
	for g.status == sim.Playing && g.Elapsed() < 10*time.Minute {
		if g.move%12 == 0 {
			steer = beginner(g)
		}
		g.Step(steer)
	}
	return g.Elapsed()
}

func autopilotsBestRank(setup Setup) int {
	g, _ := New(setup)
	pilot := NewAutopilot(setup.Seed)
	for g.status == sim.Playing && g.Elapsed() < 10*time.Minute && g.Followed().rank > 10 {
		g.Step(pilot.Steer(g))
	}
	return g.Followed().feats.BestRank
}

var difficulties = [...]sim.Difficulty{sim.Easy, sim.Medium, sim.Hard, sim.Expert}

func seeded(d sim.Difficulty, seed int) Setup {
	setup := Usual(Endless, d)
	setup.Seed = sim.Seed(seed)
	return setup
}

// The benchmarks below take the figures of docs/autopilot.md. Run them with -benchtime 1x.

func BenchmarkTenMinutesOfRivals(b *testing.B) {
	for _, d := range difficulties {
		b.Run(string(d), func(b *testing.B) {
			c := takeCensus(seeded(d, 1), 10)
			deaths := c.fates[HitRim] + c.fates[RanInto] + c.fates[CutOff] + c.fates[Encircled]
			b.ReportMetric(float64(deaths), "deaths")
			b.ReportMetric(100*float64(c.fates[HitRim])/float64(deaths), "%rim")
			b.ReportMetric(float64(c.leanestMinute[CutOff]), "least-cut-offs/min")
			b.ReportMetric(float64(c.leanestMinute[Encircled]), "least-encircled/min")
			b.ReportMetric(c.longestStay.Seconds(), "longest-stay-s")
			b.ReportMetric(float64(c.leaders), "leaders")
			b.ReportMetric(float64(c.topMass), "top-mass")
		})
	}
}

func BenchmarkBeginner(b *testing.B) {
	for _, d := range difficulties {
		b.Run(string(d), func(b *testing.B) {
			const games = 60
			var sum time.Duration
			for seed := range games {
				sum += beginnersLife(seeded(d, seed))
			}
			b.ReportMetric(sum.Seconds()/games, "mean-s")
		})
	}
}

func BenchmarkAutopilot(b *testing.B) {
	for _, d := range difficulties {
		b.Run(string(d), func(b *testing.B) {
			reached := 0
			for seed := range 10 {
				if autopilotsBestRank(seeded(d, seed)) <= 10 {
					reached++
				}
			}
			b.ReportMetric(float64(reached), "of-10-reach-the-top-ten")
		})
	}
}

// BenchmarkStep is a step with all its thinking, five minutes in.
func BenchmarkStep(b *testing.B) {
	for _, snakes := range []int{50, 500} {
		setup := seeded(sim.Medium, 1)
		setup.Players, setup.Bots = 0, snakes
		b.Run(fmt.Sprint("snakes=", snakes), func(b *testing.B) {
			g, _ := New(setup)
			for g.Elapsed() < 5*time.Minute {
				g.Step(Steer{})
			}
			b.ReportAllocs()
			for b.Loop() {
				g.Step(Steer{})
			}
		})
	}
}
