package typeset

import (
	"io"
	"log"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// finder looks through the system's fonts, away from the frame.
type finder struct {
	cacheDir string
	families []string
	wake     func()
	answers  chan answer

	lock  sync.Mutex
	index *fontscan.FontMap // nil until the first search
}

// mostSearches may run at once.
const mostSearches = 8

// need is what one search is for. A font that has one letter of a script will have most others.
type need struct {
	script language.Script
	weight Weight
}

type answer struct {
	need
	char rune
	font *font.Font // nil if none has it
}

// families are tried in order, before any font that has the letter. Chinese, Japanese and
// Korean share characters, but draw them differently.
func families(readers string) []string {
	han := []string{"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC", "Hiragino Sans GB"}
	switch readers {
	case "ja":
		han = []string{"Noto Sans CJK JP", "Yu Gothic UI", "Meiryo UI", "Hiragino Sans"}
	case "ko":
		han = []string{"Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"}
	}
	others := []string{"Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans Thai", "Segoe UI"}
	return append(append(others, han...), fontscan.SansSerif)
}

func (f *finder) search(wanted answer) {
	f.lock.Lock()
	defer func() {
		_ = recover() // a damaged font has no letters, and ends no game
		f.lock.Unlock()
		f.answers <- wanted
		f.wake()
	}()
	if f.index == nil {
		f.index = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.index.UseSystemFonts(f.cacheDir) // on failure it has no fonts
	}
	weight := [...]font.Weight{Medium: font.WeightMedium, Bold: font.WeightBold}[wanted.weight]
	f.index.SetQuery(fontscan.Query{Families: f.families, Aspect: font.Aspect{Weight: weight}})
	f.index.SetScript(wanted.script)
	if face := f.index.ResolveFace(wanted.char); face != nil {
		id, has := face.NominalGlyph(wanted.char)
		if _, drawable := face.GlyphDataOutline(id); has && drawable { // as a coloured emoji is not
			wanted.font = face.Font
		}
	}
}
