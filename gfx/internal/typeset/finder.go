package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/language"
)

// finder looks through the system's fonts, away from the frame.
type finder struct {
	installed  func() []*systemFont // reads the folders at its first call
	favourites []string
	wake       func()
	answers    chan answer

	lock sync.Mutex // guards what has been read of each font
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

func newFinder(folders func() []string, locale string, wake func()) *finder {
	return &finder{
		installed:  sync.OnceValue(func() []*systemFont { return installedIn(folders()) }),
		favourites: favourites(locale),
		wake:       wake,
		answers:    make(chan answer, mostSearches),
	}
}

func (f *finder) search(wanted answer) {
	wanted.font = f.find(wanted.char, wanted.weight)
	f.answers <- wanted
	f.wake()
}

// find returns the most suitable font that can draw a character, or nil.
func (f *finder) find(char rune, weight Weight) *font.Font {
	f.lock.Lock()
	defer f.lock.Unlock()
	order := suitability{f.favourites, weight.openType()}
	for _, candidate := range slices.SortedStableFunc(slices.Values(f.installed()), order.compare) {
		if found := candidate.drawing(char); found != nil {
			return found
		}
	}
	return nil
}

// design is what a font looks like, as far as choosing one goes.
type design struct {
	family             string      // as font.NormalizeFamily writes it
	lightest, heaviest font.Weight // differ in a variable font
	plain              bool        // neither slanted, narrow nor wide
	coloured           bool
}

func designOf(loader *opentype.Loader) design {
	described, _ := font.Describe(loader, nil)
	aspect := described.Aspect
	d := design{
		family:   font.NormalizeFamily(described.Family),
		lightest: aspect.Weight,
		heaviest: aspect.Weight,
		plain:    aspect.Style == font.StyleNormal && aspect.Stretch == font.StretchNormal,
		coloured: hasTable(loader, "COLR", "SVG "),
	}
	variations, _, _ := tables.ParseFvar(table(loader, "fvar")) // Most fonts have none.
	for _, axis := range variations.Axis {
		if axis.Tag == weightAxis() {
			d.lightest, d.heaviest = font.Weight(axis.Minimum), font.Weight(axis.Maximum)
		}
	}
	return d
}

// favourites are tried in order, before any other font that has the letter. Chinese, Japanese and
// Korean share characters, but draw them differently.
func favourites(locale string) []string {
	han := []string{"Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei UI", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei"}
	switch locale {
	case "ja":
		han = []string{"Noto Sans CJK JP", "Source Han Sans", "Yu Gothic UI", "Meiryo UI", "Hiragino Sans", "IPAPGothic", "VL PGothic"}
	case "ko":
		han = []string{"Noto Sans CJK KR", "Source Han Sans K", "Malgun Gothic", "Apple SD Gothic Neo", "NanumGothic"}
	}
	first := []string{"Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans Thai", "Segoe UI"}
	families := slices.Concat(first, han, []string{"DejaVu Sans", "Arial"})
	for i, family := range families {
		families[i] = font.NormalizeFamily(family)
	}
	return families
}

// suitability is the order in which fonts are tried.
type suitability struct {
	favourites []string
	weight     font.Weight
}

func (s suitability) compare(a, b *systemFont) int {
	return cmp.Or(
		cmp.Compare(s.familyRank(a.design), s.familyRank(b.design)),
		cmp.Compare(s.mismatch(a.design), s.mismatch(b.design)),
		cmp.Compare(a.heaviest, b.heaviest),
	)
}

// familyRank puts first what looks most like the built-in font.
func (s suitability) familyRank(d design) int {
	favourite := slices.Index(s.favourites, d.family)
	others := len(s.favourites)
	switch {
	case favourite >= 0:
		return favourite
	case d.coloured, strings.HasPrefix(d.family, "."): // A Mac's .LastResort has a sign for every letter.
		return others + 3
	case strings.Contains(d.family, "mono"):
		return others + 2
	case strings.Contains(d.family, "sans"), strings.Contains(d.family, "gothic"):
		return others
	}
	return others + 1
}

// mismatch is how far a font is from the weight. A slanted one is farther than any that is plain.
func (s suitability) mismatch(d design) float64 {
	nearest := min(max(s.weight, d.lightest), d.heaviest)
	distance := math.Abs(float64(nearest - s.weight))
	if !d.plain {
		return distance + float64(font.WeightBlack)
	}
	return distance
}
