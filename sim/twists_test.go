package sim

import (
	"slices"
	"strings"
	"testing"
)

func twisted(twists Twists) Rules {
	r := classic()
	r.Twists = twists
	return r
}

func withBonusOut(t *testing.T) *Game {
	g := begin(t, Setup{Rules: twisted(BonusTwist)})
	for n := 1; n <= foodsPerBonus; n++ {
		eat(g)
		expect(t, "a bonus appears", happened(g, Appeared), n == foodsPerBonus)
	}
	return g
}

// moveItem puts the first item of a kind on a cell, and takes all others away.
func moveItem(g *Game, kind ItemKind, to Cell) {
	item := itemsOf(g, kind)[0]
	item.Cell = to
	serve(g, Cell{0, 0})
	g.put(item)
}

func TestABonusIsWorthMoreTheSoonerItIsCaught(t *testing.T) {
	for away, want := range map[int]int{1: 10, 9: 8, 17: 6} {
		g := withBonusOut(t)
		s := g.Snake(0)
		moveItem(g, BonusItem, cellAt((int(s.Head().X)+away)%24, 8))
		play(g, strings.Repeat(".", away))
		expect(t, "points", s.Score()-foodsPerBonus, want)
		expect(t, "foods towards a goal", s.Eaten(), foodsPerBonus)
	}
}

func TestABonusGoesAway(t *testing.T) {
	g := withBonusOut(t)
	moveItem(g, BonusItem, Cell{1, 1})
	play(g, strings.Repeat(".", 24+16-1))
	expect(t, "on its last move", g.Board().At(Cell{1, 1}), ItemTile)
	g.Step()
	expect(t, "after it", g.Board().At(Cell{1, 1}), FloorTile)
}

func TestRaisedWallsSealNothingAndSurpriseNobody(t *testing.T) {
	raised := 0
	for seed := range Seed(30) {
		r := twisted(WallsTwist)
		r.Grid, r.FoodGrowth = Size{10, 10}, 0
		g := begin(t, Setup{Rules: r, Seed: seed})
		s := g.Snake(0)
		for g.board.At(g.board.adjacent(s.Head(), Right)) != WallTile && g.Move() < 60 {
			if eat(g); !happened(g, RaisedWall) {
				continue
			}
			raised++
			wall := g.board.walls[len(g.board.walls)-1]
			run := g.board.room(s.Head(), Right, 4)
			ahead := run < 4 && wall == cellAt((int(s.Head().X)+run+1)%10, int(s.Head().Y))
			if ahead || g.board.apart(wall, s.Head()) <= 2 {
				t.Fatalf("seed %d: a wall at %v with the head at %v", seed, wall, s.Head())
			}
			expect(t, "cells within reach", g.board.reachable([]Start{{Cell: s.Head()}}).count, 100-len(g.board.walls))
		}
	}
	expect(t, "several walls in each game", raised > 30*5, true)
}

func TestPortalFoodLeadsToItsPartner(t *testing.T) {
	g := begin(t, Setup{Rules: twisted(PortalTwist)})
	expect(t, "foods", len(g.Items()), 2)
	serve(g, Cell{13, 8}, Cell{3, 3})
	pairFood(g)
	g.Step()
	expectBody(t, g.Snake(0), Cell{3, 3}, Cell{12, 8}, Cell{11, 8}, Cell{10, 8})
	expect(t, "reported", happened(g, Warped), true)
	expect(t, "score", g.Snake(0).Score(), 1)
	next := g.Items()
	expect(t, "a new pair is out", len(next) == 2 && next[0].Pair != 0 && next[0].Pair == next[1].Pair, true)
}

func TestTwinSwapsHeadAndTail(t *testing.T) {
	g := begin(t, Setup{Rules: twisted(TwinTwist)})
	starve(g, "u")
	eat(g)
	expectBody(t, g.Snake(0), Cell{11, 8}, Cell{12, 8}, Cell{12, 7}, Cell{12, 6})
	expect(t, "reported", happened(g, SwappedEnds), true)
	starve(g, "r")
	expectBody(t, g.Snake(0), Cell{10, 8}, Cell{11, 8}, Cell{12, 8}, Cell{12, 7})
}

func TestPoisonShrinksButNeverKills(t *testing.T) {
	for length, want := range map[int]int{8: 5, 2: 1, 1: 1} {
		r := twisted(PoisonTwist)
		r.Length = length
		g := begin(t, Setup{Rules: r})
		moveItem(g, PoisonItem, Cell{13, 8})
		g.Step()
		s := g.Snake(0)
		expect(t, "length and score", [2]int{s.Len(), s.Score()}, [2]int{want, 0})
		expect(t, "status", g.Status(), Playing)
		expect(t, "poisons out", len(itemsOf(g, PoisonItem)), 2)
	}
}

func TestPoisonMovesWhenFoodIsEaten(t *testing.T) {
	g := begin(t, Setup{Rules: twisted(PoisonTwist)})
	moveItem(g, PoisonItem, Cell{1, 1})
	g.put(g.food(Cell{13, 8}))
	g.Step()
	expect(t, "where the poison was", g.Board().At(Cell{1, 1}), FloorTile)
}

func TestWingedFoodFliesDiagonallyAndBounces(t *testing.T) {
	g := begin(t, Setup{Rules: twisted(WingedTwist)})
	serve(g, Cell{22, 2})
	g.items[0].flight = UpRight
	var path []Cell
	for range 3 * movesPerFlap {
		g.Step()
		path = append(path, g.Items()[0].Cell)
	}
	want := []Cell{{22, 2}, {22, 2}, {23, 1}, {23, 1}, {23, 1}, {22, 0}, {22, 0}, {22, 0}, {21, 1}}
	if !slices.Equal(path, want) {
		t.Errorf("it flew %v, want %v", path, want)
	}
}

func TestFogLimitsSightAndNothingElse(t *testing.T) {
	plain, foggy := begin(t, Setup{Rules: classic()}), begin(t, Setup{Rules: twisted(FogTwist)})
	expect(t, "sights", [2]int{plain.Sight(), foggy.Sight()}, [2]int{0, 5})
	eat(plain)
	eat(foggy)
	expect(t, "hash", foggy.Hash(), plain.Hash())
}

func TestAPeacefulSnakeWaitsForATurn(t *testing.T) {
	g := begin(t, drawn(twisted(PeacefulTwist),
		"*...",
		"..>#",
		"....",
		"...."))
	s := g.Snake(0)
	play(g, "...")
	expect(t, "moved", s.Moved(), false)
	expectBody(t, s, Cell{2, 1}, Cell{1, 1}, Cell{0, 1})
	play(g, "d")
	expect(t, "head", s.Head(), Cell{2, 2})
}

func TestAPeacefulSnakeGetsOutOfADeadEnd(t *testing.T) {
	g := begin(t, drawn(twisted(PeacefulTwist),
		"*###",
		"..>#",
		".###",
		"...."))
	play(g, "....")
	expectBody(t, g.Snake(0), Cell{1, 1})
	expect(t, "heading", g.Snake(0).Heading(), Left)
}

func TestSeveralFoodsAreKeptOut(t *testing.T) {
	r := classic()
	r.Food = 7
	g := begin(t, Setup{Rules: r})
	expect(t, "at first", len(g.Items()), 7)
	eat(g)
	expect(t, "after a meal", len(g.Items()), 7)
}

func TestParseTwists(t *testing.T) {
	for text, want := range map[string]Twists{"": 0, "none": 0, " Fog ,BONUS,,fog": FogTwist | BonusTwist, "twin walls": TwinTwist | WallsTwist} {
		if got, err := ParseTwists(text); got != want || err != nil {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
	if _, err := ParseTwists("fog,smog"); err == nil || !strings.Contains(err.Error(), `"smog" is not one of bonus, walls`) {
		t.Errorf("an unknown twist gives %v", err)
	}
}

func FuzzParseTwists(f *testing.F) {
	f.Add(AllTwists().String())
	f.Add(" Fog,,none")
	f.Fuzz(func(t *testing.T, text string) {
		set, _ := ParseTwists(text)
		if again, err := ParseTwists(set.String()); again != set || err != nil {
			t.Errorf("%q reads back as %q, %v", set, again, err)
		}
	})
}

func TestABonusIsWorthTwoFoodsOnItsLastMove(t *testing.T) {
	g := withBonusOut(t)
	moveItem(g, BonusItem, Cell{1, 1})
	play(g, strings.Repeat(".", 24+16-1))
	expect(t, "points", itemsOf(g, BonusItem)[0].Points, 2)
}

func TestNothingAppearsBesideAHeadAcrossAWrappingEdge(t *testing.T) {
	for edges, allowed := range map[Edges]bool{Wrap: false, Walls: true} {
		r := classic()
		r.Edges, r.Start.Y = edges, 0
		g := begin(t, Setup{Rules: r})
		expect(t, string(edges), g.clearOfHeads(Cell{12, 15}), allowed)
	}
}
