package app_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

func reach(t *testing.T, name string) *apptest.Driver {
	v, tour := apptest.New(t), apptest.Tour()
	tour[slices.IndexFunc(tour, func(s apptest.Stop) bool { return s.Name == name })].Reach(v, launch.Launch{})
	return v
}

func TestEveryScreenShowsAWayBack(t *testing.T) {
	way := regexp.MustCompile(`\| (Back|Menu|Main menu|Quit|Not now|Close|Done|Cancel|Keep editing|Stay)\b`)
	for _, stop := range apptest.Tour() {
		v := apptest.New(t)
		if stop.Reach(v, launch.Launch{}); v.Frame.Music != nil && !way.MatchString(v.Screen()) {
			v.Press(input.Escape) // a game has a button for that
		}
		if !way.MatchString(v.Screen()) {
			t.Errorf("%s: %s", stop.Name, v.Screen())
		}
	}
	reach(t, "watch").Click("Back").Sees("Mode and rules")
}

func TestANoticeGoesWithItsScreen(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Press('M').Sees("Sound off").Click("Settings").Lacks("Sound off")
	v.Send(input.Event{Kind: input.PadLost}).Press(input.Escape).Sees("unplugged").Wait(time.Second).Lacks("unplugged")
}

func TestANoticeCoversNoControl(t *testing.T) {
	long := words.NewMessage("Saved as {path}", words.Verbatim(strings.Repeat("/a/long/way ", 9)))
	for _, stop := range apptest.Tour() {
		v := apptest.New(t)
		stop.Reach(v, launch.Launch{})
		for _, size := range []display.Size{{W: 320, H: 240}, {W: 800, H: 600}, {W: 1920, H: 1080}} {
			v.App.Notify(long)
			v.Resize(size)
			for first := slices.IndexFunc(v.Texts, func(t ui.Text) bool { return strings.HasPrefix(t.Words, "Saved as") }); first >= 0 && first < len(v.Texts); first++ {
				if covered := controlUnder(v, v.Texts[first]); covered {
					t.Errorf("%s at %v: %v", stop.Name, size, v.Texts[first].Box)
				}
			}
		}
	}
}

// controlUnder knows a control by the colour of its face.
func controlUnder(v *apptest.Driver, line ui.Text) bool {
	garden := theme.Named(display.Garden)
	return slices.ContainsFunc(v.Frame.Batch.Quads[:line.Under], func(q quad.Quad) bool {
		shared := quad.Around(q.Centre, 2*q.Half.X, 2*q.Half.Y).Intersect(line.Box)
		return (q.Colour == garden.Button || q.Colour == garden.Accent) && q.Half.Y > 6*v.Frame.Batch.Size.Y/400 && shared.W > 0 && shared.H > 0
	})
}

func TestTextFieldsSelectPasteAndHaveACaret(t *testing.T) {
	key := func(k input.Key) input.Event { return input.Event{Kind: input.KeyPressed, Key: k} }
	shifted := func(k input.Key) input.Event { return input.Event{Kind: input.KeyPressed, Key: k, Shift: true} }
	x := input.Event{Kind: input.CharTyped, Char: 'x'}
	for want, events := range map[string][]input.Event{
		"x":                    {x},
		"xZoë Ann":             {key(input.Left), x},
		"Zoë Annx":             {key(input.Right), x},
		"Zo Ann":               {key(input.Home), key(input.Right), key(input.Right), key(input.Delete)},
		"Zoë Ax":               {key(input.End), shifted(input.Left), shifted(input.Left), x},
		"Zoë x":                {key(input.End), control(input.Backspace), x},
		"Zoë AnnZoë Ann":       {control('C'), key(input.End), control('V')},
		"AnnZoë":               {key(input.End), {Kind: input.KeyPressed, Key: input.Left, Shift: true, Control: true}, control('X'), key(input.Home), control('V')},
		"Kit the Very Long Sn": {key(input.End), control('A'), control('V')},
	} {
		v := apptest.New(t).Run(launch.Launch{}).Click("Settings").Click("Name").Type("Zoë Ann").Press(input.Enter).Type(" ")
		v.Desktop.Clipboard = " Kit\r\n\tthe\x00 Very Long Snake\n"
		if got := v.Send(events...).Store.Settings().Name; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheMouseSelectsInAField(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Settings").Click("Name").Type("aaaabbbb")
	box := v.Texts[slices.IndexFunc(v.Texts, func(t ui.Text) bool { return t.Words == "aaaabbbb" })].Box
	if got := v.Drag(box.Centre(), box.Centre().Add(quad.V(box.W, 0))).Type("c").Store.Settings().Name; got != "aaaac" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyANewcomerIsCoached(t *testing.T) {
	apptest.New(t).Run(classic()).Press(input.Up).Wait(moveTime).Sees("Steer to the food")
	v := apptest.New(t)
	v.Save(v.Played(walledSetup(1), apptest.Ate(1)), store.Purpose{}).Continue(launch.Launch{}).Sees("P | Pause").Press('R', input.Up).Wait(moveTime).Lacks("Steer to")
}

func TestTheTitleShowsProgressAndContinuesTheNewestGame(t *testing.T) {
	v := reach(t, "title-later").Sees("Campaign | 19 of 64", "Puzzles | 7 of 84").Hover("Daily").Sees("Streak: 5 days")
	v.Save(v.Played(walledSetup(1), apptest.Ate(4)), store.Purpose{}).Step(0).Press(input.Enter).Sees("Score: 4 - Paused")
}
