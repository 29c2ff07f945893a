package settings

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"pgregory.net/rapid"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings/tomldoc"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// unusual is the file that the first release wrote with every kind of setting changed.
func unusual() Settings {
	data, err := os.ReadFile("../store/testdata/v1/settings.toml")
	if err != nil {
		panic(err)
	}
	file, _ := Parse(data)
	return file.Settings
}

// checkEdit is the promise of a save: the file then says what was saved, has
// every bad line that it had, and is valid TOML if it was.
func checkEdit(t interface{ Fatalf(string, ...any) }, text string, after Settings) {
	doc, err := tomldoc.Parse([]byte(text))
	if err != nil {
		return
	}
	before, wasValid := read(doc), doc.Valid()
	if storable(before.Settings) != before.Settings {
		t.Fatalf("%+v cannot be stored", before.Settings)
	}
	edit(doc, before.Settings, after)
	saved := doc.Bytes()
	if doc, err = tomldoc.Parse(saved); err != nil || read(doc).Settings != after {
		t.Fatalf("%v: the file does not say %+v:\n%s", err, after, saved)
	}
	if _, err := toml.Decode(string(saved), new(struct{})); wasValid && err != nil {
		t.Fatalf("%v:\n%s", err, saved)
	}
	for _, e := range before.Faults {
		for line := range strings.Lines(e.Text) {
			if !strings.Contains(string(saved), line) {
				t.Fatalf("%q is lost:\n%s", line, saved)
			}
		}
	}
}

func TestAnyFileSaysWhatWasSavedIntoIt(t *testing.T) {
	lines := slices.Concat(
		strings.Split(string(newDoc(unusual()).Bytes()), "\n"),
		[]string{"[keys]", "[keys]", "[classic", `up_1 = "P"`, `pause = "X"`, `mute = "X"`, `keys.mute = "Up"`, "grid = 4x4", "volume = x", "?"},
	)
	rapid.Check(t, func(t *rapid.T) {
		after := rapid.SampledFrom([]Settings{Default(), unusual()}).Draw(t, "settings")
		for range 3 {
			action := input.Action(rapid.IntRange(0, int(input.Actions)-1).Draw(t, "action"))
			after.Keys.Bind(action, rapid.SampledFrom([]input.Key{'P', 'X', 'W', 'M', input.Up}).Draw(t, "key"))
		}
		after.Name = CleanName(rapid.String().Draw(t, "name"))
		checkEdit(t, strings.Join(rapid.SliceOfN(rapid.SampledFrom(lines), 0, 60).Draw(t, "lines"), "\n"), after)
	})
}

func FuzzSettings(f *testing.F) {
	f.Add(string(newDoc(unusual()).Bytes()))
	f.Add("\ufeffVolume=x # y\r\n[keys\r\nup_1='P'\r\npause = Up\n[classic]\ntwists=[\"fog\"]")
	f.Add("\xff\xfen\x00=\x001\x00")
	for _, form := range validForms() {
		f.Add(form)
	}
	f.Fuzz(func(t *testing.T, text string) { checkEdit(t, text, unusual()) })
}
