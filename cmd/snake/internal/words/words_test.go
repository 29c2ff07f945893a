package words

import (
	"strings"
	"testing"
	"time"
)

type backwards struct{ English }

func (backwards) Translate(Phrase) string { return "{moves} hat, Zug {move}" }

func (backwards) TranslateCount(_, _ Phrase, n int) string {
	return [...]string{"{first}: keins", "{first}: eins", "{first}: {n}"}[min(n, 2)]
}

func TestPlaceholdersAreFilledByNameInAnyOrder(t *testing.T) {
	for catalogue, want := range map[Catalogue]string{
		nil:         "Move 3 of 12|0 problems: x|1 problem: x|7 problems: x",
		backwards{}: "12 hat, Zug 3|x: keins|x: eins|x: 7",
	} {
		w := Writer{Catalogue: catalogue}
		got := w.Say("Move {move} of {moves}", w.Number(3), w.Number(12)).String()
		for _, n := range []int{0, 1, 7} {
			got += "|" + w.Count("{n} problem: {first}", "{n} problems: {first}", n, Verbatim("x")).String()
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPlayersBracesStayText(t *testing.T) {
	var w Writer
	if got := w.List(Verbatim("{next}"), Text{}, Verbatim("{n} }{")).String(); got != "{next}, {n} }{" {
		t.Errorf("got %q", got)
	}
}

func TestAMessageOutlastsItsWriter(t *testing.T) {
	var w Writer
	m := NewMessage("Line {line}", w.Number(12))
	w.Reset()
	if w.Number(99); m.String() != "Line 12" {
		t.Errorf("got %q", m)
	}
}

func TestNumbersTimesAndDates(t *testing.T) {
	var w Writer
	got := w.Sentences(w.Tenths(105), w.Clock(605*time.Second), w.Date(time.Date(2026, 3, 1, 12, 0, 0, 0, time.Local)))
	if got.String() != "10.5 10:05 1 Mar 2026" {
		t.Errorf("got %q", got)
	}
}

func FuzzTranslation(f *testing.F) {
	f.Add("{b} and {a} {n} {")
	f.Fuzz(func(t *testing.T, pattern string) {
		var w Writer
		got := w.fill(pattern, "{a} {b}", 0, []Text{{s: "1"}, {s: "2"}})
		if strings.Contains(got.s, "{") || len(got.s) > len(pattern) {
			t.Errorf("%q gives %q", pattern, got)
		}
	})
}
