package sim

import "slices"

// Limits of a level's pieces.
const (
	MaxPieces = 256
	KeySets   = 3
)

// Piece is a thing that a level puts on the board, whatever the twists.
type Piece struct {
	Kind   ItemKind
	Cell   Cell
	Facing Heading // of an arrow
	Set    uint8   // which keys open which doors, below KeySets
}

// placed is all that the rules know of one kind of piece. Its row joins the step
// as a twist's does, in games whose level has the kind.
type placed struct {
	item Item // as it is put out
	flat bool // it is a mark on the floor
	row  twist
}

// placedTable has the exit last, which opens after all else has happened.
func placedTable() []placed {
	borrow := func(item Item, flat bool, t twist, h hooks) placed {
		item.Kind = t.item.kind
		return placed{item, flat, twist{item: t.item, traits: t.traits, hooks: h}}
	}
	return []placed{
		oneWayPiece(), boxPiece(), spotPiece(), doorPiece(), doorKeyPiece(),
		borrow(Item{Span: fuse, solid: true}, false, minesTwist(), hooks{after: burnFuses, deters: endsInBlast}),
		borrow(Item{}, true, bridgesTwist(), hooks{opens: isBridged}),
		borrow(Item{Growth: -poisonShrink}, false, poisonTwist(), hooks{}),
		exitPiece(),
	}
}

// Furnished reports whether a level, which may be nil, has pieces or warps.
func (l *Level) Furnished() bool { return l != nil && len(l.Pieces)+len(l.Warps) > 0 }

// Count is how many pieces of a kind the level has.
func (l *Level) Count(kind ItemKind) (n int) {
	for _, piece := range l.Pieces {
		if piece.Kind == kind {
			n++
		}
	}
	return n
}

// addRows adds the rows of a level's pieces to those of the twists, unless a twist has their kind.
func (l *Level) addRows(rows []twist) []twist {
	if !l.Furnished() {
		return rows
	}
	if len(l.Warps) > 0 {
		rows = append(rows, warpRow())
	}
	for _, p := range placedTable() {
		kind := p.item.Kind
		if l.Count(kind) == 0 || slices.ContainsFunc(rows, func(row twist) bool { return row.item.kind == kind }) {
			continue
		}
		at := len(rows)
		for p.row.steers && at > 0 && !rows[at-1].steers { // so that the others judge the move that is really made
			at--
		}
		rows = slices.Insert(rows, at, p.row)
	}
	return rows
}

// Item is the piece as it is when a game begins.
func (p Piece) Item() Item {
	kind, _ := placedOf(p.Kind)
	item := kind.item
	item.Cell, item.From, item.Target, item.Facing, item.Set = p.Cell, p.Cell, p.Cell, p.Facing, p.Set
	return item
}

func placedOf(kind ItemKind) (placed, bool) {
	for _, p := range placedTable() {
		if p.item.Kind == kind {
			return p, true
		}
	}
	return placed{}, false
}

func (g *Game) placePieces(starts []Start) {
	for _, piece := range g.setup.Level.Pieces {
		taken := slices.ContainsFunc(starts, func(s Start) bool { return s.Cell == piece.Cell })
		if kind, _ := placedOf(piece.Kind); kind.flat {
			g.mark(piece.Item())
		} else if !taken && g.board.isFree(piece.Cell) {
			g.put(piece.Item())
		}
	}
}

func (p Piece) valid() bool {
	_, known := placedOf(p.Kind)
	return known && p.Facing < headings && !p.Facing.diagonal() && p.Set < KeySets
}

// suitsFood keeps new food off a level's pieces, and out of their nooks.
func (g *Game) suitsFood(c Cell) bool {
	ways := 0
	for h := Right; h < headings; h += 2 {
		if to, open := g.board.Next(c, h); open && !g.blocked(to) {
			ways++
		}
	}
	return ways > 1 && !slices.ContainsFunc(g.marks, func(mark Item) bool { return mark.Cell == c })
}
