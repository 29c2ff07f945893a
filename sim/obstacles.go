package sim

// scatterObstacles puts short bars on an open board. They come in mirrored
// pairs, to be fair in versus, and touch nothing, so that none seals a cell off.
func (g *Game) scatterObstacles(starts []Start) {
	size := g.board.size
	for range size.Area() * g.setup.Rules.Obstacles / 2000 {
		c := size.Cell(g.random.below(size.Area()))
		along := Heading(g.random.below(headings / 2))
		var bar, mirrored []Cell
		for range 2 + g.random.below(3) {
			bar, mirrored = append(bar, c), append(mirrored, size.mirror(c))
			c = c.Step(along)
		}
		g.raiseBar(bar, starts)
		g.raiseBar(mirrored, starts)
	}
}

func (g *Game) raiseBar(bar []Cell, starts []Start) {
	for _, c := range bar {
		if !g.board.isFree(c) || !g.board.clearOfWalls(c) || nearRunway(c, starts) {
			return
		}
	}
	for _, c := range bar {
		g.board.raiseWall(c)
	}
}

// nearRunway reports whether c is close to the first moves of any snake.
func nearRunway(c Cell, starts []Start) bool {
	const runway, clearance = 16, 2
	for _, start := range starts {
		ahead := start.Cell
		for range runway {
			if ahead.Distance(c) <= clearance {
				return true
			}
			ahead = ahead.Step(start.Heading)
		}
	}
	return false
}

// clearOfWalls reports whether a snake could go all the way round c, so that a wall there would cut nothing off.
func (b *Board) clearOfWalls(c Cell) bool {
	for h := range Heading(headings) {
		if tile := b.At(b.adjacent(c, h)); tile == WallTile || tile == PortalTile {
			return false
		}
	}
	return true
}
