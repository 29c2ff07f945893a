package arena

import (
	"bytes"
	"math"
	"slices"
	"testing"
	"time"

	"snake/sim"
)

// bare is a field with no pellets, whose two snakes are dead until a test lays them. They keep their steer.
func bare(t *testing.T) *Game {
	setup := Usual(Last, sim.Medium)
	setup.Players, setup.Bots = 0, 2
	g, err := empty(setup)
	if err != nil {
		t.Fatal(err)
	}
	g.pellets.wild = math.MaxInt32
	return g
}

// lay puts a straight snake on the field, with its head so many paces from the middle.
func (g *Game) lay(seat Seat, x, y int, heading Angle, mass int) *Snake {
	s := &g.snakes[seat]
	s.setMass(mass)
	s.alive, s.head, s.angle, s.length = true, point(x*Pace, y*Pace), heading, s.fullLength
	for i := s.length/Spacing + 1; i >= 0; i-- {
		g.bodies.lay(s, s.head.Along(heading+HalfTurn, i*Spacing))
	}
	s.hold(Steer{Towards: heading})
	return s
}

func (s *Snake) hold(steer Steer) { s.steer, s.mind = steer, mind{wait: math.MaxInt32, decided: steer} }

func (g *Game) run(steps int) {
	for range steps {
		g.status = sim.Playing
		g.Step(Steer{})
	}
}

func (g *Game) looseMass() (mass int) {
	for pellet := range g.Pellets(Point{}, 2*g.setup.radius()) {
		mass += int(pellet.Mass)
	}
	return mass
}

func TestAHeadDiesOnAnotherBodyAndLeavesMostOfItsMassAlongIt(t *testing.T) {
	g := bare(t)
	victim, wall := g.lay(0, 0, -60, QuarterTurn, 400), g.lay(1, 500, 0, 0, 2000)
	g.run(30)
	if victim.alive || !wall.alive || victim.death.Fate != RanInto || victim.death.By != 1 || wall.feats.Kills != 1 {
		t.Fatalf("%+v, and the other has %+v", victim.death, wall.feats)
	}
	if mass := g.looseMass(); mass != 300 {
		t.Errorf("a mass of 400 leaves %d", mass)
	}
	for pellet := range g.Pellets(Point{}, g.radius) {
		if abs(int(pellet.At.X)) > victim.radius || pellet.At.Y > 0 {
			t.Errorf("a pellet lies off the body, at %v", pellet.At)
		}
	}
}

func TestAHeadCrossesItsOwnBody(t *testing.T) {
	g := bare(t)
	s := g.lay(0, 0, 0, 0, 1500)
	for range 600 {
		s.hold(Steer{Towards: s.angle + QuarterTurn})
		g.run(1)
	}
	if !s.alive || !s.surrounds(s.head.Along(s.angle+QuarterTurn, s.turningRadius())) {
		t.Errorf("alive is %v after ten seconds in a coil", s.alive)
	}
}

func TestTwoHeadsAreJudgedTheSameInEitherOrder(t *testing.T) {
	r, draws := random(1), 0
	for range 300 {
		x, y, heading, mass := r.between(40, 120), r.between(-40, 40), HalfTurn+Angle(r.between(-8000, 8000)), r.between(10, 3000)
		var fates [2][2]Fate
		for first := range Seat(2) {
			g := bare(t)
			a, b := g.lay(first, -60, 0, 0, 100), g.lay(1-first, x, y, heading, mass)
			g.run(60)
			fates[first] = [2]Fate{a.death.Fate, b.death.Fate}
		}
		if fates[0] != fates[1] {
			t.Fatalf("from %d,%d the fates are %v", x, y, fates)
		}
		if fates[0][0] != Unharmed && fates[0][1] != Unharmed {
			draws++
		}
	}
	if draws == 0 {
		t.Error("no two heads met")
	}
}

func TestTheRimKills(t *testing.T) {
	g := bare(t)
	s := g.lay(0, g.radius/Pace-100, 0, 0, 20)
	if g.run(25); !s.alive {
		t.Fatal("it died short of the rim")
	}
	if g.run(10); s.death.Fate != HitRim || g.deaths != (Deaths{AtRim: 1}) {
		t.Errorf("%+v, %+v", s.death, g.deaths)
	}
}

func TestANearPelletIsDrawnInAndAnOldOneFades(t *testing.T) {
	g := bare(t)
	s := g.lay(0, 0, 0, 0, 20)
	g.pellets.add(Pellet{At: point(50*Pace, 25*Pace), Mass: 7})
	g.pellets.add(Pellet{At: point(50*Pace, 60*Pace), Mass: 3, Born: 200 - PelletLife})
	if g.run(60); s.mass != 27 || g.looseMass() != 3 {
		t.Errorf("the mass is %d, and %d is left", s.mass, g.looseMass())
	}
	if g.run(141 + sweepSteps); g.looseMass() != 0 {
		t.Error("the old pellet is still there")
	}
}

func TestABoostDoublesTheSpeedButNotTheTurnAndShedsMassBehind(t *testing.T) {
	g := bare(t)
	plain, boosted := g.lay(0, -400, -400, 0, 500), g.lay(1, -400, 400, 0, 500)
	boosted.hold(Steer{Boost: true})
	g.run(48)
	if gone, fast := int(plain.head.X)+400*Pace, int(boosted.head.X)+400*Pace; fast != 2*gone || boosted.mass != 492 || g.looseMass() != 8 {
		t.Errorf("it goes %d against %d, has %d and leaves %d", fast, gone, boosted.mass, g.looseMass())
	}
	plain.hold(Steer{Towards: QuarterTurn})
	boosted.hold(Steer{QuarterTurn, true})
	if g.run(10); abs(plain.angle.To(boosted.angle)) > int(plain.angle)/50 {
		t.Errorf("they have turned by %d and %d", plain.angle, boosted.angle)
	}
}

func TestTheSmallestSnakeCannotBoost(t *testing.T) {
	g := bare(t)
	s := g.lay(0, -500, 0, 0, 12)
	s.hold(Steer{Boost: true})
	if g.run(60); s.boosting || s.mass != leastToBoost {
		t.Errorf("it boosts down to %d", s.mass)
	}
}

func TestGrowthCostsMoreAndMoreAndSlowsTheTurn(t *testing.T) {
	var small, middling, large, largest Snake
	small.setMass(DefaultMass)
	middling.setMass(10_000)
	large.setMass(20_000)
	largest.setMass(MaxMass)
	degrees := func(s Snake) int { return s.turn * StepsPerSecond * 360 / FullTurn }
	if large.fullLength-middling.fullLength > (middling.fullLength-small.fullLength)/2 {
		t.Error("the second ten thousand add as much as the first")
	}
	if degrees(small) < 225 || degrees(large) > 95 || largest.radius < 4*small.radius || largest.View()*10 < small.View()*16 {
		t.Errorf("they turn by %d and %d degrees, are %d and %d wide, and see %d and %d",
			degrees(small), degrees(large), small.radius, largest.radius, small.View(), largest.View())
	}
}

func TestOnlyTheLargestShrink(t *testing.T) {
	g := bare(t)
	giant, other := g.lay(0, 0, -400, 0, 8000), g.lay(1, 0, 400, 0, 2000)
	if g.run(3 * StepsPerSecond); giant.mass >= 8000 || giant.mass < 7900 || other.mass != 2000 {
		t.Errorf("their masses are %d and %d", giant.mass, other.mass)
	}
}

func few(round Round, players, bots int) *Game {
	setup := Usual(round, sim.Hard)
	setup.Players, setup.Bots, setup.Seed = players, bots, 7
	g, _ := New(setup)
	return g
}

func TestAnEndlessRoundEndsWithThePlayerAndScoresThePeak(t *testing.T) {
	g := few(Endless, 1, 0)
	for g.status == sim.Playing {
		g.Step(Steer{Boost: g.move > 200})
	}
	if s := g.Followed(); g.status != sim.Over || s.death.Fate != HitRim || g.Score() <= s.mass {
		t.Errorf("it is %v with a score of %d and a mass of %d", g.status, g.Score(), s.mass)
	}
}

func TestATimedRoundBringsThePlayerBackAndEndsAfterThreeMinutes(t *testing.T) {
	g, lives := few(Timed, 1, 10), 1
	for g.status == sim.Playing {
		dead := !g.Followed().alive
		if g.Step(Steer{}); dead && g.Followed().alive {
			lives++
		}
	}
	if g.Elapsed() != 3*time.Minute || lives < 5 || g.status != sim.Over {
		t.Errorf("it is %v after %v and %d lives", g.status, g.Elapsed(), lives)
	}
}

func TestTheHeaviestWinsATimedRound(t *testing.T) {
	g, pilot := few(Timed, 1, 0), NewAutopilot(1)
	for g.status == sim.Playing {
		g.Step(pilot.Steer(g))
	}
	if g.status != sim.Won || g.Score() != g.Followed().mass {
		t.Errorf("it is %v with a score of %d", g.status, g.Score())
	}
}

func TestInALastRoundTheRimClosesAndNobodyComesBack(t *testing.T) {
	g := few(Last, 0, 30)
	for alive, radius := g.alive, g.radius; g.status == sim.Playing; alive, radius = g.alive, g.radius {
		if g.Step(Steer{}); g.alive > alive || g.radius > radius || g.move > rimWaits+rimCloses {
			t.Fatalf("at move %d, %d are alive within %d", g.move, g.alive, g.radius)
		}
	}
	if g.alive > 1 || g.radius == g.setup.radius() {
		t.Errorf("it ends with %d alive within %d", g.alive, g.radius)
	}
}

func TestNoSnakeIsBornInThePlayersViewOrPath(t *testing.T) {
	g, pilot, births := few(Timed, 1, 60), NewAutopilot(1), 0
	for g.status == sim.Playing {
		dead := slices.Clone(g.ranking[g.alive:])
		g.Step(pilot.Steer(g))
		for _, seat := range dead {
			s, player := g.Snake(seat), g.Followed()
			for i := 0; i < s.points && s.alive && seat != 0 && !slices.Contains(dead, 0); i++ {
				births++
				if player.head.Within(player.View()+300*Pace, s.Point(i)) {
					t.Fatalf("at move %d a snake is born in view", g.move)
				}
			}
		}
	}
	if births == 0 {
		t.Error("none was born")
	}
}

func TestAPlayerWhoDoesNothingOutlivesTheFirstSeconds(t *testing.T) {
	deaths := 0
	for seed := range 30 {
		setup := seeded(sim.Medium, seed)
		setup.Bots = 100
		g, _ := New(setup)
		for straight := g.Followed().steer; g.Elapsed() < 5*time.Second && g.status == sim.Playing; {
			g.Step(straight)
		}
		if g.status != sim.Playing {
			deaths++
		}
	}
	if deaths > 3 {
		t.Errorf("%d of 30 die", deaths)
	}
}

func TestRivalsHuntEncircleAndKeepOffTheRim(t *testing.T) {
	c := takeCensus(seeded(sim.Medium, 1), 2)
	if 10*c.fates[HitRim] > c.fates[CutOff] || c.leanestMinute[CutOff] == 0 || c.leanestMinute[Encircled] == 0 || c.leaders < 2 || c.longestStay > time.Minute {
		t.Errorf("%+v", c)
	}
}

func TestEverySetupPlacesAllItsSnakesUnderNamesOfTheirOwn(t *testing.T) {
	for _, size := range [][2]int{{0, MaxMass}, {3, MaxMass}, {MaxBots, 1}, {MaxBots, MaxMass}} {
		setup := Usual(Endless, sim.Expert)
		setup.Bots, setup.Mass = size[0], size[1]
		g, err := New(setup)
		if err != nil {
			t.Fatal(err)
		}
		named := map[string]bool{}
		for _, seat := range g.Ranking() {
			named[g.Name(seat)] = true
		}
		if g.run(5); len(named) != setup.Snakes() || !g.Followed().alive {
			t.Errorf("%v has %d names, and the player's fate is %v", size, len(named), g.Followed().death)
		}
	}
}

// If this fails, the rules have changed, and need a new Version beside the old.
func TestVersionOnePlaysTheSameGamesForEver(t *testing.T) {
	var got []uint32
	for _, round := range Rounds() {
		g := few(round, 0, 40)
		g.run(3000)
		got = append(got, g.Hash())
	}
	if want := []uint32{0xd5d5ffa3, 0xa756129a, 0x6340b2ff}; !slices.Equal(got, want) {
		t.Errorf("the hashes are %#v", got)
	}
}

func TestARestoredGameGoesOnExactlyAsTheOriginal(t *testing.T) {
	for _, round := range Rounds() {
		g := few(round, 0, 80)
		g.run(1500)
		restored, err := Restore(g.setup, g.AppendSnapshot(nil))
		if err != nil {
			t.Fatal(err)
		}
		g.run(3000)
		restored.run(3000)
		if !bytes.Equal(g.AppendSnapshot(nil), restored.AppendSnapshot(nil)) {
			t.Errorf("the two games of %s have parted", round)
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	g := few(Endless, 0, 100)
	if allocations := testing.AllocsPerRun(3, func() { g.run(600) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestTheIntegerAnglesAreTrue(t *testing.T) {
	for a := 0; a < FullTurn; a += 37 {
		p := Point{}.Along(Angle(a), 100_000)
		x, y := math.Sincos(math.Pi/2 - float64(a)/radian)
		if math.Hypot(float64(p.X)-x*100_000, float64(p.Y)-y*100_000) > 120 || abs(Point{}.Bearing(p).To(Angle(a))) > 60 {
			t.Fatalf("%d leads to %v, which bears %d", a, p, Point{}.Bearing(p))
		}
	}
}

func FuzzRestore(f *testing.F) {
	g := few(Timed, 1, 3)
	f.Add(g.AppendSnapshot(nil))
	f.Fuzz(func(t *testing.T, snapshot []byte) {
		restored, err := Restore(g.setup, snapshot)
		if err != nil {
			return
		}
		if restored.run(20); len(restored.Ranking()) > g.setup.Snakes() {
			t.Error("there are more snakes than seats")
		}
	})
}
