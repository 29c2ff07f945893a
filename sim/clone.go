package sim

import "slices"

// Clone returns a game that plays on independently.
func (g *Game) Clone() *Game {
	twin := new(Game)
	twin.CopyFrom(g)
	return twin
}

// CopyFrom makes a game, which may be the zero value, a clone of another. It reuses its memory.
func (g *Game) CopyFrom(other *Game) {
	if g == other {
		return
	}
	board, snakes, items, marks, events, states := g.board, g.snakes, g.items, g.marks, g.events, g.states
	survey := g.survey
	if g.board.size != other.board.size {
		survey = nil
	}
	*g = *other
	g.survey = survey
	g.items, g.marks, g.events = append(items[:0], g.items...), append(marks[:0], g.marks...), append(events[:0], g.events...)
	g.board.moveInto(&board)

	var rings [MaxSnakes][]link
	for i := range snakes {
		rings[i] = snakes[i].body.ring
	}
	g.snakes = append(snakes[:0], g.snakes...)
	for i := range g.snakes {
		g.snakes[i].body.ring = append(rings[i][:0], g.snakes[i].body.ring...)
	}
	g.states = states[:0]
	for _, s := range other.states {
		g.states = append(g.states, s.clone())
	}
}

// moveInto gives a copied board lists of its own, in the memory of a spare board.
func (b *Board) moveInto(spare *Board) {
	b.cells = append(spare.cells[:0], b.cells...)
	b.free.words, b.free.blocks = append(spare.free.words[:0], b.free.words...), append(spare.free.blocks[:0], b.free.blocks...)
	if b.stacked != nil {
		b.stacked = append(spare.stacked[:0], b.stacked...)
	}
	b.unbuilt = append(spare.unbuilt[:0], b.unbuilt...)
	b.walls = slices.Clip(b.walls) // shared until either raises one
}
