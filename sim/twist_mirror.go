package sim

import "slices"

// MirrorTwist gives each snake a double, half a turn round the centre, that makes
// the same turns. Where that place is taken, it starts at the next that is safe.
// With more than four snakes there are no seats for doubles.
const MirrorTwist Twists = 1 << 9

func mirrorTwist() twist {
	return twist{bit: MirrorTwist, name: "mirror", since: 2, steers: true, hooks: hooks{begin: addDoubles, aim: copyTurn, fed: growBoth, deters: endangersDouble}}
}

// makeWayForDouble moves a lone snake off the middle row of a walled board. There it would lie in
// its double's place, and a double that starts anywhere else keeps both from a part of the board.
func makeWayForDouble(r *Rules, starts []Start) {
	start := &starts[0]
	if len(starts) == 1 && r.Edges == Walls && start.Cell.Y == r.Grid.mirror(start.Cell).Y {
		start.Cell.Y++
	}
}

func addDoubles(g *Game) {
	const laid = 3 // segments; the rest grow in
	r := &g.setup.Rules
	for seat := Seat(0); int(seat) < r.Snakes() && 2*r.Snakes() <= MaxSnakes && g.roomFor(laid); seat++ {
		h, starts := g.snakes[seat].heading.Opposite(), make([]Start, len(g.snakes))
		for i := range starts {
			starts[i] = Start{Cell: g.snakes[i].Head(), Heading: g.snakes[i].heading}
		}
		if c, ok := g.placeDouble(g.board.size.mirror(starts[seat].Cell), h, starts); ok {
			g.addSnake(seat, g.layBody([]Segment{{c, h}}, min(laid, r.Length), starts), r.Length)
		}
	}
}

// placeDouble finds a start for a double. It prefers the mirrored cell, and then one in a row or column of its own.
func (g *Game) placeDouble(mirrored Cell, h Heading, others []Start) (Cell, bool) {
	size := g.board.size
	for _, ownLane := range [...]bool{true, false} {
		for i := range size.Area() {
			c := size.Cell((size.Index(mirrored) + i) % size.Area())
			shares := func(s Start) bool { return h.Delta().Y == 0 && s.Cell.Y == c.Y || h.Delta().X == 0 && s.Cell.X == c.X }
			if g.board.isFree(c) && (!ownLane || !slices.ContainsFunc(others, shares)) && g.suitsDouble(c, h) && (i == 0 || g.clearOfHeads(c)) {
				return c, true
			}
		}
	}
	return Cell{}, false
}

// suitsDouble reports whether a snake on c has a few clear moves ahead, and is not in the way of another.
func (g *Game) suitsDouble(c Cell, h Heading) bool {
	const run = 3
	at := c
	for range run {
		var open bool
		at, open = g.board.Next(at, h)
		if !open || g.board.At(at) == BodyTile {
			return false
		}
		for i := range g.snakes {
			if next, _ := g.board.Next(g.snakes[i].Head(), g.snakes[i].heading); next == c || next == at {
				return false
			}
		}
	}
	return true
}

// copyTurn makes a double turn as its owner does. It cannot copy the heading, which the twin twist may have reversed.
func copyTurn(g *Game, s *Snake, p *plan) {
	if owner := &g.snakes[s.owner]; owner != s {
		s.heading = owner.heading.Rotate(rotationOf(s, owner))
		g.aim(s, p)
	}
}

func growBoth(g *Game, eater *Snake, meal Item) {
	for i := range g.snakes {
		if s := &g.snakes[i]; s != eater && s.owner == eater.owner {
			s.growth += meal.Growth
		}
	}
}

// rotationOf is how far a double is turned from its owner, in eighths.
func rotationOf(double, owner *Snake) int {
	return int(double.Segment(0).Heading.Rotate(-int(owner.Segment(0).Heading)))
}

func endangersDouble(g *Game, s *Snake, step Step) bool {
	for i := g.setup.Rules.Snakes(); i < len(g.snakes); i++ {
		double := &g.snakes[i]
		if double.owner != s.seat {
			continue
		}
		from, h := g.reflect(step.From, s, double), step.Heading.Rotate(rotationOf(double, s))
		if !g.board.size.Contains(from) {
			return false
		}
		to, open := g.board.Next(from, h)
		bites := g.board.At(to) == BodyTile && step.Moves < double.Len() && !g.Crossable(double.seat, to)
		return !open || bites || to == step.To || to == step.From || g.Deters(double.seat, Step{from, to, h, step.Moves})
	}
	return false
}

// reflect is where a double will be when its owner is on c.
func (g *Game) reflect(c Cell, owner, double *Snake) Cell {
	x, y := int(c.X-owner.Head().X), int(c.Y-owner.Head().Y)
	for range rotationOf(double, owner) / 2 {
		x, y = -y, x
	}
	x, y = x+int(double.Head().X), y+int(double.Head().Y)
	size := g.board.size
	if g.board.wraps {
		x, y = (x%size.W+size.W)%size.W, (y%size.H+size.H)%size.H
	}
	return cellAt(x, y)
}
