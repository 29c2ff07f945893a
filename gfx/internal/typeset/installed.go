package typeset

import (
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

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

// readFontFile lends out the fonts of a file while it is open. It does nothing with any other file.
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

// table is empty if the font lacks it, and its parser then refuses it.
func table(loader *opentype.Loader, name string) []byte {
	raw, _ := loader.RawTable(opentype.MustNewTag(name))
	return raw
}
