package draft

import (
	"iter"
	"strings"

	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

// Mirror is the ways in which a drawing is mirrored.
type Mirror uint8

// The ways, which may be combined.
const (
	Across Mirror = 1 << iota // left and right
	Down                      // top and bottom
	Both   = Across | Down
)

type image struct {
	cell sim.Cell
	mark level.Mark
}

// images gives a cell and each other that it is mirrored onto, with what points turned round.
func (m Mirror) images(c sim.Cell, mark level.Mark, size sim.Size) iter.Seq[image] {
	return func(yield func(image) bool) {
		far := sim.Cell{X: int16(size.W-1) - c.X, Y: int16(size.H-1) - c.Y}
		for ways := range Both + 1 {
			if ways&^m != 0 || ways&Across != 0 && far.X == c.X || ways&Down != 0 && far.Y == c.Y {
				continue
			}
			next := image{c, mark}
			if ways&Across != 0 {
				next.cell.X, next.mark = far.X, opposite(next.mark, "<>()")
			}
			if ways&Down != 0 {
				next.cell.Y, next.mark = far.Y, opposite(next.mark, "^v',")
			}
			if !yield(next) {
				return
			}
		}
	}
}

func opposite(mark level.Mark, pairs string) level.Mark {
	if i := strings.IndexRune(pairs, rune(mark)); i >= 0 {
		return level.Mark(pairs[i^1])
	}
	return mark
}
