package quad

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/internal/typeset"
)

// capHeight is the height of a capital in the Go fonts, in ems.
const capHeight = 0.72

// Font is a size in pixels and a weight.
type Font struct {
	Size float32
	Bold bool
}

func (f Font) key() faceKey {
	key := faceKey{size: int16(mgl32.Clamp(f.Size, 1, maxFontSize))}
	if f.Bold {
		key.weight = typeset.Bold
	}
	return key
}

// em is the size at which text is really drawn.
func (f Font) em() float32 { return float32(f.key().size) }

// Width measures a line of text.
func (b *Batch) Width(text string, f Font) (width float32) {
	if line := b.shaped(text, f); line != nil {
		return line.Width * f.em()
	}
	for _, char := range text {
		width += b.atlas.glyph(glyphKey{char: char, face: f.key()}).advance
	}
	return width
}

// Text adds a line whose left end is at a point, level with the middle of its
// capitals. A character that no font has is a box.
func (b *Batch) Text(text string, at Vec, f Font, c Colour) {
	at.Y = round(at.Y + f.em()*capHeight/2)
	line := b.shaped(text, f)
	if line == nil {
		for _, char := range text {
			at.X += b.letter(glyphKey{char: char, face: f.key()}, at, c)
		}
		return
	}
	for _, g := range line.Glyphs {
		pen := at.Add(Vec{g.X * f.em(), round(g.Y * f.em())})
		if g.Face != nil {
			b.letter(glyphKey{system: g.Face, char: rune(g.ID(text)), face: f.key()}, pen, c)
		} else if !line.Waiting {
			b.missing(Vec{round(pen.X), pen.Y}, f.em(), c)
		}
	}
}

func (b *Batch) letter(key glyphKey, pen Vec, c Colour) (advance float32) {
	x := round(pen.X)
	if key.face.size < smallestOnePhase {
		x = float32(math.Floor(float64(pen.X)))
		key.phase = uint8((pen.X - x) * phases)
	}
	g := b.atlas.glyph(key)
	if g.missing {
		b.missing(Vec{x, pen.Y}, float32(key.face.size), c)
	} else {
		q := upright(g.bounds.Shift(Vec{x, pen.Y}), 0, c)
		q.Texel, q.Feather = g.texel, 0
		b.add(q)
	}
	return g.advance
}

func (b *Batch) missing(pen Vec, size float32, c Colour) {
	b.Outline(Rect{pen.X + size*0.1, pen.Y - size*capHeight, size / 2, size * capHeight}.Snap(), 0, max(1, size/14), c)
}

// Span is how far from a line's left end one letter begins and ends, given as offsets in
// bytes. In a script that runs leftward, it ends to the left of its start.
func (b *Batch) Span(text string, from, to int, f Font) (start, end float32) {
	if line := b.shaped(text, f); line != nil {
		start, end = line.Span(from, to)
		return start * f.em(), end * f.em()
	}
	return b.Width(text[:from], f), b.Width(text[:to], f)
}

// Centred adds a line of text round a point.
func (b *Batch) Centred(text string, centre Vec, f Font, c Colour) {
	b.Text(text, Vec{centre.X - b.Width(text, f)/2, centre.Y}, f, c)
}

// Fit returns as much of the start of a text as fits in a width.
func (b *Batch) Fit(text string, f Font, width float32) string {
	if line := b.shaped(text, f); line != nil {
		return text[:line.Fit(width/f.em())]
	}
	for i, char := range text {
		width -= b.atlas.glyph(glyphKey{char: char, face: f.key()}).advance
		if width < 0 {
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
	if shaped := b.shaped(line, f); shaped != nil {
		cut := shaped.Break(line, width/f.em())
		return strings.TrimRight(text[:cut], " "), text[cut:]
	}
	if space := strings.LastIndexByte(line[:len(fits)+1], ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	_, first := utf8.DecodeRuneInString(text)
	cut := max(first, len(fits))
	return text[:cut], text[cut:]
}

// SystemFonts draw what the built-in font lacks, joined and in the right direction. They are
// looked for only then, and in the background; until they are found, those letters are blank.
// Batches may share them on one goroutine.
type SystemFonts struct{ setter *typeset.Setter }

// NewSystemFonts prefers the letter forms of a language, such as "ja". It calls wake from any
// goroutine when text should be described again. It writes no file, and ignores the second
// argument, a folder for a cache, which is there for programs that pass one.
func NewSystemFonts(language, _ string, wake func()) *SystemFonts {
	return &SystemFonts{typeset.New(language, wake)}
}

// Looking reports whether some text is waiting for a font.
func (s *SystemFonts) Looking() bool { return s.setter.Looking() }

// CanDraw reports whether a text would have no boxes, and whether that is known yet.
func (b *Batch) CanDraw(text string, f Font) (can, known bool) {
	if line := b.shaped(text, f); line != nil {
		return !line.Incomplete, !line.Waiting
	}
	return b.builtIn(text, f), true
}

func (b *Batch) builtIn(text string, f Font) bool {
	for _, char := range text {
		if char >= utf8.RuneSelf && b.atlas.glyph(glyphKey{char: char, face: f.key()}).missing {
			return false
		}
	}
	return true
}

// shaped lays a line out in the system's fonts. It is nil if the built-in font has every letter.
func (b *Batch) shaped(text string, f Font) *typeset.Line {
	if b.Fonts == nil || b.builtIn(text, f) {
		return nil
	}
	return b.Fonts.setter.Set(text, f.key().weight)
}
