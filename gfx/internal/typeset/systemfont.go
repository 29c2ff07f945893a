package typeset

import (
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// systemFont is one font of an installed file. A whole font may take tens of megabytes,
// so it is read only once its table of characters has one that is wanted.
type systemFont struct {
	design
	path  string
	index int // within a collection

	characters font.Cmap  // nil until read
	whole      *font.Font // likewise
	damaged    bool
}

// drawing returns the font if it can draw a character, and else nil.
func (s *systemFont) drawing(char rune) *font.Font {
	defer func() { _ = recover() }() // A damaged glyph costs only its own letter.
	if !s.lists(char) {
		return nil
	}
	if s.whole == nil {
		s.read(func(loader *opentype.Loader) { s.whole, _ = font.NewFont(loader) })
		s.damaged = s.whole == nil
	}
	if s.damaged || !draws(font.NewFace(s.whole), char) {
		return nil
	}
	return s.whole
}

func (s *systemFont) lists(char rune) bool {
	if s.characters == nil && !s.damaged {
		s.read(func(loader *opentype.Loader) { s.characters = charactersOf(loader) })
		s.damaged = s.characters == nil
	}
	if s.damaged {
		return false
	}
	_, listed := s.characters.Lookup(char)
	return listed
}

func (s *systemFont) read(use func(*opentype.Loader)) {
	readFontFile(s.path, func(loaders []*opentype.Loader) {
		if s.index < len(loaders) { // The file may have been replaced.
			use(loaders[s.index])
		}
	})
}

// charactersOf is nil for a damaged font.
func charactersOf(loader *opentype.Loader) font.Cmap {
	encodings, _, err := tables.ParseCmap(table(loader, "cmap"))
	if err != nil {
		return nil
	}
	characters, _, _ := font.ProcessCmap(encodings, tables.FPNone)
	return characters
}
