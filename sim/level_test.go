package sim

import (
	"slices"
	"testing"
)

func TestAWallKills(t *testing.T) {
	g := begin(t, drawn(classic(), "*...", "..>#", "....", "...."))
	g.Step()
	expect(t, "crash", g.Snake(0).Crash(), Crash{HitWall, Cell{3, 1}})
}

func TestAPortalKeepsTheHeadingAndHoldsNoSegment(t *testing.T) {
	g := begin(t, drawn(classic(),
		"*.....",
		"..>1..",
		"......",
		".1...."))
	g.Step()
	expectBody(t, g.Snake(0), Cell{2, 3}, Cell{2, 1}, Cell{1, 1})
	expect(t, "reported", happened(g, Warped), true)
	back, _ := g.Board().Next(Cell{2, 3}, Left)
	expect(t, "the way back", back, Cell{2, 1})
}

func TestWhatLiesBeyondAPortalCounts(t *testing.T) {
	for beyond, want := range map[string]Crash{
		".1#...": {HitWall, Cell{2, 3}},
		".....1": {HitEdge, Cell{6, 3}},
		"12...2": {HitEdge, Cell{6, 3}},
	} {
		g := begin(t, drawn(classic(), "*.....", "..>1..", "......", beyond))
		g.Step()
		expect(t, beyond, g.Snake(0).Crash(), want)
	}
}

func TestFoodAppearsOnlyWhereASnakeCanGet(t *testing.T) {
	setup := drawn(classic(),
		"..>1#.#*",
		"....#1#.",
		"....#.#.",
		"....#.#.")
	columns := map[int16]bool{}
	for setup.Seed = range Seed(200) {
		g := begin(t, setup)
		expect(t, "foods", len(g.Items()), 1)
		columns[g.Items()[0].Cell.X] = true
	}
	expect(t, "food beyond the portal", columns[5], true)
	expect(t, "food in a wall or sealed off", columns[4] || columns[6] || columns[7], false)
}

func TestARoomyStartSetsOffWhereThereIsMostRoom(t *testing.T) {
	setup := drawn(classic(), "#>#.", "#.#.", "#.#.", "#...")
	setup.Level.Starts[0].Roomy = true
	g := begin(t, setup)
	s := g.Snake(0)
	expect(t, "heading", s.Heading(), Down)
	expect(t, "length, and what is to grow in", [2]int{s.Len(), s.Growth()}, [2]int{1, 2})
}

func TestMissingStartsAreFoundOnOpenFloor(t *testing.T) {
	setup := drawn(classic(),
		"##########",
		"#........#",
		"#..####..#",
		"#........#",
		"##########",
		"#.########")
	for bots := range 4 {
		setup.Rules = setup.Rules.WithSnakes(1, bots)
		g := begin(t, setup)
		for seat := range g.Seats() {
			s := g.Snake(seat)
			if _, open := g.Board().Next(s.Head(), s.Heading()); !open || s.Head().Y > 3 || slices.Contains(setup.Level.Walls, s.Head()) {
				t.Errorf("%d snakes: one starts at %v heading %v", g.Seats(), s.Head(), s.Heading())
			}
		}
	}
}

func TestALongSnakeStartsWholeOnAnOpenBoard(t *testing.T) {
	r := classic()
	r.Grid = Size{7, 5}
	for r.Length = 1; r.Length <= 32; r.Length++ {
		g := begin(t, Setup{Rules: r})
		expect(t, "length", g.Snake(0).Len(), r.Length)
		g.Step()
		expect(t, "alive after a move", g.Snake(0).Alive(), true)
	}
}

func TestFaults(t *testing.T) {
	level := drawn(classic(), ".>#*", "..##", "*...", "....").Level
	want := []Fault{
		{Cell{1, 0}, "a snake that starts here crashes on its first move"},
		{Cell{3, 0}, "no snake can get to this food"},
	}
	if got := level.Faults(Walls); !slices.Equal(got, want) {
		t.Errorf("with walls: %v", got)
	}
	if got := level.Faults(Wrap); !slices.Equal(got, want[:1]) {
		t.Errorf("with wrapping edges: %v", got)
	}
}
