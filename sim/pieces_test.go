package sim

import (
	"math/bits"
	"testing"
	"time"
)

// field is an open board that wraps, with a snake whose head is on 12,8 and faces right.
func field(t *testing.T, twists Twists, length int) (*Game, *Snake) {
	r := twisted(twists)
	r.Length = length
	g := begin(t, Setup{Rules: r, Seed: 1})
	expect(t, "head", g.Snake(0).Head(), Cell{12, 8})
	return g, g.Snake(0)
}

// lay takes every item away, and puts these out as they are.
func lay(g *Game, items ...Item) {
	serve(g)
	for _, item := range append(items, g.food(Cell{})) {
		item.coverChosen = true
		g.put(item)
	}
}

func bite(g *Game) {
	lay(g, g.food(g.board.adjacent(g.Snake(0).Head(), g.Snake(0).heading)))
	g.Step()
}

func killedBy(t *testing.T, s *Snake, kind ItemKind) {
	t.Helper()
	expect(t, "cause", s.Crash().Cause, HitPiece)
	expect(t, "killer", s.Killer(), kind)
}

func TestCheeseIsCrossedAtItsHolesAndGrowsByTwo(t *testing.T) {
	for moves, alive := range map[string]bool{"uld": true, "ul.d": false} {
		g, s := field(t, CheeseTwist, 9)
		starve(g, moves)
		expect(t, moves, s.Alive(), alive)
	}
	g, s := field(t, CheeseTwist, 3)
	eat(g)
	starve(g, "...")
	expect(t, "length", s.Len(), 5)
}

func TestADoubleMirrorsScoresAndCrashesForItsOwner(t *testing.T) {
	g, s := field(t, MirrorTwist, 3)
	starve(g, ".d")
	expect(t, "the double", g.Snake(1).Head(), g.board.size.mirror(s.Head()))
	serve(g, g.Snake(1).Head().Step(Up))
	g.Step()
	expect(t, "score", s.Score(), 1)
	starve(g, ".")
	expect(t, "length", s.Len(), g.Snake(1).Len())
	g.board.raiseWall(g.Snake(1).Head().Step(Up))
	g.Step()
	expect(t, "status", g.Status(), Over)
}

func TestALockKillsUntilItsKeyIsFetched(t *testing.T) {
	locked := Item{Cell: Cell{14, 8}, Points: 1, Locked: true}
	g, s := field(t, KeysTwist, 3)
	lay(g, locked, Item{Kind: KeyItem, Cell: Cell{3, 3}})
	play(g, "..")
	killedBy(t, s, LockItem)
	g, s = field(t, KeysTwist, 3)
	lay(g, locked, Item{Kind: KeyItem, Cell: Cell{13, 8}})
	play(g, "..")
	expect(t, "score", s.Score(), 1)
}

func TestACrateOpensOnItsMarkAndAStuckOneComesBack(t *testing.T) {
	crate := Item{Cell: Cell{13, 8}, Crated: true, Target: Cell{15, 8}}
	g, s := field(t, CratesTwist, 3)
	lay(g, crate)
	play(g, "..")
	expect(t, "score before", s.Score(), 0)
	g.Step()
	expect(t, "score", s.Score(), 1)

	g, s = field(t, CratesTwist, 3)
	lay(g, crate)
	g.board.raiseWall(Cell{14, 8})
	g.Step()
	expect(t, "alive", s.Alive(), true)
	expect(t, "crated again", g.items[1].Crated && g.items[1].Cell.Distance(s.Head()) > 2, true)
}

func TestPhasePassesThroughWhatWasLaidBeforeTheLastBite(t *testing.T) {
	for bites, alive := range []bool{false, true} {
		g, s := field(t, PhaseTwist, 9)
		for range bites {
			eat(g)
		}
		starve(g, "uld")
		expect(t, "alive", s.Alive(), alive)
	}
}

func TestAMineSparesWhoPassesAndKillsWhoLingers(t *testing.T) {
	for moves, alive := range map[string]bool{"....": true, "...d": false} {
		g, s := field(t, MinesTwist, 3)
		lay(g, Item{Kind: MineItem, Cell: Cell{14, 9}, solid: true})
		play(g, moves)
		expect(t, "mines", g.countItems(MineItem), 0)
		if expect(t, moves, s.Alive(), alive); !alive {
			killedBy(t, s, MineItem)
		}
	}
}

func TestAStatueSetsBehindTheTailAndCrumbles(t *testing.T) {
	g, _ := field(t, StatuesTwist, 4)
	eat(g)
	starve(g, "d.....")
	expect(t, "stones", g.countItems(StoneItem), 5)
	for range bitesToCrumble {
		expect(t, "still there", g.board.At(Cell{13, 8}), ItemTile)
		takeCast(g, g.Snake(0), Item{})
	}
	expect(t, "stones later", g.countItems(StoneItem), 0)
}

func TestAShieldBarsOnlyItsSides(t *testing.T) {
	for moves, alive := range map[string]bool{"..": false, "ur.d": true} {
		g, s := field(t, ShieldsTwist, 3)
		lay(g, Item{Cell: Cell{14, 8}, Points: 1, armour: 1 << Right})
		if play(g, moves); alive {
			expect(t, "score", s.Score(), 1)
		} else {
			killedBy(t, s, ShieldItem)
		}
	}
}

func TestAnArrowSteersTheNextHeadOnce(t *testing.T) {
	g, s := field(t, ArrowsTwist, 2)
	starve(g, "u.l.d.r..")
	expect(t, "head", s.Head(), Cell{12, 7})
	expect(t, "the arrow", g.markIndex(ArrowItem, Cell{12, 8}), -1)
}

func TestThornsKillBesideTheBodyButNotTheNeck(t *testing.T) {
	g, s := field(t, ThornsTwist, 9)
	starve(g, "ul")
	expect(t, "alive", s.Alive(), true)
	play(g, "..")
	killedBy(t, s, ThornItem)
}

func TestAMagnetDrawsInFoodThatWouldBeMissed(t *testing.T) {
	g, s := field(t, MagnetTwist, 3)
	serve(g, Cell{18, 9})
	play(g, ".......")
	expect(t, "eaten", s.Eaten(), 1)
}

func TestAGateScoresAndComesDown(t *testing.T) {
	g, s := field(t, GatesTwist, 3)
	eat(g)
	expect(t, "posts", g.countItems(PostItem), 2)
	gate := itemsOf(g, GateItem)[0]
	gate.Cell, gate.Facing = Cell{14, 8}, Down
	lay(g, gate, Item{Kind: PostItem, Cell: Cell{14, 7}, solid: true}, Item{Kind: PostItem, Cell: Cell{14, 9}, solid: true})
	g.Step()
	expect(t, "score", s.Score(), 1+gateWorth)
	expect(t, "posts left", g.countItems(PostItem), 0)
}

func TestABodyIsCrossedOnABridge(t *testing.T) {
	g, s := field(t, BridgesTwist, 9)
	eat(g)
	g.marks[0].Cell = Cell{12, 8}
	starve(g, "uld..........")
	expect(t, "alive", s.Alive(), true)
	checkBoard(t, g)
}

func TestOnlyTheLowestNumberCanBeEaten(t *testing.T) {
	g, _ := field(t, OrderTwist, 3)
	for next := 1; next < 4; next++ {
		expect(t, "foods", len(g.items), 5)
		for _, item := range g.items {
			expect(t, "solid", item.Solid(), item.Number != next)
		}
		g.moveItem(&g.items[0], g.Snake(0).Head().Step(Right))
		g.Step()
	}
}

func TestATrailStaysUntilABite(t *testing.T) {
	g, s := field(t, TrailTwist, 3)
	starve(g, ".....d.....")
	expect(t, "tail", s.Tail(), Cell{10, 8})
	bite(g)
	expect(t, "length", s.Len(), 3+12-6)
}

func TestQuickenStopsAtThreeTimesTheSpeed(t *testing.T) {
	g, s := field(t, QuickenTwist, 3)
	eat(g)
	expect(t, "move", g.MoveTime(), time.Second/8*97/100)
	for range 50 {
		quicken(g, s, Item{})
	}
	expect(t, "shortest", g.MoveTime(), time.Second/24)
}

func TestNoDoubleMeetsAnotherSnakeAtTheStartOfVersus(t *testing.T) {
	for bots := 1; bots <= 4; bots++ {
		g := begin(t, Setup{Rules: twisted(MirrorTwist).WithSnakes(1, bots)})
		starve(g, "........")
		expect(t, "snakes", int(g.Seats()), [...]int{1: 4, 6, 8, 5}[bots])
		for seat := range g.Seats() {
			expect(t, "alive", g.Snake(seat).Alive(), true)
		}
	}
}

func TestNoFoodAppearsBehindATrail(t *testing.T) {
	for seed := range Seed(20) {
		r := twisted(TrailTwist)
		r.Edges = Walls
		g := begin(t, Setup{Rules: r, Seed: seed})
		starve(g, "u.......r.d......") // to the top edge, and down the middle
		g.Snake(0).eaten = 100         // so that the bite clears nothing
		play(g, "........")
		g.Snake(0).heading = Right
		bite(g)
		expect(t, "alive", g.Snake(0).Alive(), true)
		expect(t, "on the head's side", g.items[0].Cell.X > 14, true)
	}
}

func TestEveryNewFoodIsLockedAndHasAKey(t *testing.T) {
	g, _ := field(t, KeysTwist, 3)
	expect(t, "locked", itemsOf(g, FoodItem)[0].Locked, true)
	expect(t, "keys", g.countItems(KeyItem), 1)
}

func TestEveryNewFoodIsShieldedOnTwoOrThreeSides(t *testing.T) {
	for seed := range Seed(20) {
		g := begin(t, Setup{Rules: twisted(ShieldsTwist), Seed: seed})
		sides := bits.OnesCount8(g.items[0].armour)
		expect(t, "two or three sides", sides == 2 || sides == 3, true)
	}
}

func TestABiteLaysAMine(t *testing.T) {
	g, _ := field(t, MinesTwist, 3)
	eat(g)
	expect(t, "mines", g.countItems(MineItem), 1)
}

func TestACrateOpensWhenAWallIsBuiltOnItsMark(t *testing.T) {
	g, _ := field(t, CratesTwist, 3)
	lay(g, Item{Cell: Cell{5, 3}, Crated: true, Target: Cell{7, 3}})
	g.board.raiseWall(Cell{7, 3})
	g.Step()
	expect(t, "crated", g.items[0].Crated, false)
}

func TestPhaseBitesWhatWasLaidSinceTheLastBite(t *testing.T) {
	g, s := field(t, PhaseTwist, 9)
	eat(g)
	starve(g, "...uld")
	expect(t, "cause", s.Crash().Cause, BitItself)
}

func deters(g *Game, from Cell, h Heading, moves int) bool {
	return g.Deters(0, Step{From: from, To: from.Step(h), Heading: h, Moves: moves})
}

func TestAnArrowDetersEveryWayButItsOwn(t *testing.T) {
	g, s := field(t, ArrowsTwist, 3)
	g.mark(Item{Kind: ArrowItem, Cell: s.Head(), Facing: Up})
	expect(t, "its way", deters(g, s.Head(), Up, 1), false)
	expect(t, "another way", deters(g, s.Head(), Right, 1), true)
}

func TestACrateDetersAPushAwayFromItsMark(t *testing.T) {
	g, _ := field(t, CratesTwist, 3)
	lay(g, Item{Cell: Cell{5, 3}, Crated: true, Target: Cell{7, 3}})
	expect(t, "towards it", deters(g, Cell{4, 3}, Right, 1), false)
	expect(t, "away from it", deters(g, Cell{6, 3}, Left, 1), true)
}

func TestALitMineDetersOnlyOnTheMoveOfItsBlast(t *testing.T) {
	g, _ := field(t, MinesTwist, 3)
	lay(g, Item{Kind: MineItem, Cell: Cell{5, 4}, Life: 2, solid: true})
	expect(t, "before it", deters(g, Cell{4, 3}, Right, 1), false)
	expect(t, "on it", deters(g, Cell{4, 3}, Right, 2), true)
}

func TestAMirrorDetersAStepThatWouldCrashTheDouble(t *testing.T) {
	g, s := field(t, MirrorTwist, 3)
	g.board.raiseWall(g.Snake(1).Head().Step(Up))
	expect(t, "straight on", deters(g, s.Head(), Right, 1), false)
	expect(t, "down, as the double goes up", deters(g, s.Head(), Down, 1), true)
}

func TestThornsDeterAStepBesideTheBody(t *testing.T) {
	g, _ := field(t, ThornsTwist, 9)
	serve(g)
	expect(t, "beside the neck", deters(g, Cell{11, 6}, Down, 1), false)
	expect(t, "beside the body", deters(g, Cell{7, 6}, Down, 1), true)
}
