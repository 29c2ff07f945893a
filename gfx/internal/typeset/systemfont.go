package typeset

import (
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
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

// systemFolders are where this system keeps its fonts.
func systemFolders() []string {
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // With no folder there is no font.
	return folders
}

// installedIn lists the fonts under some folders, and passes over whatever cannot be read.
// The index of fontscan will not do: one unreadable file, or a cache that it cannot write, empties it.
func installedIn(folders []string) (fonts []*systemFont) {
	for _, folder := range folders {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
			fonts = append(fonts, fontsOfFile(filepath.Join(folder, name))...)
			return nil
		})
	}
	return fonts
}

func fontsOfFile(path string) (fonts []*systemFont) {
	readFontFile(path, func(loaders []*opentype.Loader) {
		for index, loader := range loaders {
			if hasOutlines(loader) {
				fonts = append(fonts, &systemFont{path: path, index: index, design: designOf(loader)})
			}
		}
	})
	return fonts
}

// readFontFile calls use with the fonts of a file while it is open. It ignores a file that is not a font.
func readFontFile(path string, use func([]*opentype.Loader)) {
	defer func() { _ = recover() }() // A damaged font has no letters, and ends no game.
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() { // Opening a pipe would wait for ever.
		return
	}
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err == nil {
		use(loaders)
	}
}

// hasOutlines is false for a font of pictures, even one that has outlines to hold their places.
func hasOutlines(loader *opentype.Loader) bool {
	return hasTable(loader, "glyf", "CFF ", "CFF2") && !hasTable(loader, "CBDT", "sbix")
}

func hasTable(loader *opentype.Loader, anyOf ...string) bool {
	return slices.ContainsFunc(anyOf, func(name string) bool { return loader.HasTable(opentype.MustNewTag(name)) })
}

// table returns a table of a font. It is empty if the font lacks it, and the table's parser then fails.
func table(loader *opentype.Loader, name string) []byte {
	raw, _ := loader.RawTable(opentype.MustNewTag(name))
	return raw
}
