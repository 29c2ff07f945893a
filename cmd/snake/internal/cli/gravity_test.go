package cli

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestWhatSolvePrintsWinsInSimAndReplays(t *testing.T) {
	for _, number := range []string{"37", "69"} {
		record := filepath.Join(t.TempDir(), "a.snakereplay")
		solution := succeed(t, "solve --puzzle "+number, "").out
		won := succeed(t, "sim --last --record "+record+" --puzzle "+number, solution).out
		if numbered := solution[0] <= '9'; numbered != (number == "69") || !strings.Contains(won, `"status":"won"`) || !strings.Contains(won, `"body":[]`) {
			t.Errorf("%q comes to %s", solution, won)
		}
		if again := succeed(t, "replay --verify "+record, "").out; again != won {
			t.Errorf("the replay comes to %s", again)
		}
	}
}

func TestARefusedGravityMovePrintsTheSameStateAgain(t *testing.T) {
	lines := strings.Split(succeed(t, "sim --puzzle 54", "up\ndown\n").out, "\n")
	if lines[1] != lines[2] || !strings.Contains(lines[1], `{"kind":"spike","cell":[`) || !regexp.MustCompile(`"kind":"block","cell":\[\d,\d],"cells":\[\[`).MatchString(lines[1]) {
		t.Error(lines)
	}
}

func TestCheckTriesAPackAndSolveAndEditNameIt(t *testing.T) {
	const level = "version=3\ngravity=yes\nbody=l\nstart\n.....\n.@.E.\n#####\n.....\nend\n"
	path := filepath.Join(t.TempDir(), "two.snakepack")
	writeFile(t, path, level+level)
	if out := succeed(t, "check "+path, "").out; !strings.Contains(out, "a pack of 2 levels") {
		t.Error(out)
	}
	for _, command := range []string{"solve ", "edit "} {
		if o := run(command+path, ""); o.exit == exitOK || !strings.Contains(o.err, "this is a pack") {
			t.Errorf("%s: %+v", command, o)
		}
	}
}
