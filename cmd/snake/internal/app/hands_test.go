package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

// hand is one way to work the game with no keyboard.
type hand interface {
	// reach brings a control under the hand, and reports whether it could.
	reach(v *apptest.Driver, control func() quad.Rect) bool
	press(v *apptest.Driver, at quad.Vec)
	// back does what the hand has for it, on a screen with no button for that.
	back(v *apptest.Driver)
}

func hands() map[input.Style]hand {
	return map[input.Style]hand{input.ByPointer: mouse{}, input.ByKeys: pad{}, input.BySwitch: oneSwitch{}}
}

type mouse struct{}

// reach uses the scroll bar's buttons, since a pointer need not have a wheel.
func (mouse) reach(v *apptest.Driver, control func() quad.Rect) bool {
	size := v.Frame.Batch.Size
	for range 30 {
		switch at := control().Centre(); {
		case at.Y < 0:
			v.Drag(quad.V(size.X-3, 3))
		case at.Y >= size.Y:
			v.Drag(quad.V(size.X-3, size.Y-3))
		default:
			return at.X >= 0 && at.X < size.X
		}
	}
	return false
}

func (mouse) press(v *apptest.Driver, at quad.Vec) { v.Drag(at) }

// back presses the top bar's last button.
func (mouse) back(v *apptest.Driver) {
	controls, _ := v.App.Canvas().Controls()
	v.Drag(v.App.Canvas().PixelsOf(controls[len(controls)-1]).Centre())
}

type pad struct{}

func (pad) reach(v *apptest.Driver, control func() quad.Rect) bool {
	for range 60 {
		if v.App.Canvas().Focused().Contains(control().Centre()) {
			return inWindow(v, control())
		}
		v.Pad(0, input.PadNext)
	}
	return false
}

// press steps to a card or a tab, and presses anything else.
func (pad) press(v *apptest.Driver, at quad.Vec) {
	u := v.App.Canvas()
	controls, lead := u.Controls()
	isCards := lead+1 < len(controls) && controls[lead].Area.W == controls[lead+1].Area.W && u.Focused().Contains(u.PixelsOf(controls[lead+1]).Centre())
	if !isCards {
		v.Pad(0, input.PadConfirm)
		return
	}
	for ; !u.PixelsOf(controls[lead]).Contains(at); controls, lead = u.Controls() {
		v.Pad(0, input.PadRight)
	}
}

func (pad) back(v *apptest.Driver) { v.Pad(0, input.PadStart) }

type oneSwitch struct{}

// offers reports whether the scan is on a control, alone or in a group.
func offers(v *apptest.Driver, control quad.Rect) (offered, alone bool) {
	u := v.App.Canvas()
	controls, _ := u.Controls()
	if u.Scan == nil || len(controls) == 0 {
		return false, false
	}
	for _, c := range controls[u.Scan.First:][:u.Scan.Count] {
		offered = offered || control.Contains(u.PixelsOf(c).Centre()) || u.PixelsOf(c).Contains(control.Centre())
	}
	return offered, u.Scan.Count == 1
}

func (oneSwitch) reach(v *apptest.Driver, control func() quad.Rect) bool {
	for range 200 {
		switch offered, alone := offers(v, control()); {
		case offered && alone:
			return inWindow(v, control())
		case offered:
			v.Tap()
		default:
			v.NextOffer()
		}
	}
	return false
}

func (oneSwitch) press(v *apptest.Driver, _ quad.Vec) { v.Tap() }
func (oneSwitch) back(v *apptest.Driver)              { v.Send(spaceDown).Step(time.Second).Send(spaceUp) }

var spaceDown, spaceUp = input.Event{Kind: input.KeyPressed, Key: input.Space}, input.Event{Kind: input.KeyReleased, Key: input.Space}

func inWindow(v *apptest.Driver, r quad.Rect) bool {
	return quad.R(0, 0, v.Frame.Batch.Size.X, v.Frame.Batch.Size.Y).Contains(r.Centre())
}

// lend makes a driver's clicks with a hand.
func lend(v *apptest.Driver, h hand) *apptest.Driver {
	v.Hand = func(words string) {
		v.Helper()
		if !h.reach(v, func() quad.Rect { return quad.Around(v.Find(words), 1, 1) }) {
			v.Fatalf("%T cannot reach %q in %s", h, words, v.Screen())
		}
		h.press(v, v.Find(words))
	}
	return v
}

// largeText is 200% in the usual window, where all that can scroll does.
func largeText(s *settings.Settings) { s.InterfaceScale = settings.MaxInterfaceScale }

// routes lead from the title to every screen, on the machine of wellUsed.
func routes() [][]string {
	return [][]string{
		{"Play Classic"}, {"Mode and rules", "Board: open field"}, {"Twists"}, {"Campaign", "Play"}, {"Arena", "Play"}, {"Puzzles", "First Bite"},
		{"Daily"}, {"Wardrobe"}, {"Awards"}, {"Settings", "Accessibility"}, {"Settings", "Keys"}, {"Settings", "Language: As the system"},
		{"Versus", "0 twists"}, {"Versus", "Pip"}, {"Versus", "Over the network", "Host a game", "until Waiting for"},
		{"My levels", "Ponds"}, {"My levels", "Ana"}, {"My levels", "Make a pack"}, {"My levels", "flawed", "Play"}, {"My levels", "New level"},
		{"Records", "Classic", "Jo", "Watch"}, {"Replays", "Ponds", "Make a GIF"}, {"Replays", "Kit", "Watch", "Examine", "Play on yourself"}, {"1 saved"}, {"Continue", "Continue", "until Watch"},
	}
}

func TestEveryScreenIsReachedUsedAndLeftWithOneHand(t *testing.T) {
	for style, h := range hands() {
		t.Run(string(style), func(t *testing.T) {
			reached := takeRoutes(t, style, h)
			for _, stop := range apptest.Tour() {
				v := apptest.New(t)
				stop.Reach(v, launch.Launch{})
				// These come unasked: after a crash, from another machine, or while a long game is checked. The editor may need keys.
				if place := v.App.Place(); !reached[place] && !slices.Contains([]string{"*menus.recovery", "*gridplay.shared", "*menus.checking", "*editor.levelMenu"}, place) {
					t.Errorf("no route leads to %s", place)
				}
				if !strings.HasPrefix(stop.Name, "editor") {
					v.App.Steer(style)
					v.App.Scale(settings.MaxInterfaceScale)
					use(v.Step(0), h, stop.Name)
					leave(lend(v, h), h, stop.Name)
				}
				v.Quit()
			}
		})
	}
}

func takeRoutes(t *testing.T, style input.Style, h hand) map[string]bool {
	reached := map[string]bool{}
	v := lend(apptest.New(t).Choose(largeText).WellUsed(), h)
	for _, route := range routes() {
		reached[v.Run(launch.Launch{Steering: style}).Settle().App.Place()] = true
		for _, words := range route {
			awaited, waits := strings.CutPrefix(words, "until ")
			switch {
			case words == "until Watch":
				v.Results()
			case waits:
				v.Await(awaited)
			default:
				v.Await(words).Settle().Click(words).Settle()
			}
			reached[v.Step(0).App.Place()] = true
		}
	}
	v.Quit()
	return reached
}

// use brings each control of a screen under a hand. A gamepad has buttons of its own for those that take no focus.
func use(v *apptest.Driver, h hand, name string) {
	u := v.App.Canvas()
	controls, _ := u.Controls()
	if _, isPad := h.(pad); isPad || (v.Frame.Wake == 0 || h == oneSwitch{}) && u.Scan == nil {
		for range controls {
			if focused := u.Focused(); focused.W > 0 && !v.Frame.Typing && !inWindow(v, focused) {
				v.Errorf("%s: the focus is out of sight", name)
			}
			if isPad && u.Focused().W > 0 {
				v.Pad(0, input.PadNext)
			}
		}
		return
	}
	for i, c := range slices.Clone(controls) {
		if now, _ := u.Controls(); i < len(now) && now[i] == c && !h.reach(v, func() quad.Rect { return u.PixelsOf(c) }) {
			v.Errorf("%s: %T cannot reach the control at %v", name, h, u.PixelsOf(c))
		}
	}
}

// leave goes back to the title by the buttons that say so.
func leave(v *apptest.Driver, h hand, name string) {
	for range 8 {
		if v.App.Place() == "*menus.title" {
			return
		}
		ways := []string{"Done", "Main menu", "Menu", "Not now", "Back", "Leave", "Stay"}
		if v.Shows("Stay | Lobby | Leave") || v.Shows("Stay | Leave") {
			ways = []string{"Leave"}
		}
		way := slices.IndexFunc(ways, func(way string) bool {
			return slices.ContainsFunc(v.Texts, func(text ui.Text) bool { return text.Words == way })
		})
		if way >= 0 && (h != oneSwitch{} || v.App.Canvas().Scan != nil) {
			v.Click(ways[way])
		} else {
			h.back(v)
		}
	}
	v.Errorf("%s: %T is stuck in %s", name, h, v.Screen())
}
