package gravity

import (
	"math/bits"

	"snake/sim"
)

// thing is a snake or a block, by its place in the order of arriving: the snakes, and then the blocks.
type thing uint8

const (
	firstBlock thing = MaxSnakes
	things           = firstBlock + MaxBlocks
)

// thingSet has a bit for each thing.
type thingSet uint8

const allSnakes thingSet = 1<<firstBlock - 1

func (t thing) bit() thingSet { return 1 << t }

// first is the lowest thing of a set that is not empty.
func (s thingSet) first() thing { return thing(bits.TrailingZeros8(uint8(s))) }

// rest is the set without its first.
func (s thingSet) rest() thingSet { return s & (s - 1) }

// position is all that a move can change.
type position struct {
	bodies  [MaxSnakes][mostSegments]spot // head first
	lengths [MaxSnakes]uint8
	shifts  [things]spot // how far each thing has been carried from where its body or its shape says
	present thingSet
	food    uint32 // a bit for each that is left
}

// Game is a puzzle at one of its moves.
type Game struct {
	*terrain
	position
	moves int

	// These are only for the length of a move, so a copy need not take them.
	occupants []thingSet // by spot; all empty between moves
	earlier   position
	watch     func(StageKind)
}

// New begins a game. Its error is a *LevelError. The level must not change afterwards.
func New(l *Level) (*Game, error) {
	err := l.validate()
	if err != nil {
		return nil, err
	}
	g := &Game{terrain: newTerrain(l)}
	g.occupants, g.food = make([]thingSet, len(g.tiles)), 1<<len(l.Food)-1
	for i, body := range l.Snakes {
		g.lengths[i] = uint8(copy(g.bodies[i][:], g.spotsOf(body)))
		g.present |= thing(i).bit()
	}
	for i := range l.Blocks {
		g.present |= (firstBlock + thing(i)).bit()
	}
	g.stamp(g.present)
	loose := g.loose()
	g.stamp(g.present)
	if loose != 0 {
		return nil, &LevelError{Unsteady, g.cellOf(g.shape(loose.first())[0])}
	}
	return g, nil
}

// shape is the spots of a thing, less its shift.
func (g *Game) shape(t thing) []spot {
	if t < firstBlock {
		return g.bodies[t][:g.lengths[t]]
	}
	return g.shapes[t-firstBlock]
}

// Level is what the game began as.
func (g *Game) Level() *Level { return g.level }

// Moves counts those that were made.
func (g *Game) Moves() int { return g.moves }

// Won reports whether every snake has left.
func (g *Game) Won() bool { return g.present&allSnakes == 0 }

// Has reports whether a snake is on the map.
func (g *Game) Has(seat sim.Seat) bool { return seat < MaxSnakes && g.present&thing(seat).bit() != 0 }

// Length is that of a snake, even one that has left.
func (g *Game) Length(seat sim.Seat) int { return int(g.lengths[seat]) }

// HasFood reports whether one of the level's foods is still there.
func (g *Game) HasFood(index int) bool { return g.food>>index&1 == 1 }

// FoodLeft counts the foods. With none, the exit is open.
func (g *Game) FoodLeft() int { return bits.OnesCount32(g.food) }

// AppendBody adds a snake's cells, head first. One that has left has none.
func (g *Game) AppendBody(cells []sim.Cell, seat sim.Seat) []sim.Cell {
	return g.appendCells(cells, thing(seat))
}

// AppendBlock adds the cells of one of the level's blocks. One that is gone has none.
func (g *Game) AppendBlock(cells []sim.Cell, index int) []sim.Cell {
	return g.appendCells(cells, firstBlock+thing(index))
}

func (g *Game) appendCells(cells []sim.Cell, t thing) []sim.Cell {
	if g.present&t.bit() == 0 {
		return cells
	}
	for _, at := range g.shape(t) {
		cells = append(cells, g.cellOf(at+g.shifts[t]))
	}
	return cells
}

// Clone returns a game that plays on independently.
func (g *Game) Clone() *Game {
	twin := &Game{occupants: make([]thingSet, len(g.tiles))}
	twin.CopyFrom(g)
	return twin
}

// CopyFrom makes a game like another of the same level, and allocates nothing.
func (g *Game) CopyFrom(other *Game) {
	g.terrain, g.position, g.moves = other.terrain, other.position, other.moves
}

// Key digests the position, and is the same in every release. Where snakes could swap places with no effect, so it is if they do.
func (g *Game) Key() uint64 {
	sum := mix(uint64(g.food))
	for left := g.present; left != 0; left = left.rest() {
		t := left.first()
		own := uint64(t) + 1
		if t < firstBlock && g.portals == nil { // Only portals go by the snakes' order.
			own = 0
		}
		for _, at := range g.shape(t) {
			own = own*0x9e3779b97f4a7c15 + uint64(at+g.shifts[t])
		}
		sum += mix(own + 1<<40)
	}
	return sum
}

func mix(x uint64) uint64 {
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>32
}
