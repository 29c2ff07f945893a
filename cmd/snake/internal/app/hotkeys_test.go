package app_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/gfx/quad"
)

// onEveryKeyboard runs a test on each layout, with the usual keys and with the hints' own letters bound.
func onEveryKeyboard(t *testing.T, test func(*apptest.Driver)) {
	const places = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./-="
	greedy := input.DefaultBindings()
	copy(greedy[4:], []input.Key{'Z', 'U', 'H', 'G', 'B', 'N', 'O', 'F', 'E', 'X', 'T', '[', ']'})
	for name, printed := range map[string]string{
		"US":      "qwertyuiop[]asdfghjkl;'zxcvbnm,./-=",
		"AZERTY":  "azertyuiop^$qsdfghjklmùwxcvbn,;:!)=",
		"QWERTZ":  "qwertzuiopü+asdfghjklöäyxcvbnm,.-ß´",
		"Dvorak":  "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz[]",
		"Colemak": "qwfpgjluy;[]arstdhneio'zxcvbkm,./-=",
		"Russian": "йцукенгшщзхъфывапролджэячсмитьбю.-=",
		"Greek":   ";ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,./-=",
	} {
		for binding, keys := range map[string]input.Bindings{"usual": input.DefaultBindings(), "rebound": greedy} {
			t.Run(name+" "+binding, func(t *testing.T) {
				v := apptest.New(t)
				chosen := v.Store.Settings()
				chosen.Keys = keys
				v.Store.SaveSettings(chosen)
				v.Labels = layout(printed, places)
				test(v)
			})
		}
	}
}

// named finds the key whose label a pattern picks out of some text.
func named(v *apptest.Driver, text, pattern string) input.Key {
	v.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		v.Fatalf("there is no %s in %s", pattern, text)
	}
	for key, label := range v.Labels {
		if match[1] == label || match[1] == strings.ToUpper(label) && label != "ς" {
			return key
		}
	}
	v.Fatalf("no key has the label in %q", match[0])
	return input.NoKey
}

func TestAPuzzlesButtonsNameKeysThatDoWhatTheySay(t *testing.T) {
	onEveryKeyboard(t, func(v *apptest.Driver) {
		shown := v.Run(corridorFlags(v)).Screen()
		v.Press(input.Right, input.Right, named(v, shown, `Undo \((.)\)`)).Sees("1 move,")
		v.Press(named(v, shown, `Hint \((.)\)`)).Await("5 moves to go")
		v.Press(named(v, shown, `Restart \((.)\)`)).Sees("0 moves")
	})
}

func TestTheReadyScreenNamesKeysThatRaceAndPause(t *testing.T) {
	onEveryKeyboard(t, func(v *apptest.Driver) {
		v.Record("Jo", v.Played(walledSetup(1), apptest.Ate(1)))
		flags := launch.Launch{Direct: true}
		flags.Choice.Edges = walledSetup(1).Rules.Edges
		shown := v.Run(flags).Settle().Screen()
		v.Press(named(v, shown, `Race your best \((.)\)`)).Sees("Race the ghost")
		v.Press(input.Enter, named(v, shown, `(.) to pause`)).Sees("Paused")
	})
}

// tooltips sweeps the mouse along the row that has a point, and gathers what it is told.
func tooltips(v *apptest.Driver, row float32) string {
	var all strings.Builder
	for x := float32(0); x < 800; x += 25 {
		all.WriteString(v.Send(input.Event{Kind: input.PointerMoved, At: quad.V(x, row)}).Screen())
	}
	v.Send(input.Event{Kind: input.PointerMoved})
	return all.String()
}

func TestTheEditorsTooltipsNameKeysThatDoWhatTheySay(t *testing.T) {
	onEveryKeyboard(t, func(v *apptest.Driver) {
		path := v.WriteLevel("mine.snakelevel", "......\n......\n@.....\n......\n")
		v.Run(launch.Launch{Edit: path})
		top, status := v.Texts[0].Box, v.Texts[len(v.Texts)-1].Box
		tips := tooltips(v, top.Centre().Y) + tooltips(v, status.Y-25)
		for _, tool := range [][2]string{{"Line", "each end"}, {"Rectangle", "two corners."}, {"Fill", "alike"}, {"Select", "Then drag"}, {"Pencil", "Shift draws"}} {
			v.Press(named(v, tips, tool[0]+` \((.)\)`)).Sees(tool[1])
		}
		previous, next := named(v, tips, `mine \((.) or`), named(v, tips, `mine \(. or (.)\)`)
		v.Press(named(v, tips, `Mirror: Off \((.)\)`), next, next, next, previous, input.Space).Click("Save").Settle()
		if food := fmt.Sprint(load(t, path).Level.Food); strings.Count(food, "{") != 2 {
			v.Errorf("the mirror and the brushes' keys painted the food %s", food)
		}
		v.Press(named(v, tips, `Enter or (.)\)`)).Sees("Start (Enter)")
	})
}

func TestTwoKeysNeverShowOneLabel(t *testing.T) {
	v := apptest.New(t)
	v.Labels = layout("ςασδ", "WASD")
	v.Run(classic()).Sees("ςΑΣΔ")
}

func TestTheCalendarsKeysWorkEvenWhenBound(t *testing.T) {
	v := apptest.New(t)
	chosen := v.Store.Settings()
	chosen.Keys.Bind(input.Pause, input.PageUp)
	v.Store.SaveSettings(chosen)
	v.Run(launch.Launch{}).Click("Daily").Press(input.PageUp).Sees("February")
}
