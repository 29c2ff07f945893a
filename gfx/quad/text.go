package quad

import (
	"math"
	"strings"
	"unicode/utf8"
)

// capHeight is the height of a capital in the Go fonts, in ems.
const capHeight = 0.72

// Font is a size in pixels and a weight.
type Font struct {
	Size float32
	Bold bool
}

func (f Font) key() faceKey { return faceKey{int16(min(maxFontSize, max(1, f.Size))), f.Bold} }

// Width measures a line of text.
func (b *Batch) Width(text string, f Font) (width float32) {
	for _, char := range text {
		width += b.atlas.glyph(glyphKey{char: char, face: f.key()}).advance
	}
	return width
}

// Text adds a line that begins at a point level with the middle of its
// capitals. A character that the font lacks is a box.
func (b *Batch) Text(text string, at Vec, f Font, c Colour) {
	face := f.key()
	size := float32(face.size)
	baseline := round(at.Y + size*capHeight/2)
	for _, char := range text {
		key, x := glyphKey{char: char, face: face}, round(at.X)
		if size < smallestOnePhase {
			x = float32(math.Floor(float64(at.X)))
			key.phase = uint8((at.X - x) * phases)
		}
		g := b.atlas.glyph(key)
		if g.missing {
			b.Outline(Rect{x + size*0.1, baseline - size*capHeight, size / 2, size * capHeight}.Snap(), 0, max(1, size/14), c)
		} else {
			q := upright(g.bounds.Shift(Vec{x, baseline}), 0, c)
			q.Texel, q.Feather = g.texel, 0
			b.add(q)
		}
		at.X += g.advance
	}
}

// Centred adds a line of text round a point.
func (b *Batch) Centred(text string, centre Vec, f Font, c Colour) {
	b.Text(text, Vec{centre.X - b.Width(text, f)/2, centre.Y}, f, c)
}

// Fit returns as much of the start of a text as fits in a width.
func (b *Batch) Fit(text string, f Font, width float32) string {
	for i, char := range text {
		if width -= b.atlas.glyph(glyphKey{char: char, face: f.key()}).advance; width < 0 {
			return text[:i]
		}
	}
	return text
}

// Wrap splits the first line off a text: at a line break, else after the last
// word that fits, else in the middle of a word.
func (b *Batch) Wrap(text string, f Font, width float32) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	fits := b.Fit(line, f, width)
	if len(fits) == len(line) {
		return line, rest
	}
	if space := strings.LastIndexByte(line[:len(fits)+1], ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	_, first := utf8.DecodeRuneInString(text)
	cut := max(first, len(fits))
	return text[:cut], text[cut:]
}
