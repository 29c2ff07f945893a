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

// placed is all that the rules know of one kind of piece. Its hooks run in every game whose level has that kind.
type placed struct {
	item Item // as it is put out
	flat bool // it is a mark on the floor
	row  twist
}

// placedTable lists the pieces in the order in which their hooks run. The exit is last, so that it opens after all else.
func placedTable() []placed {
	return []placed{
		{item: Item{Kind: OneWayItem}, flat: true, row: twist{item: itemName{OneWayItem, "one-way"}, steers: true, hooks: hooks{aim: obeyOneWay, deters: defiesOneWay}}},
		{item: Item{Kind: BoxItem}, row: twist{
			item: itemName{BoxItem, "box"}, traits: Traits{Restless: true},
			hooks: hooks{aim: crashIntoStuckBox, took: pushBox, after: aimBoxes, deters: spoilsBox},
		}},
		{item: Item{Kind: SpotItem}, flat: true, row: twist{item: itemName{SpotItem, "spot"}}},
		{item: Item{Kind: DoorItem, solid: true}, row: twist{item: itemName{DoorItem, "door"}, traits: Traits{Hazardous: true}}},
		{item: Item{Kind: DoorKeyItem}, row: twist{item: itemName{DoorKeyItem, "key"}, hooks: hooks{took: openDoors}}},
		{item: Item{Kind: MineItem, Span: fuse, solid: true}, row: minesTwist().only(hooks{after: burnFuses, deters: endsInBlast})},
		{item: Item{Kind: BridgeItem}, flat: true, row: bridgesTwist().only(hooks{opens: isBridged})},
		{item: Item{Kind: PoisonItem, Growth: -poisonShrink}, row: poisonTwist().only(hooks{})},
		{item: Item{Kind: ExitItem, solid: true}, row: twist{item: itemName{ExitItem, "exit"}, hooks: hooks{aim: barRival, after: openExits, deters: barsRival}}},
	}
}

// only is a twist's piece with some of its hooks, so that a level can have the piece without the twist.
func (t twist) only(h hooks) twist { return twist{item: t.item, traits: t.traits, hooks: h} }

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

// addRows adds the hooks of a level's pieces to those of the twists. It skips a piece that a twist already handles.
func (l *Level) addRows(rows []twist) []twist {
	if !l.Furnished() {
		return rows
	}
	if len(l.Warps) > 0 {
		rows = append(rows, twist{traits: Traits{Burrowing: true}, hooks: hooks{after: pickLanding}})
	}
	for _, p := range placedTable() {
		kind := p.item.Kind
		if l.Count(kind) == 0 || slices.ContainsFunc(rows, func(row twist) bool { return row.item.kind == kind }) {
			continue
		}
		at := len(rows)
		for p.row.steers && at > 0 && !rows[at-1].steers { // It steers first, so that the others judge the real move.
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

// suitsFood reports whether a cell has no mark on it and at least two ways out.
func (g *Game) suitsFood(c Cell) bool {
	ways := 0
	for h := Right; h < headings; h += 2 {
		if to, open := g.board.Next(c, h); open && !g.blocked(to) {
			ways++
		}
	}
	return ways > 1 && !slices.ContainsFunc(g.marks, func(mark Item) bool { return mark.Cell == c })
}
