package protocol

import (
	"io"
	"slices"
	"strings"
	"testing"

	"snake/sim"
)

func TestAnswersReadLikeCleanInputAndNoneIsKeptForLater(t *testing.T) {
	var writes []io.Reader
	for _, text := range []string{"\ufeffUp\r\n", " le", "ft \n\n", "\n", "up\ndown\n", "north\n", "right"} {
		writes = append(writes, strings.NewReader(text))
	}
	var got []string
	for turn, err := range Answers(io.MultiReader(writes...)) {
		if got = append(got, Word(turn)); err != nil {
			got[len(got)-1] += "?"
		}
	}
	if want := []string{"up", "left", "-", "-?", "-?", "right"}; !slices.Equal(got, want) {
		t.Errorf("the answers are %q, want %q", got, want)
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add("up\r\n\nLEFT right")
	f.Add("\xff\xfeu\x00p\x00\n\x00")
	f.Add(strings.Repeat("u", maxLineBytes+1))
	f.Fuzz(func(t *testing.T, output string) {
		answers := 0
		for turn, err := range Answers(strings.NewReader(output)) {
			if answers++; answers > len(output) || turn > sim.TurnRight || err != nil && (turn != sim.NoTurn || strings.ContainsAny(err.Error(), "\x1b\n")) {
				t.Fatalf("answer %d is %v, %q", answers, turn, err)
			}
		}
	})
}
