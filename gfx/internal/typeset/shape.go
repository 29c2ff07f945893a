package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// em is the size at which all text is shaped.
const em = fixed.Int26_6(1024 << 6)

func ems(length fixed.Int26_6) float32 { return float32(length) / float32(em) }

type shaper struct {
	locale   language.Language
	splitter shaping.Segmenter
	harfbuzz shaping.HarfbuzzShaper
	breaker  segmenter.Segmenter
}

func (s *shaper) shape(text string, fonts *faces) *Line {
	runes, offsets := []rune(text), make([]int, 0, len(text)+1)
	for at := range text {
		offsets = append(offsets, at)
	}
	offsets = append(offsets, len(text))
	fonts.begin(runes)
	line := &Line{breaks: s.breaks(runes, offsets)}
	for _, run := range s.runs(runes, fonts) {
		for _, g := range s.harfbuzz.Shape(run).Glyphs {
			from := offsets[g.TextIndex()]
			if n := len(line.clusters); n == 0 || line.clusters[n-1].from != from {
				line.clusters = append(line.clusters, cluster{from: from, to: offsets[g.TextIndex()+g.RunesCount()], x: line.Width, leftward: leftward(run)})
			}
			glyph := Glyph{Face: run.Face, id: g.GlyphID, X: line.Width + ems(g.XOffset), Y: -ems(g.YOffset), from: from}
			glyph.digit = text[from] == '0' && g.GlyphsCount() == 1
			if g.GlyphID == 0 {
				glyph.Face, line.Incomplete = nil, true
			}
			line.Glyphs = append(line.Glyphs, glyph)
			line.clusters[len(line.clusters)-1].width += ems(g.Advance)
			line.Width += ems(g.Advance)
		}
	}
	slices.SortFunc(line.clusters, func(a, b cluster) int { return a.from - b.from })
	line.Waiting = fonts.waiting
	return line
}

func leftward(run shaping.Input) bool { return run.Direction == di.DirectionRTL }

func rightwardWords(run shaping.Input) bool {
	return !leftward(run) && slices.ContainsFunc(run.Text[run.RunStart:run.RunEnd], unicode.IsLetter)
}

// runs splits a line into runs, from left to right. A line reads right to left only if all its words do, so a sentence that
// begins with an Arabic name is not turned round.
func (s *shaper) runs(text []rune, fonts *faces) []shaping.Input {
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Size: em, Language: s.locale}
	runs := s.splitter.Split(whole, fonts)
	if slices.ContainsFunc(runs, leftward) && !slices.ContainsFunc(runs, rightwardWords) {
		whole.Direction = di.DirectionRTL
		runs = s.splitter.Split(whole, fonts)
		slices.Reverse(runs)
		return runs
	}
	for first := 0; first < len(runs); first++ {
		last := first
		for i := first; leftward(runs[first]) && i < len(runs) && !rightwardWords(runs[i]); i++ {
			if leftward(runs[i]) {
				last = i
			}
		}
		slices.Reverse(runs[first : last+1])
		first = last
	}
	return runs
}

// breaks lists where a line may end, by Unicode's rules, except that Korean words stay whole.
func (s *shaper) breaks(text []rune, offsets []int) (breaks []int) {
	s.breaker.Init(text)
	for pieces := s.breaker.LineIterator(); pieces.Next(); {
		if at := pieces.Line().Offset; at > 0 && (text[at-1] == ' ' || !unicode.Is(unicode.Hangul, text[at])) {
			breaks = append(breaks, offsets[at])
		}
	}
	return breaks
}
