package sim

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAPieceStopsAHeadOrLetsItBy(t *testing.T) {
	const nothing = FoodItem
	for _, c := range []struct {
		row, moves string
		killer     ItemKind
	}{
		{">A.a...*", ".", DoorItem},
		{">aAA...*", "...", nothing},
		{">aA.a..*", "..", DoorItem},
		{">aB.b..*", "..", DoorItem},
		{">baAB..*", "....", nothing},
		{">$.....*", ".....", nothing},
		{">$#....*", ".", BoxItem},
		{">$$....*", ".", BoxItem},
		{">$*.....", ".", BoxItem},
		{"*.....>$", ".", BoxItem},
		{">)),...*", "....", nothing},
		{">(.....*", ".", OneWayItem},
		{">E.....*", ".", ExitItem},
		{">.!....*", "..", MineItem},
		{">.!....*", ".drr", MineItem},
		{">.!....*", ".drd", nothing},
	} {
		_, s := played(t, quest(Exit, 0, c.row), c.moves)
		if s.Alive() != (c.killer == nothing) || s.Killer() != c.killer {
			t.Errorf("%s by %s ends in %v by kind %d, want kind %d", c.row, c.moves, s.Crash(), s.Killer(), c.killer)
		}
	}
}

func TestABoxGoesThroughAPortalAndOpensOnAnySpot(t *testing.T) {
	g, s := played(t, quest(Clear, 0, ">$1#1.+.", "+$......"), ".")
	expect(t, "the box", *g.itemOn(Cell{5, 0}), Item{Kind: BoxItem, Cell: Cell{5, 0}, From: Cell{5, 0}, Target: Cell{6, 0}})
	play(g, ".")
	expect(t, "food on the spot", itemsOf(g, FoodItem)[0].Cell, Cell{6, 0})
	expect(t, "spots", g.countMarks(SpotItem), 1)
	play(g, ".")
	expect(t, "eaten and wanting", [2]int{s.Eaten(), g.Wanting()}, [2]int{1, 1})
}

func TestABoxThatMeetsAnotherIsNotLost(t *testing.T) {
	g, _ := played(t, quest(Last, 9, ">$.$<..*"), ".")
	expect(t, "boxes", g.countItems(BoxItem), 2)
	checkBoard(t, g)
}

func TestAnArrowTurnsAHeadWhateverIsPressed(t *testing.T) {
	g, s := played(t, quest(Clear, 0, ">,.....*"), ".r")
	expect(t, "head", s.Head(), Cell{1, 1})
	expect(t, "arrows left", g.countMarks(OneWayItem), 1)
}

func TestABridgeCarriesASnakeOverItselfAndAToadstoolShrinksIt(t *testing.T) {
	long := func(row string) Setup {
		setup := quest(Clear, 0, ".......*", row)
		setup.Rules.Length = 6
		return setup
	}
	for row, alive := range map[string]bool{".....>H.": true, ".....>.H": false} {
		_, s := played(t, long(row), "..dlu")
		expect(t, row, s.Alive(), alive)
	}
	g, s := played(t, long(".....>%."), "..")
	expect(t, "length and toadstools", [2]int{s.Len(), g.countItems(PoisonItem)}, [2]int{3, 0})
}

func TestAnExitIsShutToRivalsAndInVersus(t *testing.T) {
	setup := quest(Exit, 0, ">....E..", ">E......")
	g, _ := played(t, setup, ".")
	killedBy(t, g.Snake(1), ExitItem)
	expect(t, "status", g.Status(), Playing)
	checkBoard(t, g)
	setup.Rules = setup.Rules.WithSnakes(2, 0)
	expect(t, "solid in versus", itemsOf(begin(t, setup), ExitItem)[0].Solid(), true)
}

// anyFurnished has a quest or none, pieces, warps, twists and rivals, on a small board.
func anyFurnished(t *rapid.T) Setup {
	r := rapid.SampledFrom([]Mode{Classic, Classic, Retro, Drift}).Draw(t, "mode").Rules(Medium)
	r.Grid, r.Length = Size{rapid.IntRange(6, 12).Draw(t, "w"), rapid.IntRange(6, 12).Draw(t, "h")}, rapid.IntRange(1, 6).Draw(t, "length")
	r.Edges, r.Bots = rapid.SampledFrom([]Edges{Wrap, Walls}).Draw(t, "edges"), rapid.IntRange(0, 3).Draw(t, "rivals")
	dice := random(rapid.Uint64().Draw(t, "dice"))
	l := anyLevel(t, r.Grid)
	anywhere := func() Cell { return r.Grid.Cell(dice.below(r.Grid.Area())) }
	for range dice.below(6) {
		if l.Warps = append(l.Warps, Warp{WarpKind(dice.below(3)), anywhere(), anywhere()}); l.validate() != nil {
			l.Warps = l.Warps[:len(l.Warps)-1]
		}
	}
	if !r.Diagonals {
		r.Twists = AllTwists()
		for range 3 {
			r.Twists &= Twists(dice.next())
		}
		r.Quest, r.Goal = append(Quests(), "")[dice.below(7)], 30*dice.below(2)
		for kinds, n := placedTable(), dice.below(25); n > 0; n-- {
			piece := Piece{kinds[dice.below(len(kinds))].item.Kind, anywhere(), Heading(2 * dice.below(4)), uint8(dice.below(KeySets))}
			if l.Pieces = append(l.Pieces, piece); l.validate() != nil {
				l.Pieces = l.Pieces[:len(l.Pieces)-1]
			}
		}
	}
	return Setup{Rules: r, Level: l, Seed: Seed(dice.next())}
}

func TestFurnishedLevelsKeepTheInvariantsAndCopyWhole(t *testing.T) {
	var twin Game // reused across games of every size
	games := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			g, err := New(anyFurnished(t))
			if err != nil {
				continue
			}
			games++
			for dice := random(g.setup.Seed); g.status == Playing && g.move < 80; {
				checkBoard(t, g)
				if dice.below(4) == 0 {
					wander(g, &dice)
				} else {
					forage(g, &dice)
				}
				twin.CopyFrom(g)
				twin.Step()
				if g.Step(); g.Hash() != twin.Hash() || g.Position() != twin.Position() || !slices.Equal(g.board.cells, twin.board.cells) {
					t.Fatalf("the games part at move %d", g.move)
				}
			}
		}
	})
	expect(t, "most setups can be played", games > 500, true)
}

func TestTwistsJudgeTheMoveThatAnArrowForces(t *testing.T) {
	setup := quest(Clear, 0, ">,.....*", ".*......")
	setup.Rules.Twists, setup.Rules.Length = CheeseTwist, 1
	_, s := played(t, setup, "..")
	expect(t, "length and growth", s.Len()+s.Growth(), 3)
}

func TestOnlyThePlayerIsEncouragedToPushABox(t *testing.T) {
	g := begin(t, quest(Clear, 0, ">$..+.", ">....."))
	push := Step{From: Cell{0, 0}, To: Cell{1, 0}, Heading: Right, Moves: 1}
	expect(t, "the player is deterred", g.Deters(0, push), false)
	expect(t, "a rival is deterred", g.Deters(1, push), true)
}
