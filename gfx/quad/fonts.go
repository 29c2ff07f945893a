package quad

import (
	"unicode/utf8"

	"snake/gfx/internal/typeset"
)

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

// shaped is nil for a line that is set letter by letter, in the built-in font.
func (b *Batch) shaped(text string, f Font) *typeset.Line {
	if b.Fonts == nil || b.builtIn(text, f) {
		return nil
	}
	return b.Fonts.setter.Set(text, f.key().weight)
}
