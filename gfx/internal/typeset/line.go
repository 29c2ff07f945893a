package typeset

import (
	"strings"

	"github.com/go-text/typesetting/font"
)

// Line is shaped text. Lengths are in ems, and places in the text are in bytes.
type Line struct {
	Glyphs     []Glyph // from left to right
	Width      float32
	Incomplete bool // some glyph has no face
	Waiting    bool // and one may yet be found

	clusters []cluster // in the order of the text
	breaks   []int
}

// Glyph is placed from the left end of the baseline.
type Glyph struct {
	Face *font.Face
	X, Y float32

	id    font.GID
	from  int
	digit bool
}

// cluster is some characters that are drawn as one.
type cluster struct {
	from, to int
	x, width float32
	leftward bool
}

// ID is the glyph in its face, for the text that was set.
func (g *Glyph) ID(text string) font.GID {
	if !g.digit {
		return g.id
	}
	id, _ := g.Face.NominalGlyph(rune(text[g.from]))
	return id
}

// Fit is the length of the longest start of the text that fits in a width.
func (l *Line) Fit(width float32) (length int) {
	for _, c := range l.clusters {
		width -= c.width
		if width < -1e-4 {
			break
		}
		length = c.to
	}
	return length
}

// Break is where to end a line that is too wide: at the last place that allows it, or
// else after all that fits, and one letter at least.
func (l *Line) Break(text string, width float32) int {
	fits := l.Fit(width)
	for i := len(l.breaks) - 1; i >= 0; i-- {
		if len(strings.TrimRight(text[:l.breaks[i]], " ")) <= fits {
			return l.breaks[i]
		}
	}
	return max(fits, l.clusters[0].to)
}

// Span is where the characters between two places are drawn, from the edge at which they
// begin. It is for one letter, since several may lie apart.
func (l *Line) Span(from, to int) (start, end float32) {
	for _, c := range l.clusters {
		if from >= c.from && from < c.to {
			start = c.at(from)
		}
		if to > c.from && to <= c.to {
			end = c.at(to)
		}
	}
	return start, end
}

func (c *cluster) at(place int) float32 {
	share := float32(place-c.from) / float32(c.to-c.from)
	if c.leftward {
		share = 1 - share
	}
	return c.x + c.width*share
}
