package rival

import (
	"slices"
	"strings"
	"testing"

	"snake/sim"
)

func TestACommandIsSplitAndNoShellReadsIt(t *testing.T) {
	got := actor(t, `"two words"  $HOME *.go ; > out | cat`).contact.(command)[2:]
	if want := []string{"two words", "$HOME", "*.go", ";", ">", "out", "|", "cat"}; !slices.Equal(got, want) {
		t.Errorf("the arguments are %q, want %q", got, want)
	}
}

func TestWhatCannotBeRunIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		" ": "or a command", "hrad": `"hrad" is not easy, medium, hard, expert or a program`, "./no/such bot": "no/such",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{" Expert\r\n", `go "a b`, "go \x1b[2J", "#", `""`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Parse(text)
		if _, unknown := sim.ParseDifficulty(text); err == nil && (r.IsProgram() != (unknown != nil) || strings.ContainsAny(r.String(), "\x1b\n")) {
			t.Errorf("%q gives %#v", text, r)
		}
	})
}
