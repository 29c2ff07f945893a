package sim

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func lengthsOver(g *Game, moves int) (lengths []int) {
	for range moves {
		starve(g, ".")
		lengths = append(lengths, g.Snake(0).Len())
	}
	return lengths
}

func TestRetroGrowsInAndThreeForEachFood(t *testing.T) {
	g := begin(t, Setup{Rules: Retro.Rules(Medium)})
	expectBody(t, g.Snake(0), Cell{48, 32})
	expect(t, "growing in", [5]int(lengthsOver(g, 5)), [5]int{2, 3, 4, 4, 4})
	eat(g)
	expect(t, "score and length", [2]int{g.Snake(0).Score(), g.Snake(0).Len()}, [2]int{5, 5})
	expect(t, "growing on", [3]int(lengthsOver(g, 3)), [3]int{6, 7, 7})
}

func TestRetroStopsGrowingAt1024AndScoresOn(t *testing.T) {
	r := Retro.Rules(Medium)
	r.Length, r.GrowIn = 1022, false
	g := begin(t, Setup{Rules: r})
	eat(g)
	expect(t, "lengths", [3]int(lengthsOver(g, 3)), [3]int{1024, 1024, 1024})
	eat(g)
	expect(t, "score and length", [2]int{g.Snake(0).Score(), g.Snake(0).Len()}, [2]int{10, 1024})
}

func openDrift(t *testing.T) *Game {
	r := Drift.Rules(Medium)
	r.Obstacles, r.Food = 0, 1
	return begin(t, Setup{Rules: r})
}

func TestDriftOpening(t *testing.T) {
	for seed := range Seed(50) {
		g := begin(t, Setup{Rules: Drift.Rules(Medium), Seed: seed})
		s := g.Snake(0)
		expect(t, "size", g.Board().Size(), Size{50, 50})
		expect(t, "time of a move", g.MoveTime(), time.Second/10)
		expect(t, "has obstacles", len(g.Board().Walls()) > 0, true)
		expectBody(t, s, Cell{11, 7})
		for range 15 {
			serve(g)
			g.stock = 0
			g.Step()
		}
		expect(t, "head after a clear run", s.Head(), Cell{26, 22})
		expect(t, "length", s.Len(), 15)
	}
}

func TestDriftRotatesByEighths(t *testing.T) {
	for presses, want := range map[string][]Heading{
		"l":   {Right, Right},
		"r":   {Down, Down},
		"lll": {Right, UpRight, UpRight},
		"rl":  {Down, DownRight},
		"ud":  {DownRight, DownRight},
	} {
		g := openDrift(t)
		press(g, presses)
		if got := headingsOver(g, len(want)); !slices.Equal(got, want) {
			t.Errorf("%q went %v, want %v", presses, got, want)
		}
	}
}

func TestDriftWrapsThroughACorner(t *testing.T) {
	to, open := openDrift(t).Board().Next(Cell{49, 49}, DownRight)
	expect(t, "cell", to, Cell{0, 0})
	expect(t, "open", open, true)
}

func TestCrossingYourBodyDiagonallyIsABite(t *testing.T) {
	g := openDrift(t)
	starve(g, "....llllll.")
	expect(t, "crash", g.Snake(0).Crash(), Crash{BitItself, Cell{14, 10}})
	expect(t, "the cell beyond the body", g.Board().At(Cell{13, 10}), FloorTile)
}

func TestNoSlippingBetweenDiagonalWalls(t *testing.T) {
	for walls, want := range map[int]Cause{1: NoCause, 2: HitWall} {
		g := openDrift(t)
		serve(g, Cell{0, 0})
		for _, c := range []Cell{{12, 7}, {11, 8}}[:walls] {
			g.board.raiseWall(c)
		}
		g.Step()
		expect(t, "cause", g.Snake(0).Crash().Cause, want)
	}
}

func rush(t *testing.T, change func(*Rules)) *Game {
	r := Rush.Rules(Medium)
	change(&r)
	g := begin(t, Setup{Rules: r})
	serve(g, Cell{0, 0})
	return g
}

func unchanged(*Rules) {}

func TestRushTurnsWithinAQuarterOfTheBody(t *testing.T) {
	g := rush(t, unchanged)
	from := g.Snake(0).Head()
	play(g, "u")
	expect(t, "steps across the body", g.Rules().Girth, 4)
	expect(t, "head", g.Snake(0).Head(), from.Step(Up))
}

func TestRushCatchesWhatTheHeadTouches(t *testing.T) {
	for beside, want := range map[int16]int{0: 1, 3: 1, -4: 1, 5: 0} {
		g := rush(t, unchanged)
		head := g.Snake(0).Head()
		serve(g, Cell{head.X + 10, head.Y + beside})
		play(g, "..........")
		expect(t, "catches", g.Snake(0).Eaten(), want)
	}
}

func TestRushUTurnWaitsForRoom(t *testing.T) {
	g := rush(t, func(r *Rules) { r.Length = 7 })
	press(g, "ul")
	expect(t, "headings", [6]Heading(headingsOver(g, 6)), [6]Heading{Up, Up, Up, Up, Left, Left})
	play(g, "..........")
	expect(t, "alive beside itself", g.Snake(0).Alive(), true)
}

func TestRushSidestepDoesNotWait(t *testing.T) {
	g := rush(t, unchanged)
	press(g, "ur")
	expect(t, "headings", [2]Heading(headingsOver(g, 2)), [2]Heading{Up, Right})
}

func TestRushEndsWithAWallABiteOrTheClock(t *testing.T) {
	for want, c := range map[Cause]struct {
		change func(*Rules)
		moves  string
	}{
		HitEdge:   {unchanged, strings.Repeat(".", 100)},
		BitItself: {func(r *Rules) { r.Length = 8 }, "u.....l.....d..."},
		OutOfTime: {unchanged, strings.Repeat("u...........l...........d...........r...........", 20)},
	} {
		g := rush(t, c.change)
		if want == OutOfTime {
			g.timeLeft = 2 * time.Second
		}
		play(g, c.moves)
		expect(t, "status", g.Status(), Over)
		expect(t, "cause", g.Snake(0).Crash().Cause, want)
	}
}

func TestRushClockRunsDownAndACatchAddsTime(t *testing.T) {
	g := rush(t, unchanged)
	clock := g.Rules().Clock
	play(g, "........")
	expect(t, "time left", g.TimeLeft(), clock.Start-g.Elapsed())
	g.timeLeft = 10 * time.Second
	want := g.timeLeft - g.MoveTime() + clock.Bonus
	eat(g)
	expect(t, "after a catch", g.TimeLeft(), want)
}

func TestRushGetsLongerAndFaster(t *testing.T) {
	g := rush(t, unchanged)
	length, moveTime := g.Snake(0).Len(), g.MoveTime()
	for g.Status() == Playing && g.Elapsed() < 11*time.Second {
		play(g, "u...........l...........d...........r...........")
	}
	expect(t, "growth", g.Snake(0).Len()+g.Snake(0).Growth()-length, int(g.Elapsed()/g.Rules().Clock.GrowEvery))
	expect(t, "time of a move at first", moveTime, time.Second/32)
	expect(t, "and after ten seconds", g.MoveTime(), time.Second/34)
}

func TestRushLeavesTimeForEveryTarget(t *testing.T) {
	for _, d := range []Difficulty{Easy, Medium, Hard} {
		for seed := range Seed(100) {
			g := begin(t, Setup{Rules: Rush.Rules(d), Seed: seed})
			g.timeLeft = 2 * g.MoveTime()
			eat(g)
			moves := g.Snake(0).Head().Distance(g.Items()[0].Cell) + 2*g.Rules().Girth
			if need := time.Duration(moves) * g.MoveTime(); g.TimeLeft() <= need {
				t.Fatalf("%s, seed %d: %v left for a target %v away", d, seed, g.TimeLeft(), need)
			}
		}
	}
}

func TestHarderRushIsFasterShorterAndGrowsSooner(t *testing.T) {
	for _, pair := range [][2]Difficulty{{Easy, Medium}, {Medium, Hard}} {
		a, b := Rush.Rules(pair[0]), Rush.Rules(pair[1])
		if b.Speed <= a.Speed || b.Clock.Start >= a.Clock.Start || b.Clock.GrowEvery >= a.Clock.GrowEvery {
			t.Errorf("%s is not harder than %s in every way", pair[1], pair[0])
		}
	}
}
