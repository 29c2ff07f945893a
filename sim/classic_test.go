package sim

import (
	"testing"
	"time"
)

func TestClassicOpening(t *testing.T) {
	g := begin(t, Setup{Rules: classic()})
	expect(t, "size", g.Board().Size(), Size{24, 16})
	expect(t, "time of a move", g.MoveTime(), time.Second/8)
	expect(t, "foods", len(g.Items()), 1)
	expect(t, "heading", g.Snake(0).Heading(), Right)
	expectBody(t, g.Snake(0), Cell{12, 8}, Cell{11, 8}, Cell{10, 8})
}

func TestFoodGivesAPointAndASegmentAtOnce(t *testing.T) {
	g := begin(t, Setup{Rules: classic()})
	eat(g)
	expect(t, "score", g.Snake(0).Score(), 1)
	expect(t, "reported", happened(g, Ate), true)
	expect(t, "foods", len(g.Items()), 1)
	expectBody(t, g.Snake(0), Cell{13, 8}, Cell{12, 8}, Cell{11, 8}, Cell{10, 8})
	starve(g, ".")
	expect(t, "length a move later", g.Snake(0).Len(), 4)
}

func TestEdgesWrapOrKill(t *testing.T) {
	for _, c := range []struct {
		moves           string
		wrapped, beyond Cell
	}{
		{"............", Cell{0, 8}, Cell{24, 8}},
		{"u........", Cell{12, 15}, Cell{12, -1}},
		{"d.......", Cell{12, 0}, Cell{12, 16}},
		{"ul............", Cell{23, 7}, Cell{-1, 7}},
	} {
		r := classic()
		g := begin(t, Setup{Rules: r})
		starve(g, c.moves)
		expect(t, "head", g.Snake(0).Head(), c.wrapped)

		r.Edges = Walls
		g = begin(t, Setup{Rules: r})
		starve(g, c.moves)
		expect(t, "crash", g.Snake(0).Crash(), Crash{HitEdge, c.beyond})
	}
}

func TestABiteEndsTheGameForGood(t *testing.T) {
	r := classic()
	r.Length = 5
	g := begin(t, Setup{Rules: r})
	starve(g, "uld")
	expect(t, "status", g.Status(), Over)
	expect(t, "crash", g.Snake(0).Crash(), Crash{BitItself, Cell{11, 8}})
	expect(t, "reported", happened(g, Crashed), true)
	end := g.Hash()
	play(g, "l.")
	expect(t, "hash after further moves", g.Hash(), end)
}

func TestFourSegmentsCircleASquare(t *testing.T) {
	for _, c := range []struct {
		name   string
		strict bool
		growth int
		want   Status
	}{
		{"plain", false, 0, Playing},
		{"strict tail", true, 0, Over},
		{"growing", false, 1, Over},
	} {
		r := classic()
		r.Length, r.StrictTail = 4, c.strict
		g := begin(t, Setup{Rules: r})
		starve(g, "ul")
		g.Snake(0).growth = c.growth
		play(g, "druldruldr")
		expect(t, c.name, g.Status(), c.want)
	}
}

func TestFoodGoesToTheOneFreeCell(t *testing.T) {
	r := classic()
	r.Grid, r.Length = Size{4, 4}, 15
	for seed := range Seed(200) {
		g := begin(t, Setup{Rules: r, Seed: seed})
		expect(t, "food", g.Items()[0].Cell, Cell{3, 0})
	}
}

// tour is the turn that keeps a snake on a cycle through every cell of a
// wrapping square board: along each row, and down into the next.
func tour(g *Game) Steer {
	if head := g.snakes[0].Head(); int(head.X+head.Y) == g.board.size.W-1 {
		return Steer{First: TurnDown}
	}
	return Steer{First: TurnRight}
}

func TestFillingTheBoardWins(t *testing.T) {
	for seed := range Seed(20) {
		r := classic()
		r.Grid, r.Length, r.Food = Size{6, 6}, 1, 1+int(seed)%5
		g := begin(t, Setup{Rules: r, Seed: seed})
		for g.Status() == Playing && g.Move() < 36*36 {
			g.Steer(0, tour(g))
			g.Step()
		}
		expect(t, "status", g.Status(), Won)
		expect(t, "length and score", [2]int{g.Snake(0).Len(), g.Snake(0).Score()}, [2]int{36, 35})
	}
}

func TestAGoalWins(t *testing.T) {
	r := classic()
	r.Goal = 2
	g := begin(t, Setup{Rules: r})
	eat(g)
	expect(t, "after one food", g.Status(), Playing)
	eat(g)
	expect(t, "after two", g.Status(), Won)
}

func TestFoodFallsEvenlyOnFreeCells(t *testing.T) {
	const each = 200
	r := classic()
	r.Grid = Size{4, 4}
	counts := map[Cell]int{}
	for seed := range Seed(13 * each) {
		counts[begin(t, Setup{Rules: r, Seed: seed}).Items()[0].Cell]++
	}
	expect(t, "cells that got food", len(counts), 13)
	for c, n := range counts {
		if abs(n-each) > each/4 {
			t.Errorf("%v got food %d times, want about %d", c, n, each)
		}
	}
}

func TestABodyOutgrowsItsRing(t *testing.T) {
	for _, reversed := range []bool{false, true} {
		b := newBody(1, 4096)
		if b.push(Segment{}); reversed {
			b.reverse()
		}
		length := 3 * len(b.ring)
		for i := 1; i < length; i++ {
			b.push(Segment{Cell: cellAt(i, 0)})
		}
		for i := range length {
			if got := b.at(i).Cell; got != cellAt(length-1-i, 0) {
				t.Fatalf("reversed %v: segment %d is %v", reversed, i, got)
			}
		}
	}
}
