// Package solve finds the fewest moves that win a game of one snake.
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

	"snake/sim"
)

// MaxPositions is the usual limit of a search, which then takes up to 300 MB.
const MaxPositions = 4_000_000

// The ways in which a search can fail.
var (
	ErrNoSolution = errors.New("there is no solution")
	ErrGaveUp     = errors.New("gave up")
	ErrNotAlone   = errors.New("only a game of one snake, in classic or retro, can be solved")
)

// Progress is how far a search has come.
type Progress struct {
	Positions int
	Moves     int // no solution is as short as this
	Effort    Effort
}

// node is a position, by the way to it.
type node struct {
	parent int32
	turn   sim.Turn
}

// kept is how many games a search holds, however deep it goes.
const kept = 16

type search struct {
	root  *sim.Game
	nodes []node
	seen  map[uint64]struct{}
	// The last games on the way to the node last visited, by depth modulo kept. Nodes of
	// one depth are in the order of their ways, so the next shares most of them.
	way   [kept]int32
	games [kept]sim.Game
	trial sim.Game

	spent, perCopy Effort
}

// Shortest returns the turns of a shortest solution from where a game stands, each of
// which names its heading. It gives up at so many positions, or sooner where each is much
// work. It tells progress, unless nil, at every move of depth and every second or so.
func Shortest(ctx context.Context, from *sim.Game, limit int, progress func(Progress)) ([]sim.Turn, error) {
	switch r := from.Rules(); {
	case r.Snakes() > 1 || r.Diagonals || r.Girth > 1:
		return nil, ErrNotAlone
	case from.Status() == sim.Won:
		return nil, nil
	}
	s := &search{root: from.Clone(), nodes: []node{{}}, seen: map[uint64]struct{}{from.Position(): {}}, perCopy: copyEffort(from)}
	const tellEvery Effort = 1 << 20
	for depth, next := 0, 0; next < len(s.nodes); depth++ {
		for end, tellAt := len(s.nodes), s.spent; next < end; next++ {
			if progress != nil && s.spent >= tellAt {
				progress(Progress{len(s.nodes), depth, s.spent})
				tellAt = s.spent + tellEvery
			}
			if s.expand(int32(next), depth) {
				return s.turnsTo(len(s.nodes) - 1), nil
			}
			if len(s.nodes) >= limit || s.spent >= Effort(limit)*effortPerPosition {
				return nil, fmt.Errorf("%w after %d positions: any solution has more than %d moves", ErrGaveUp, min(limit, len(s.nodes)), depth)
			}
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	return nil, ErrNoSolution
}

// expand adds the new positions one move on from a node, and reports whether the last wins.
func (s *search) expand(at int32, depth int) (won bool) {
	game := s.visit(at, depth, kept-1)
	for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
		if !mayGo(game, turn) {
			continue
		}
		s.copy(&s.trial, game)
		if !s.try(&s.trial, turn) {
			continue
		}
		position := s.trial.Position()
		if _, known := s.seen[position]; !known {
			s.seen[position] = struct{}{}
			if s.nodes = append(s.nodes, node{at, turn}); s.trial.Status() == sim.Won {
				return true
			}
		}
	}
	return false
}

func (s *search) copy(to, from *sim.Game) {
	s.spent += s.perCopy
	to.CopyFrom(from)
}

func (s *search) try(game *sim.Game, turn sim.Turn) bool {
	s.spent += moveEffort(game)
	return game.Try(turn)
}

// mayGo spares the copy for a reversal or a wall.
func mayGo(game *sim.Game, turn sim.Turn) bool {
	snake := game.Snake(0)
	h := game.Rules().After(snake.Heading(), turn)
	_, open := game.Board().Next(snake.Head(), h)
	return open && sim.TurnTo(h) == turn
}

// visit returns the game at a node. It looks so many moves back for one to go on from,
// and failing that plays from the root.
func (s *search) visit(at int32, depth, back int) *sim.Game {
	game := &s.games[depth%kept]
	switch {
	case at == 0:
		return s.root
	case s.way[depth%kept] == at:
	case back > 0:
		s.copy(game, s.visit(s.nodes[at].parent, depth-1, back-1))
		s.try(game, s.nodes[at].turn)
	default:
		s.copy(game, s.root)
		for _, turn := range s.turnsTo(int(at)) {
			s.try(game, turn)
		}
	}
	s.way[depth%kept] = at
	return game
}

func (s *search) turnsTo(at int) (turns []sim.Turn) {
	for ; at > 0; at = int(s.nodes[at].parent) {
		turns = append(turns, s.nodes[at].turn)
	}
	slices.Reverse(turns)
	return turns
}
