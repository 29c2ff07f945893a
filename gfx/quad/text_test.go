package quad

import (
	"slices"
	"testing"
)

func newBatch() *Batch {
	b := &Batch{}
	b.Reset(V(800, 600), Colour{})
	return b
}

func TestOtherScriptsHaveGlyphsAndTheRestAreBoxes(t *testing.T) {
	for text, boxes := range map[string]int{"ZoëŁßЖяΩέ": 0, "蛇a🐍": 2} {
		b := newBatch()
		b.Text(text, V(10, 10), Font{Size: 20}, RGB(0))
		drawn := len(b.Quads)
		if hollow := slices.DeleteFunc(b.Quads, func(q Quad) bool { return q.Stroke == 0 }); len(hollow) != boxes || drawn != len([]rune(text)) {
			t.Errorf("%q has %d quads, %d of them boxes", text, drawn, len(hollow))
		}
	}
}

func TestGlyphsLieOnWholePixels(t *testing.T) {
	b := newBatch()
	for size := float32(8); size < 60; size += 3.3 {
		b.Text("Crisp", V(size/7, size/3), Font{Size: size}, RGB(0))
	}
	for _, q := range b.Quads {
		if corner := q.Centre.Sub(q.Half); corner != corner.Round() {
			t.Fatalf("a glyph begins at %v", corner)
		}
	}
}

func TestResizingForEverNeitherFillsTheAtlasNorLosesText(t *testing.T) {
	const text = "ThequickbrownfoxJUMPS"
	b := newBatch()
	for size := float32(10); size < 220; size++ {
		b.Reset(b.Size, b.Background)
		b.Text(text, Vec{}, Font{Size: size}, RGB(0))
		if pixels, _ := b.Atlas(); len(b.Quads) != len(text) || pixels.Rect.Dy() > atlasMaxHeight {
			t.Fatalf("at size %v there are %d glyphs in an atlas of %v", size, len(b.Quads), pixels.Rect)
		}
	}
}

func TestWrap(t *testing.T) {
	b, font := newBatch(), Font{Size: 20}
	width := b.Width("one two", font) + 1
	for text, want := range map[string][]string{
		"one two one":  {"one two", "one"},
		"a\nb":         {"a", "b"},
		"one twoooooo": {"one", "twoooo", "oo"},
	} {
		var lines []string
		for rest := text; rest != ""; {
			var line string
			line, rest = b.Wrap(rest, font, width)
			lines = append(lines, line)
		}
		if !slices.Equal(lines, want) {
			t.Errorf("%q wraps to %q, want %q", text, lines, want)
		}
	}
}
