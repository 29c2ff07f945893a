package sim

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func anySetup(t *rapid.T) Setup {
	r := rapid.SampledFrom(Modes()).Draw(t, "mode").Rules(Medium)
	r.Grid = Size{rapid.IntRange(4, 14).Draw(t, "w"), rapid.IntRange(4, 14).Draw(t, "h")}
	r.Length = rapid.IntRange(1, min(30, r.Grid.Area()-1)).Draw(t, "length")
	r.Food = rapid.IntRange(1, 5).Draw(t, "food")
	r.StrictTail = rapid.Bool().Draw(t, "strict")
	setup := Setup{Seed: Seed(rapid.Uint64().Draw(t, "seed")), Round: rapid.IntRange(0, 8).Draw(t, "round")}
	if r.Girth == 1 {
		r.Edges = rapid.SampledFrom([]Edges{Wrap, Walls}).Draw(t, "edges")
		r = r.WithSnakes(1, rapid.IntRange(0, min(MaxSnakes, r.Grid.H)-1).Draw(t, "bots"))
		if rapid.Bool().Draw(t, "level") {
			setup.Level = anyLevel(t, r.Grid)
		}
		if !r.Diagonals {
			r.Twists = AllTwists() & Twists(rapid.Uint32().Draw(t, "twists"))
		}
	}
	setup.Rules = r
	return setup
}

func anyLevel(t *rapid.T, size Size) *Level {
	indexes := rapid.SliceOfNDistinct(rapid.IntRange(0, size.Area()-1), 6, max(6, size.Area()/3), rapid.ID).Draw(t, "cells")
	cells := make([]Cell, len(indexes))
	for i, index := range indexes {
		cells[i] = size.Cell(index)
	}
	return &Level{
		Size: size, Starts: []Start{{Cell: cells[0], Roomy: true}}, Food: cells[1:2],
		Portals: []Portal{{cells[2], cells[3]}, {cells[4], cells[5]}}, Walls: cells[6:],
	}
}

// wander steers at random but avoids what is right ahead, so that games last.
func wander(g *Game, dice *random) {
	for seat := range g.Seats() {
		s := g.Snake(seat)
		for range 4 {
			turn := Turn(dice.below(7))
			if to, open := g.board.Next(s.Head(), g.Rules().After(s.heading, turn)); open && g.board.At(to) != BodyTile {
				g.Steer(seat, Steer{First: turn})
				break
			}
		}
	}
}

func forAnyGame(t *testing.T, check func(*rapid.T, *Game, *random)) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			setup := anySetup(t)
			if g, err := New(setup); err == nil {
				dice := random(setup.Seed)
				check(t, g, &dice)
			} else if setup.Level == nil {
				t.Fatal(err)
			}
		}
	})
}

func TestBoardAgreesWithSnakesAndItems(t *testing.T) {
	forAnyGame(t, func(t *rapid.T, g *Game, dice *random) {
		for g.status == Playing && g.move < 200 {
			checkBoard(t, g)
			wander(g, dice)
			g.Step()
		}
	})
}

type failer interface {
	Fatalf(format string, args ...any)
}

func checkBoard(t failer, g *Game) {
	want, stacked := make([]Tile, g.board.size.Area()), make([]uint16, len(g.board.stacked))
	claim := func(c Cell, tile Tile) {
		if index := g.board.size.Index(c); tile == BodyTile && want[index] == tile && g.traits.Crossing {
			stacked[index]++
		} else if want[index] == FloorTile {
			want[index] = tile
		} else {
			t.Fatalf("move %d: %v holds both %d and %d", g.move, c, want[index], tile)
		}
	}
	for _, c := range g.board.walls {
		claim(c, WallTile)
	}
	for _, p := range g.board.portals {
		claim(p.A, PortalTile)
		claim(p.B, PortalTile)
	}
	for _, w := range g.board.warps {
		for _, c := range w.Cells() {
			claim(c, PortalTile)
		}
	}
	var heads []Start
	for i := range g.snakes {
		s := &g.snakes[i]
		heads = append(heads, Start{Cell: s.Head()})
		for n := 0; s.Alive() && n < s.Len(); n++ {
			claim(s.Segment(n).Cell, BodyTile)
		}
		checkBody(t, g, s)
	}
	for _, item := range g.items {
		claim(item.Cell, ItemTile)
	}
	for index, tile := range want {
		if got := g.board.At(g.board.size.Cell(index)); got != tile || tile != FloorTile && g.board.free.has(index) {
			t.Fatalf("move %d: %v is %d, want %d", g.move, g.board.size.Cell(index), got, tile)
		}
	}
	if !slices.Equal(stacked, g.board.stacked) {
		t.Fatalf("move %d: the crossings are miscounted", g.move)
	}
	checkFood(t, g, heads)
}

// checkBody follows a body, unless it may have come by a way that is gone or that leads one way only.
func checkBody(t failer, g *Game, s *Snake) {
	twists := g.Rules().Twists
	untraceable := func(w Warp) bool { return w.Kind == ChanceWarp || w.Kind == OneWayWarp && twists.Has(TwinTwist) }
	if twists.Has(PortalTwist) || slices.ContainsFunc(g.board.warps, untraceable) {
		return
	}
	for n := 1; s.Alive() && n < s.Len(); n++ {
		if to, _ := g.board.Next(s.Segment(n).Cell, s.Segment(n-1).Heading); to != s.Segment(n-1).Cell {
			t.Fatalf("move %d: the body breaks at segment %d", g.move, n)
		}
	}
}

func checkFood(t failer, g *Game, heads []Start) {
	if g.countItems(FoodItem) == 0 && g.Rules().Restocks() {
		t.Fatalf("move %d: the game goes on without food", g.move)
	}
	if g.Rules().Diagonals || g.Rules().Girth > 1 || len(g.board.warps) > 0 {
		return
	}
	reachable := g.board.reachable(heads)
	for _, item := range g.items {
		if len(g.snakes) == 1 && !reachable.has(g.board.size.Index(item.Cell)) {
			t.Fatalf("move %d: no snake can get to %v", g.move, item.Cell)
		}
	}
}

func TestCloneAndTwinPlayTheSameGame(t *testing.T) {
	forAnyGame(t, func(t *rapid.T, g *Game, dice *random) {
		twin, _ := New(g.Setup())
		twinDice := *dice
		for g.status == Playing && g.move < 100 {
			if g.move%7 == 0 {
				abandoned := twin
				twin = twin.Clone()
				abandoned.Step()
			}
			wander(g, dice)
			wander(twin, &twinDice)
			g.Step()
			twin.Step()
			if g.Hash() != twin.Hash() || !slices.Equal(g.board.cells, twin.board.cells) {
				t.Fatalf("the games part at move %d", g.move)
			}
		}
	})
}

func TestNoSteerReversesASnakeOrLowersAScore(t *testing.T) {
	forAnyGame(t, func(t *rapid.T, g *Game, dice *random) {
		s := g.Snake(0)
		for g.status == Playing && g.move < 100 {
			came, score := s.Segment(0).Heading, s.score
			g.Steer(0, Steer{Turn(dice.below(7)), Turn(dice.below(7))})
			g.Step()
			if s.moved && s.heading == came.Opposite() || s.score < score {
				t.Fatalf("move %d: heading %v after %v, score %d after %d", g.move, s.heading, came, s.score, score)
			}
			if g.Rules().Twists.Has(PeacefulTwist) && !s.Alive() {
				t.Fatal("a peaceful snake died")
			}
		}
	})
}

func TestNthFreeCellIsInReadingOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		members := rapid.SliceOfDistinct(rapid.IntRange(0, 3*blockBits), rapid.ID).Draw(t, "members")
		set := newCellSet(3*blockBits + 1)
		for _, m := range members {
			set.add(m)
		}
		for n, want := range slices.Sorted(slices.Values(members)) {
			if got := set.nth(n); got != want {
				t.Fatalf("member %d is %d, want %d", n, got, want)
			}
		}
	})
}
