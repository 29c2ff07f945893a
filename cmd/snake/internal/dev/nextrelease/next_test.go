// Package nextrelease builds the game as a later release would have it, with one
// more twist in one more version of the rules, and holds that to the promises.
package nextrelease

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const root = "../../../../.."

// overlay returns the flag with which go builds the later release. It is all
// that adding a twist takes.
func overlay(t *testing.T) string {
	project, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	here := filepath.Join(project, "cmd/snake/internal/dev/nextrelease")
	replace := map[string]string{
		filepath.Join(project, "sim/twist_trial.go"): filepath.Join(here, "testdata/twist_trial.go"),
		filepath.Join(here, "later_test.go"):         filepath.Join(here, "testdata/later_test.go"),
	}
	edit := func(name, from, to string) {
		source, err := os.ReadFile(filepath.Join(project, name))
		if !bytes.Contains(source, []byte(from)) {
			t.Fatalf("%s has no %q: %v", name, from, err)
		}
		replace[filepath.Join(project, name)] = write(t, bytes.Replace(source, []byte(from), []byte(to), 1))
	}
	edit("sim/rules.go", "const CurrentVersion Version = ", "const CurrentVersion Version = 1 + ")
	edit("sim/twists.go", "return []twist{", "return []twist{trialTwist(),")
	edit("cmd/snake/internal/view/pieces/table.go", "return map[sim.Twists]Twist{", `return map[sim.Twists]Twist{
		sim.TrialTwist: {
			Name: "Trial", Listed: "trial", Help: "A coin comes with every second bite.",
			Item: ItemLook{Eaten: sound.Bonus, kind: sim.CoinItem, Paint: Beetle, Sparks: golden},
		},`)
	listing, err := json.Marshal(map[string]map[string]string{"Replace": replace})
	if err != nil {
		t.Fatal(err)
	}
	return "-overlay=" + write(t, listing)
}

func write(t *testing.T, data []byte) (path string) {
	path = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestALaterReleaseKeepsWhatThisOneStored(t *testing.T) {
	wanted := []string{
		"TestVersionOnePlaysTheSameGamesForEver", "TestVersion1FilesPlayAsTheyDid", "TestVersion1FilesOpen",
		"TestEveryTwistCanBeChosenAndIsExplained", "TestOldGamesKeepTheirBytesAndTheirTopTen", "TestTheNewTwistWorksEverywhere",
	}
	const internal = "./cmd/snake/internal/"
	later := exec.CommandContext(t.Context(), "go", "test", overlay(t), "-vet=off", "-count=1", "-v", "-run", "^("+strings.Join(wanted, "|")+")$",
		"./sim", "./sim/replay", internal+"storage/store", internal+"app", internal+"dev/nextrelease")
	later.Dir = root
	out, err := later.CombinedOutput()
	for _, name := range wanted {
		if !bytes.Contains(out, []byte("--- PASS: "+name)) {
			t.Fatalf("%s did not pass: %v\n%s", name, err, out)
		}
	}
}
