package sim

import (
	"strings"
	"testing"
)

func puzzle(rows ...string) Setup {
	setup := quest(Clear, 0, rows...)
	setup.Rules.Puzzle = true
	return setup
}

func TestAPuzzleAllowsOnlyMovesThatGoAsAskedAndDoNotCrash(t *testing.T) {
	for _, c := range []struct {
		row, moves string
		twists     Twists
		want       string
	}{
		{".>.....*", "", 0, ".dr"},
		{".>#....*", "", 0, "d"},
		{".>#....*", "", PeacefulTwist, "d"},
		{">$#....*", "", 0, "d"},
		{">,.....*", ".", 0, "d"},
		{">.!....*", ".dr", 0, "d"},
		{">*......", ".", 0, ""},
	} {
		setup := puzzle(c.row)
		setup.Rules.Twists = c.twists
		g, _ := played(t, setup, c.moves)
		before, got := g.Hash(), ""
		for turn, letter := range ".udlr" {
			if g.Allows(Turn(turn)) {
				got += string(letter)
			}
		}
		expect(t, c.row, got, c.want)
		expect(t, "the game after asking", g.Hash(), before)
	}
	g := begin(t, puzzle(">......*"))
	expect(t, "Try moves", g.Try(TurnDown) && g.Snake(0).Head() == Cell{0, 1}, true)
}

func TestPositionIsTheFutureAndNotThePast(t *testing.T) {
	for _, c := range []struct {
		name       string
		setup      Setup
		one, other string
		same       bool
	}{
		{"moves in another order", puzzle(">......*"), "rdr", "drr", true},
		{"a detour", puzzle(">......*"), "drr", "ddrur", true},
		{"heading", puzzle(">......*"), "rd", "dr", false},
		{"a key", puzzle(">a...A.*"), "rdr", "drr", false},
		{"a box", puzzle(">$.....*"), "rdr", "drr", false},
		{"a fuse", puzzle(">.!....*"), "rddr", "ddrr", false},
		{"moves to last", quest(Last, 9, ">......*"), "drr", "ddrur", false},
	} {
		one, _ := played(t, c.setup, c.one)
		other, _ := played(t, c.setup, c.other)
		expect(t, c.name, one.Position() == other.Position(), c.same)
	}
}

func TestPositionSeesBodiesFlapsAndRaisedWalls(t *testing.T) {
	setup := puzzle(">......*")
	setup.Rules.Length = 4
	one, _ := played(t, setup, "rdr")
	other, _ := played(t, setup, "drr")
	expect(t, "bodies", one.Position() == other.Position(), false)

	setup.Rules.Twists = WingedTwist
	one = begin(t, setup)
	other = one.Clone()
	other.move++
	expect(t, "flaps", one.Position() == other.Position(), false)

	other = one.Clone()
	one.board.raiseWall(Cell{3, 3})
	other.board.raiseWall(Cell{4, 3})
	expect(t, "walls", one.Position() == other.Position(), false)
}

func TestCopyFromReusesItsMemoryAndSharesNone(t *testing.T) {
	g, _ := played(t, puzzle(">$+.aAH*"), "")
	twin, before := g.Clone(), g.Position()
	expect(t, "allocations", testing.AllocsPerRun(5, func() { twin.CopyFrom(g) }), 0)
	play(twin, strings.Repeat(".", 7))
	expect(t, "the copy", twin.Status(), Won)
	expect(t, "the original", g.Position(), before)
	checkBoard(t, g)

	g = begin(t, Setup{Rules: twisted(PhaseTwist)})
	hash := g.Hash()
	g.CopyFrom(g)
	expect(t, "a copy of itself", g.Hash(), hash)
}

func TestPositionCountsGrowthThatIsStillToCome(t *testing.T) {
	g := begin(t, puzzle(">......*"))
	growing := g.Clone()
	growing.snakes[0].growth++
	expect(t, "the same position", g.Position() == growing.Position(), false)
}
