package sim

import "slices"

// WallsTwist raises a wall with each bite, if there is a place where it seals
// nothing off and surprises nobody.
const WallsTwist Twists = 1 << 1

func wallsTwist() twist {
	return twist{
		bit: WallsTwist, name: "walls", since: 1, traits: Traits{Building: true},
		hooks: hooks{begin: reserveWalls, fed: raiseWall},
	}
}

func raiseWall(g *Game, s *Snake, _ Item) {
	if g.board.free.count <= g.stock {
		return
	}
	if c, ok := g.suitableCell((*Game).fitsPiece); ok {
		g.board.raiseWall(c)
		g.report(Event{Kind: RaisedWall, Seat: s.seat, Cell: c})
	}
}

// reserveWalls makes room for all that can be raised, so that no move allocates.
func reserveWalls(g *Game) { g.board.walls = slices.Grow(g.board.walls, g.board.size.Area()/4) }
