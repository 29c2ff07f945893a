package campaign

import (
	"os"
	"strings"
	"testing"
)

func TestResolve(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("own/moat", 0o755); err != nil {
		t.Fatal(err)
	}
	const room = "\n....\n.@..\n....\n....\n"
	for path, text := range map[string]string{
		"lawn":                    "name=From Here" + room,
		"own/my_cave.snakelevel":  "name=Deep Down" + room,
		"own/orchard.snakelevel":  "name=My Orchard" + room,
		"own/40.snakelevel":       "name=My Forty" + room,
		"own/unsound.snakelevel":  "speed=0" + room,
		"own/from-elsewhere.text": room,
	} {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{
		"lawn": "From Here", "own/from-elsewhere.text": "from-elsewhere",
		"1": "Lawn", "40": "My Forty", "orchard": "Orchard", "Lily Pond": "Lily Pond",
		"deep down": "Deep Down", "My Cave": "Deep Down", "orchard.snakelevel": "My Orchard",
	} {
		if f, err := Resolve(name, "own"); err != nil || f.Level.Name != want {
			t.Errorf("%q: got %v, %v; want %s", name, f, err, want)
		}
	}
	for name, want := range map[string]string{
		"unsound":         "unsound.snakelevel:1:7: speed",
		"gone.snakelevel": "gone.snakelevel: ",
		"own/moat":        "own/moat: ",
		"./moat":          "./moat: ",
		"nowhere":         `there is no level called "nowhere": give a file, or a campaign level by name (such as lawn) or number (1 to 64), or the name of a level in own`,
	} {
		if _, err := Resolve(name, "own"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", name, err, want)
		}
	}
	if _, err := Resolve("deep down", ""); err == nil || !strings.HasSuffix(err.Error(), "(1 to 64)") {
		t.Errorf("with no folder: %v", err)
	}
}
