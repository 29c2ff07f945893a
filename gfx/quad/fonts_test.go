package quad

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

// withFonts needs fonts-noto-core and fonts-noto-cjk, or others that have these scripts.
func withFonts(texts ...string) *Batch {
	b := &Batch{Fonts: NewSystemFonts("en", "", func() {})}
	for ; ; time.Sleep(time.Millisecond) {
		b.Reset(V(800, 600), Colour{})
		for _, text := range texts {
			b.Width(text, sample())
		}
		if !b.Fonts.Looking() {
			return b
		}
	}
}

func sample() Font { return Font{Size: 40} }

// drawn gives a line's quads, and how many are boxes.
func drawn(b *Batch, text string) (quads []Quad, boxes int) {
	b.Reset(b.Size, b.Background)
	b.Text(text, V(0, 100), sample(), RGB(0))
	for _, q := range b.Quads {
		if q.Stroke > 0 {
			boxes++
		}
	}
	return slices.Clone(b.Quads), boxes
}

func TestNamesInAnyScriptAreDrawn(t *testing.T) {
	names := []string{"李明", "さくら", "민준", "محمد", "שרה", "प्रिया", "น้ำผึ้ง", "Việt", "Jo 李 محمد 12"}
	b := withFonts(names...)
	for _, name := range names {
		quads, boxes := drawn(b, name)
		if can, known := b.CanDraw(name, sample()); boxes > 0 || len(quads) < 2 || !can || !known {
			t.Errorf("%s has %d quads, of which %d are boxes", name, len(quads), boxes)
		}
	}
}

func TestALetterThatNoFontHasIsBlankAndThenABox(t *testing.T) {
	const name = "a\U0010fffd"
	b := withFonts()
	if quads, _ := drawn(b, name); len(quads) != 1 || !b.Fonts.Looking() {
		t.Errorf("at first it has %d quads", len(quads))
	}
	if quads, boxes := drawn(withFonts(name), name); len(quads) != 2 || boxes != 1 {
		t.Errorf("then it has %d quads, and %d boxes", len(quads), boxes)
	}
}

func TestLettersJoin(t *testing.T) {
	b := withFonts("ببب", "क्ष")
	if joined, apart := b.Width("ببب", sample()), 3*b.Width("ب", sample()); joined > 0.8*apart {
		t.Errorf("three Arabic letters take %v joined, and %v apart", joined, apart)
	}
	if quads, _ := drawn(b, "क्ष"); len(quads) != 1 {
		t.Errorf("a conjunct has %d glyphs", len(quads))
	}
}

func TestEachScriptRunsItsOwnWay(t *testing.T) {
	b := withFonts("אב李")
	for text, leftToRight := range map[string]string{
		"אבג": "גבא", "אב 12": "12 בא", "אב wins": "בא wins", "by אב 12 גד!": "by דג 12 בא!", "李 אב": "李 בא",
	} {
		type letter struct {
			char rune
			x    float32
		}
		var letters []letter
		for at, char := range text {
			start, end := b.Span(text, at, at+utf8.RuneLen(char), sample())
			letters = append(letters, letter{char, start + end})
		}
		slices.SortFunc(letters, func(a, b letter) int { return cmp.Compare(a.x, b.x) })
		if !slices.EqualFunc(letters, []rune(leftToRight), func(l letter, char rune) bool { return l.char == char }) {
			t.Errorf("%q is laid out as %v", text, letters)
		}
	}
}

func TestLinesBreakWhereTheirLanguageAllows(t *testing.T) {
	b := withFonts("あ。한")
	for text, want := range map[string]string{"あいうえお": "あいう", "あいう。え": "あい", "한 국어말": "한", "한국어말씨": "한국어"} {
		if line, rest := b.Wrap(text, sample(), 3.1*sample().Size); line != want || strings.TrimSpace(text[len(line):]) != rest {
			t.Errorf("%s breaks into %q and %q", text, line, rest)
		}
	}
}

func TestDigitsAreDrawnAsTheyAreThoughShapedOnce(t *testing.T) {
	b := withFonts("秒")
	before, _ := drawn(b, "10秒")
	after, _ := drawn(b, "17秒")
	if before[0] != after[0] || before[1].Texel == after[1].Texel || before[2] != after[2] || b.Width("1", sample()) != b.Width("0", sample()) {
		t.Errorf("10 is %+v, and 17 is %+v", before, after)
	}
}

func FuzzAnyTextIsSetAndWrapped(f *testing.F) {
	const seed = "Việt 李 (محمد 1\u20e3) שׁ \u200dप्रि\u202eน้ำ\xff\n"
	f.Add(seed)
	b := withFonts(seed)
	f.Fuzz(func(t *testing.T, text string) {
		drawn(b, text)
		for rest := text[:min(len(text), 200)]; rest != ""; {
			line, after := b.Wrap(rest, sample(), 90)
			if len(after) >= len(rest) || !strings.HasPrefix(rest, line) {
				t.Fatalf("%q wraps to %q and %q", rest, line, after)
			}
			rest = after
		}
	})
}
