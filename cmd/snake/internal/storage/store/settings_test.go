package store

import (
	"fmt"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/sim"
)

func withSettings(t *testing.T, text string) *Store {
	dirs := DirsUnder(t.TempDir())
	put(t, dirs.Settings(), text)
	return open(t, dirs)
}

func TestSettingsAreKeptAsTOML(t *testing.T) {
	for _, want := range []settings.Settings{settings.Default(), unusual()} {
		s := fresh(t)
		s.SaveSettings(want)
		if s = reopen(t, s); s.Settings() != want {
			t.Errorf("got %+v", s.Settings())
		}
		wantNotices(t, s)
		var file struct{ Name string }
		if _, err := toml.Decode(get(t, s.dirs.Settings()), &file); err != nil || file.Name != want.Name {
			t.Errorf("to a TOML reader the name is %q: %v", file.Name, err)
		}
	}
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	data, _ := settings.File{}.Edit(settings.Default(), unusual())
	clean := string(data)
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String(clean)
		return text
	}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"CRLF":            swap("\n", "\r\n"),
		"CR":              swap("\n", "\r"),
		"BOM":             "\ufeff" + clean,
		"UTF-16":          utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":       utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 unmarked": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"end of file":     strings.TrimSpace(clean) + "\x1a",
		"spaces":          swap("\n", " \t\n\n  ", " = ", "\u00a0=", "[keys]", "[ keys ]"),
		"comments":        swap("\n", " # so = it's\n"),
		"letter case":     swap("theme", "THEME", "night", "Night", "true", "True", "[keys]", "[Keys]", `"W"`, `"w"`, "40x30", "40 X 30", "default", "Default"),
		"other spellings": swap("two_keys", "Two keys", "first_to", "first-to", "volume", `"volume"`, "true", "yes", "ë", "e\u0308"),
		"other quotes":    swap(`"night"`, "night", `"walls"`, "'walls'", `"drift"`, "“drift”", "125", `"125"`, "1280", "1280.0"),
		"a list":          swap(`"bonus,fog"`, `["fog", "bonus"]`),
		"dotted keys":     swap("[window]\nwidth", "window.width", "height", "window.height", "fullscreen = true", "window.fullscreen = true"),
		"inline table":    swap("[window]\nwidth = 1280\nheight = 720\nfullscreen = true", "Window = {width = 1280, 'height' = 720, fullscreen = true}"),
		"many lines":      swap("\ntwists = \"bonus,fog\"", "\ntwists = [\n  'fog', # thick ]\n\n  \"bonus\",\n]", `"night"`, "\"\"\"\nni\\\n  ght\"\"\""),
		"length first":    swap("length = 500\n", "", "[classic]\n", "[classic]\nlength = 500\n"),
	} {
		s := withSettings(t, text)
		if said := notices(s); s.Settings() != unusual() || len(said) > 0 {
			t.Errorf("%s: %+v %q", name, s.Settings(), said)
		}
	}
}

func TestANameInAnOldCodePageIsKept(t *testing.T) {
	s := withSettings(t, "name = \"Zo\xeb\"\r\n")
	if said := notices(s); s.Settings().Name != "Zoë" || len(said) > 0 {
		t.Errorf("name %q, %q", s.Settings().Name, said)
	}
}

func TestOneBadLineIsNamedAndKeptAndTheRestApply(t *testing.T) {
	for lines, reason := range map[string]string{
		"volume = 11":                   `"11" is not a whole number from 0 to 10`,
		"volume = 2.5":                  "not a whole number",
		"volume":                        "name = value",
		"volume =":                      "no value",
		"volum = 3":                     `there is no setting "volum"`,
		"muted = maybe":                 "not true or false",
		"mode = \"fast\"":               "not one of classic, retro, drift, rush",
		"name = \"open":                 "not closed",
		"name = {a = 1}":                `no setting "name.a"`,
		"name = 1979-05-27":             "must be a word",
		"name = 123456789012345678901x": "at most 20",
		"theme = \"lcd\"":               "theme is already set on line 1",
		"version = 0":                   "not a version",
		"]":                             "name = value",
		"keys]":                         "in brackets",
		"[keys] too":                    "in brackets",
		"[keys":                         "in brackets",
		"[window]\nwidth = 5":           "from 320 to",
		"[keys]\npause = \"Escape\"":    "belongs to the menus",
		"[keys]\npause = \"Hyper\"":     "not a key",
		"[keys]\nup_1 = \"P\"":          "P is already the key for pause",
		"[keys]\nmute = \"W\"":          "W is already the key for up_2",
		"[classic]\ngrid = \"2x2\"":     "not a size from 4x4",
		"[classic]\ngrid = \"large\"":   "such as 30x20",
		"[classic]\nlength = 999":       "length must be from 1 to 383",
		"[rush]\nedges = \"wrap\"":      "must be walls in rush",
		"[drift]\ntwists = \"fog\"":     "classic and retro only",
		"[versus]\nmode = \"rush\"":     "not one of classic, retro, drift",
	} {
		s := withSettings(t, "theme = \"night\"\n"+lines+"\n[versus]\nbots = 4\n")
		want := settings.Default()
		want.Theme, want.Versus.Bots = display.Night, 4
		if s.Settings() != want {
			t.Errorf("%q: got %+v", lines, s.Settings())
		}
		line := fmt.Sprintf("Line %d of settings.toml", 2+strings.Count(lines, "\n"))
		if said := notices(s); len(said) != 1 || !strings.Contains(said[0], line) || !strings.Contains(said[0], reason) {
			t.Errorf("%q: the notices are %q", lines, said)
		}
		s.SaveSettings(unusual())
		s = reopen(t, s)
		bad := lines[strings.Index(lines, "\n")+1:]
		if file := get(t, s.dirs.Settings()); s.Settings() != unusual() || !strings.Contains(file, bad+"\n") {
			t.Errorf("%q: after a save the file is\n%s", lines, file)
		}
	}
}

func TestManyBadLinesMakeFewNotices(t *testing.T) {
	wantNotices(t, withSettings(t, strings.Repeat("what\n", 500)), "Line 1 ", "Line 2 ", "Line 3 ", "from line 4 on")
}

func TestAConflictThatUndoesAnotherKeyNamesBothLines(t *testing.T) {
	s := withSettings(t, "[keys]\npause = \"R\"\nrestart = \"M\"\n")
	if wantNotices(t, s, "Line 2 ", "Line 3 "); s.Settings().Keys != input.DefaultBindings() {
		t.Errorf("got %v", s.Settings().Keys)
	}
}

func TestASaveChangesOnlyWhatChanged(t *testing.T) {
	s := withSettings(t, "# Mine.\r\nVolume  = 2  # quiet\r\ntheme = lcd\r\n\r\n[Window]\r\nwidth = 900\r\n\r\n# The end.\r\n")
	edit(t, s.dirs.Settings(), "lcd", "night") // while the game runs
	changed := s.Settings()
	changed.Volume, changed.Muted, changed.Window.H, changed.Versus.Bots = 4, true, 100, 2
	s.SaveSettings(changed)
	s.Flush()
	want := "# Mine.\nVolume  = 4  # quiet\ntheme = night\nmuted = true\n\n[Window]\nwidth = 900\nheight = 240\n\n# The end.\n\n[versus]\nbots = 2\n"
	if got := get(t, s.dirs.Settings()); got != strings.ReplaceAll(want, "\n", "\r\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestTwoCopiesThatBindOneKeyLeaveNoConflict(t *testing.T) {
	one := fresh(t)
	two := open(t, one.Dirs())
	for i, s := range []*Store{one, two} {
		changed := s.Settings()
		changed.Keys.Bind(input.Pause+input.Action(i), 'X')
		s.SaveSettings(changed)
		s.Flush()
	}
	s := reopen(t, one)
	if wantNotices(t, s); s.Settings() != two.Settings() {
		t.Errorf("got %v", s.Settings().Keys)
	}
}

// unusual differs from the defaults in every kind of setting.
func unusual() settings.Settings {
	s := settings.Default()
	s.Name, s.Theme, s.Volume, s.InterfaceScale, s.Mode = `Zoë "#1" Змея`, display.Night, 3, 125, sim.Drift
	s.Muted, s.ReducedMotion, s.TwoKeys, s.Fullscreen = true, true, true, true
	s.Window = display.Size{W: 1280, H: 720}
	s.Keys.Bind(input.Steering(0, sim.TurnUp), 'W')
	s.Keys.Bind(input.Pause, '\\')
	s.Choices[0] = choice.Choice{
		Mode: sim.Classic, Grid: sim.Size{W: 40, H: 30}, Speed: 12, Edges: sim.Walls, Length: 500, Food: 3,
		Twists: sim.BonusTwist | sim.FogTwist, StrictTail: true,
	}
	s.Choices[3].Difficulty = sim.Hard
	s.Versus = settings.Versus{Mode: sim.Drift, Bots: 3, Difficulty: sim.Easy, FirstTo: 5, SuddenDeath: true, Level: `C:\levels\my maze.snakelevel`}
	return s
}
