package typeset

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"
)

// fontFolder stands in for a system's.
type fontFolder struct {
	*testing.T
	dir string
}

func newFontFolder(t *testing.T) fontFolder { return fontFolder{t, t.TempDir()} }

func (f fontFolder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fontFolder) write(name string, data []byte) {
	f.must(os.WriteFile(filepath.Join(f.dir, name), data, 0o600))
}

// install copies the first of the machine's own fonts that is of a kind.
func (f fontFolder) install(kind string, is func(*systemFont) bool) {
	f.Helper()
	all := installedIn(systemFolders())
	i := slices.IndexFunc(all, is)
	if i < 0 {
		f.Fatalf("the machine has no %s: run packaging/setup test", kind)
	}
	data, err := os.ReadFile(all[i].path)
	f.must(err)
	f.write(filepath.Base(all[i].path), data)
}

// installHebrew returns the font's file.
func (f fontFolder) installHebrew(weight font.Weight) (data []byte) {
	f.Helper()
	f.install("Noto Sans Hebrew", func(s *systemFont) bool {
		if s.family != "notosanshebrew" || weight < s.lightest || weight > s.heaviest {
			return false
		}
		data, _ = os.ReadFile(s.path)
		return true
	})
	return data
}

func (f fontFolder) setter() *Setter {
	return newSetter(func() []string { return []string{f.dir} }, "en", func() {})
}

// altered is a font with some tables replaced or added.
func (f fontFolder) altered(data []byte, changes map[string][]byte) []byte {
	loader, err := opentype.NewLoader(bytes.NewReader(data))
	f.must(err)
	var all []opentype.Table
	for _, tag := range loader.Tables() {
		if _, changed := changes[tag.String()]; !changed {
			all = append(all, opentype.Table{Tag: tag, Content: table(loader, tag.String())})
		}
	}
	for name, content := range changes {
		all = append(all, opentype.Table{Tag: opentype.MustNewTag(name), Content: content})
	}
	slices.SortFunc(all, func(a, b opentype.Table) int { return cmp.Compare(a.Tag, b.Tag) })
	return opentype.WriteTTF(all)
}

// noOutlines is a table "loca" that leaves every glyph empty, as in a font of coloured layers.
func noOutlines() []byte { return make([]byte, len(goregular.TTF)) }

// setWhenFound waits for the fonts that a line needs.
func setWhenFound(s *Setter, text string, weight Weight) *Line {
	for s.Set(text, weight).Waiting {
		found := <-s.finder.answers
		s.finder.answers <- found // It is put back for Poll, which does not wait.
		s.Poll()
	}
	return s.Set(text, weight)
}

// ink is how many pixels a line covers, at 64 to the em.
func ink(line *Line, text string) (pixels float32) {
	for _, g := range line.Glyphs {
		if g.Face == nil {
			continue
		}
		for _, alpha := range Draw(g.Face, g.ID(text), 64, 0).Pix {
			pixels += float32(alpha) / 255
		}
	}
	return pixels
}
