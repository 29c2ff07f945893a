package sim

import (
	"slices"
	"strings"
	"testing"
)

func classic() Rules { return Classic.Rules(Medium) }

func begin(t testing.TB, setup Setup) *Game {
	t.Helper()
	g, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// drawn makes a walled level of a picture: # is a wall, * food, a pair of
// digits a portal, and each arrow the start of a snake, in reading order.
func drawn(r Rules, rows ...string) Setup {
	level := &Level{Size: Size{len(rows[0]), len(rows)}}
	entries := map[rune]Cell{}
	for index, mark := range strings.Join(rows, "") {
		c := level.Size.Cell(index)
		switch entry, paired := entries[mark]; {
		case mark == '#':
			level.Walls = append(level.Walls, c)
		case mark == '*':
			level.Food = append(level.Food, c)
		case strings.ContainsRune(">v<^", mark):
			level.Starts = append(level.Starts, Start{Cell: c, Heading: Heading(2 * strings.IndexRune(">v<^", mark))})
		case paired:
			level.Portals = append(level.Portals, Portal{entry, c})
		case mark != '.':
			entries[mark] = c
		}
	}
	r.Grid, r.Edges = level.Size, Walls
	return Setup{Rules: r.WithSnakes(1, max(0, len(level.Starts)-1)), Level: level}
}

// press hands the first snake a turn for each of the letters u, d, l and r.
func press(g *Game, letters string) {
	for _, letter := range letters {
		g.Steer(0, Steer{First: Turn(strings.IndexRune(".udlr", letter))})
	}
}

// play makes a move for each letter; a dot goes straight on.
func play(g *Game, letters string) {
	for _, letter := range letters {
		press(g, string(letter))
		g.Step()
	}
}

// serve takes every item away, and puts food on the cells.
func serve(g *Game, cells ...Cell) {
	for len(g.items) > 0 {
		g.removeItem(0)
	}
	for _, c := range cells {
		g.put(g.food(c))
	}
}

// eat makes a move on which the first snake eats.
func eat(g *Game) {
	s := g.Snake(0)
	ahead, _ := g.board.Next(s.Head(), s.heading)
	serve(g, ahead)
	g.Step()
}

// starve makes moves with the only food out of the way, in the top left corner.
func starve(g *Game, letters string) {
	serve(g, Cell{0, 0})
	play(g, letters)
}

func cellsOf(s *Snake) (cells []Cell) {
	for i := range s.Len() {
		cells = append(cells, s.Segment(i).Cell)
	}
	return cells
}

func itemsOf(g *Game, kind ItemKind) []Item {
	return slices.DeleteFunc(slices.Clone(g.items), func(item Item) bool { return item.Kind != kind })
}

func happened(g *Game, kind EventKind) bool {
	return slices.ContainsFunc(g.Events(), func(e Event) bool { return e.Kind == kind })
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func expectBody(t testing.TB, s *Snake, want ...Cell) {
	t.Helper()
	if got := cellsOf(s); !slices.Equal(got, want) {
		t.Errorf("the body is %v, want %v", got, want)
	}
}
