// Package solve finds the fewest moves that win a puzzle of any kind.
//
// It searches breadth first, and keeps of each position only a digest and the move
// that led to it. So two positions could be taken for one, with a chance of less
// than one in a million at the limit.
package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// MaxPositions is the usual limit of a search, which then takes up to 300 MB.
const MaxPositions = 4_000_000

// The ways in which a search can fail.
var (
	ErrNoSolution = errors.New("there is no solution")
	ErrGaveUp     = errors.New("gave up")
)

// Puzzle is a position that can be searched from.
type Puzzle[Move any] interface {
	// AppendMoves adds those that are worth trying.
	AppendMoves([]Move) []Move
	// Try reports whether a move is allowed. After one that is not, the position is of no more use.
	Try(Move) bool
	// CopyInto reuses the memory of a spare position, which may be nil, and returns the copy.
	CopyInto(spare Puzzle[Move]) Puzzle[Move]
	// Key is the same for positions whose futures are.
	Key() uint64
	Won() bool
	Effort() (ofMove, ofCopy Effort)
}

// Effort is work done, in moves on a small board. It is counted and not timed,
// so that a search gives up at the same point on every machine.
type Effort int

// effortPerPosition is what a search may spend for each position that it may keep. A small puzzle needs about half.
const effortPerPosition Effort = 10

// Progress is how far a search has come.
type Progress struct {
	Positions int
	Moves     int // no solution is as short as this
	Effort    Effort
}

// node is a position, by the way to it.
type node[Move any] struct {
	parent int32
	move   Move
}

// kept is how many positions a search holds whole, however deep it goes.
const kept = 16

type search[Move any] struct {
	root  Puzzle[Move]
	nodes []node[Move]
	seen  map[uint64]struct{}
	spent Effort

	// recent has some of the keys last seen. Most repeats are among them, and it fits the processor's cache where seen does not.
	recent [1 << 14]uint64

	// The last positions on the way to the node last visited, by depth modulo kept. Nodes of
	// one depth are in the order of their ways, so the next shares most of them.
	way       [kept]int32
	positions [kept]Puzzle[Move]
	trial     Puzzle[Move]
	moves     []Move
}

// Search returns a shortest solution. It gives up at so many positions, or sooner where each is
// much work. It tells progress, unless nil, at every move of depth and every second or so.
func Search[Move any](ctx context.Context, from Puzzle[Move], limit int, progress func(Progress)) ([]Move, error) {
	return (&search[Move]{seen: map[uint64]struct{}{}}).run(ctx, from, limit, progress)
}

// run takes the positions that an earlier run has seen for lost, which they are if that found no solution.
func (s *search[Move]) run(ctx context.Context, from Puzzle[Move], limit int, progress func(Progress)) ([]Move, error) {
	const tellEvery Effort = 1 << 20
	if from.Won() {
		return nil, nil
	}
	if _, lost := s.seen[from.Key()]; lost {
		return nil, ErrNoSolution
	}
	s.root, s.nodes, s.way, s.seen[from.Key()] = from, append(s.nodes[:0], node[Move]{}), [kept]int32{}, struct{}{}
	for depth, next := 0, 0; next < len(s.nodes); depth++ {
		for end, tellAt := len(s.nodes), s.spent; next < end; next++ {
			if progress != nil && s.spent >= tellAt {
				progress(Progress{len(s.nodes), depth, s.spent})
				tellAt = s.spent + tellEvery
			}
			won := s.expand(int32(next), depth)
			switch {
			case won:
				return s.movesTo(len(s.nodes) - 1), nil
			case len(s.seen) >= limit || s.spent >= Effort(limit)*effortPerPosition:
				return nil, fmt.Errorf("%w after %d positions: any solution has more than %d moves", ErrGaveUp, min(limit, len(s.seen)), depth)
			case ctx.Err() != nil:
				return nil, ctx.Err()
			}
		}
	}
	return nil, ErrNoSolution
}

// expand adds the new positions one move on from a node, and reports whether the last wins.
func (s *search[Move]) expand(at int32, depth int) (won bool) {
	from := s.visit(at, depth, kept-1)
	s.moves = from.AppendMoves(s.moves[:0])
	for _, move := range s.moves {
		if !s.play(&s.trial, from, move) {
			continue
		}
		if !s.isNew(s.trial.Key()) {
			continue
		}
		s.nodes = append(s.nodes, node[Move]{at, move})
		if s.trial.Won() {
			return true
		}
	}
	return false
}

// isNew notes a key as seen, and reports whether it was not before.
func (s *search[Move]) isNew(key uint64) bool {
	slot := &s.recent[key%uint64(len(s.recent))]
	if *slot == key && key != 0 {
		return false
	}
	before := len(s.seen)
	*slot, s.seen[key] = key, struct{}{}
	return len(s.seen) > before
}

// play makes some moves on a copy of a position, and reports whether the last was allowed.
func (s *search[Move]) play(into *Puzzle[Move], from Puzzle[Move], moves ...Move) (allowed bool) {
	ofMove, ofCopy := from.Effort()
	s.spent += ofCopy + ofMove*Effort(len(moves))
	*into = from.CopyInto(*into)
	for _, move := range moves {
		allowed = (*into).Try(move)
	}
	return allowed
}

// visit returns the position at a node. It looks so many moves back for one to go on from,
// and failing that plays from the root.
func (s *search[Move]) visit(at int32, depth, back int) Puzzle[Move] {
	position := &s.positions[depth%kept]
	switch {
	case at == 0:
		return s.root
	case s.way[depth%kept] == at:
	case back > 0:
		s.play(position, s.visit(s.nodes[at].parent, depth-1, back-1), s.nodes[at].move)
	default:
		s.play(position, s.root, s.movesTo(int(at))...)
	}
	s.way[depth%kept] = at
	return *position
}

func (s *search[Move]) movesTo(at int) (moves []Move) {
	for ; at > 0; at = int(s.nodes[at].parent) {
		moves = append(moves, s.nodes[at].move)
	}
	slices.Reverse(moves)
	return moves
}
