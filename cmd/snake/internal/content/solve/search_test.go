package solve

import (
	"strings"
	"testing"
)

// jugs is a puzzle with no snake in it: to measure four litres with jugs of three and five.
type jugs struct{ small, large int }

func (*jugs) AppendMoves(moves []string) []string      { return append(moves, "fill", "pour", "empty") }
func (j *jugs) Key() uint64                            { return uint64(j.small*10 + j.large) }
func (j *jugs) Won() bool                              { return j.large == 4 }
func (*jugs) Effort() (Effort, Effort)                 { return 1, 1 }
func (j *jugs) CopyInto(Puzzle[string]) Puzzle[string] { return new(*j) }

func (j *jugs) Try(move string) bool {
	switch poured := min(j.large, 3-j.small); {
	case move == "fill":
		j.large = 5
	case move == "pour" && poured > 0:
		j.small, j.large = j.small+poured, j.large-poured
	case move == "empty":
		j.small = 0
	default:
		return false
	}
	return true
}

func TestTheSearchSolvesAPuzzleOfAnyKind(t *testing.T) {
	moves, err := Search[string](t.Context(), &jugs{}, 100, func(Progress) {})
	if got := strings.Join(moves, " "); err != nil || got != "fill pour empty pour fill pour" {
		t.Errorf("it finds %q, %v", got, err)
	}
}
