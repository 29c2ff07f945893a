package settings

import (
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"pgregory.net/rapid"
)

// validForms are pieces of TOML, each of which is valid alone.
func validForms() []string {
	return []string{
		"window.width = 1000", "Window.Height = 700 # tall", `"window".'fullscreen' = false`, `"window.width" = 900`,
		"window = {width = 1000}", "window = {}", "window = {\n  width = 900, # wide\n  odd = {a = 1},\n}", "window = 5",
		"[window]", "[window.extra]", "[window.width]", "[[window]]", "[Window]", "[volume]", "[keys]", "[classic]", "[versus] # two",
		"volume.x = 1", "volume = 3", "volume = {}", "width = 640", "muted = [\n  true,\n]", "pause = 'X'", "keys = {mute = 'X'}",
		"name = \"\"\"\n[window]\nvolume = 1\"\"\"", "name = '''it's # here'''", `name = """a " # b"""`,
		"twists = [\n 'fog', # ]\n 'twin',\n]", "classic.twists = ['fog']", "classic = {grid = '9x9', twists = ['fog']}", "odd = [{a = 1}]",
		"# a = 1", "",
	}
}

func TestASaveKeepsAValidFileValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := ""
		for _, form := range rapid.SliceOfN(rapid.SampledFrom(validForms()), 1, 9).Draw(t, "forms") {
			if _, err := toml.Decode(text+form, new(struct{})); err == nil {
				text += form + "\n"
			}
		}
		checkEdit(t, text, unusual())
	})
}

func TestASaveWritesInTheFilesOwnManner(t *testing.T) {
	for text, want := range map[string]string{
		"window.width = 1000\n[keys]\n":   "window.width = 1000\nwindow.fullscreen = true\n[keys]\n",
		"window = {width = 1000} # big\n": "# window = {width = 1000} # big\nwindow.width = 1000\nwindow.fullscreen = true\n",
	} {
		file, _ := Parse([]byte(text))
		after := file.Settings
		after.Fullscreen = true
		if got, err := file.Edit(file.Settings, after); string(got) != want || file.Settings.Window.W != 1000 || len(file.Faults) > 0 {
			t.Errorf("%q becomes %q: %v", text, got, err)
		}
	}
}

func TestASaveNeverTakesAFilePastItsLimit(t *testing.T) {
	file, _ := Parse([]byte(strings.Repeat("#234567\n", MaxBytes/8)))
	if data, err := file.Edit(Default(), unusual()); data != nil || err == nil {
		t.Errorf("%d bytes: %v", len(data), err)
	}
}
