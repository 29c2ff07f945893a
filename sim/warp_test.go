package sim

import "testing"

// warped is a walled board of 10x8, with a start on 0,1 that faces right.
func warped(warps ...Warp) Setup {
	const row = ".........."
	setup := quest("", 0, ".........*", ">.........", row, row, row, row, row, row)
	setup.Level.Warps = warps
	return setup
}

func TestAWarpLeadsBeyondItsPartnerInTheSameLaneOrOntoItsLanding(t *testing.T) {
	board := begin(t, warped(Warp{TwoWayWarp, Cell{2, 1}, Cell{6, 4}}, Warp{OneWayWarp, Cell{2, 5}, Cell{9, 7}})).Board()
	for _, c := range []Step{
		{From: Cell{1, 1}, Heading: Right, To: Cell{8, 4}},
		{From: Cell{1, 2}, Heading: Right, To: Cell{8, 5}},
		{From: Cell{2, 0}, Heading: Down, To: Cell{6, 6}},
		{From: Cell{3, 0}, Heading: Down, To: Cell{7, 6}},
		{From: Cell{4, 2}, Heading: Left, To: Cell{5, 5}},
		{From: Cell{3, 3}, Heading: Up, To: Cell{7, 3}},
		{From: Cell{1, 0}, Heading: DownRight, To: Cell{8, 6}},
		{From: Cell{4, 3}, Heading: UpLeft, To: Cell{5, 3}},
	} {
		to, open := board.Next(c.From, c.Heading)
		back, _ := board.Next(to, c.Heading.Opposite())
		if !open || to != c.To || back != c.From {
			t.Errorf("%+v ends on %v, %v, and leads back to %v", c, to, open, back)
		}
	}
	for from, h := range map[Cell]Heading{{1, 5}: Right, {4, 6}: Left, {3, 4}: Down, {2, 7}: Up, {4, 7}: UpLeft} {
		if to, open := board.Next(from, h); !open || to != (Cell{9, 7}) {
			t.Errorf("%v from %v ends on %v, %v", h, from, to, open)
		}
	}
}

func TestASnakeGoesThroughAWarpInClassicAndDrift(t *testing.T) {
	setup := warped(Warp{TwoWayWarp, Cell{2, 1}, Cell{6, 4}})
	setup.Rules.Length = 2
	g, s := played(t, setup, "..")
	expectBody(t, s, Cell{8, 4}, Cell{1, 1})
	expect(t, "warped", happened(g, Warped), true)
	setup.Rules.Mode, setup.Rules.Diagonals = Drift, true
	g = begin(t, setup)
	g.Step()
	g.Steer(0, Steer{First: TurnClockwise})
	g.Step()
	expectBody(t, g.Snake(0), Cell{8, 6}, Cell{1, 1})
}

func TestAChanceWarpLeadsWhereItShowsAndThenElsewhere(t *testing.T) {
	w, seen := Warp{Kind: ChanceWarp, At: Cell{1, 1}}, map[Cell]bool{}
	for seed := range Seed(20) {
		setup := warped(w)
		setup.Seed = seed
		g := begin(t, setup)
		shown := g.Board().Landing(w)
		expect(t, "the landing is free", g.board.isFree(shown), true)
		g.Step()
		expect(t, "head", g.Snake(0).Head(), shown)
		expect(t, "the next is free", g.board.isFree(g.Board().Landing(w)), true)
		seen[shown] = true
	}
	expect(t, "many landings", len(seen) > 5, true)
}

func TestWarpsThatLeadInACircleAreAWall(t *testing.T) {
	g, s := played(t, warped(Warp{OneWayWarp, Cell{1, 1}, Cell{5, 5}}, Warp{OneWayWarp, Cell{5, 5}, Cell{2, 2}}), ".")
	expect(t, "cause", s.Crash().Cause, HitWall)
	expect(t, "what was hit", g.Board().At(s.Crash().Cell), PortalTile)
}
