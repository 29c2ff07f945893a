package menus

import (
	"slices"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

type keysPage struct {
	screen.Base
	prefs    *player.Preferences
	controls *player.Controls

	listening bool
	action    input.Action // that is listened for, or that last gave way
	note      keysNote
}

// keysNote is what came of the last press.
type keysNote uint8

const (
	noNote keysNote = iota
	keyRefused
	keySwapped
)

// NewKeys rebinds the keys.
func NewKeys(prefs *player.Preferences, controls *player.Controls) screen.Screen {
	return &keysPage{prefs: prefs, controls: controls}
}

func actionName(u *screen.Canvas, a input.Action) words.Text {
	if set, turn := a.Turn(); turn != sim.NoTurn {
		return u.Say("{turn} in set {set}", turnName(u, turn), u.Number(int(set)+1))
	}
	return u.Say([...]words.Phrase{"Pause", "Restart", "Mute", "Fullscreen"}[a-input.Pause])
}

func turnName(u *screen.Canvas, t sim.Turn) words.Text {
	return u.Say([...]words.Phrase{"Up", "Down", "Left", "Right"}[t-sim.TurnUp])
}

func (k *keysPage) Handle(c player.Command) (screen.Next, bool) {
	if c.IsPress() || c.Kind == input.PointerPressed {
		k.note = noNote
	}
	switch {
	case !k.listening || c.Repeat:
		return screen.Stay(), k.listening
	case c.Kind == input.PointerPressed || c.IsPress() && c.Kind != input.KeyPressed || c.Is(input.Escape):
		k.listening = false
	case c.Kind != input.KeyPressed:
	case !input.Bindable(c.Key):
		k.note = keyRefused
	default:
		keys := k.prefs.Keys
		if other, swapped := keys.Bind(k.action, c.Key); swapped {
			k.note, k.action = keySwapped, other
		}
		k.prefs.Change(func(s *settings.Settings) { s.Keys = keys })
		k.listening = false
	}
	return screen.Stay(), true
}

func (k *keysPage) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginLongPage(u.Say("keyboard|Keys"), ui.Reflow{Rows: 12, Actions: 1})
	// A narrow page has the name of each row over it, not beside it.
	named := func(name words.Text) quad.Rect {
		row := ui.CutTop(&page.Body, u.Either(ui.Row, ui.Row+ui.LineHeight+ui.Gap))
		u.Label(u.CutFirst(&row, ui.Column(row, 0, 5).W, ui.LineHeight), name, ui.Body, ui.Start, u.Theme.Text)
		return row
	}
	headings := ui.CutTop(&page.Body, ui.LineHeight)
	u.CutFirst(&headings, ui.Column(headings, 0, 5).W, -ui.Gap)
	for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
		u.Label(ui.Column(headings, int(turn-sim.TurnUp), 4), turnName(u, turn), ui.Small, ui.Middle, u.Theme.Muted)
	}
	for set := range input.KeySet(sim.MaxPlayers) {
		row := named(u.Say("Set {number}", u.Number(int(set)+1)))
		for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
			k.key(u, ui.Column(row, int(turn-sim.TurnUp), 4), input.Steering(set, turn))
		}
	}
	ui.CutTop(&page.Body, ui.Gap)
	page.Body.H = u.Either(1, 2)*(ui.LineHeight+ui.Row+ui.Wide) - ui.Gap
	page.Body.X, page.Body.W = headings.X, headings.W
	commands := u.Cells(page.Body, 4, 4)
	for action := input.Pause; action < input.Actions; action++ {
		cell := commands.At(int(action - input.Pause))
		u.Label(ui.CutTop(&cell, ui.LineHeight), actionName(u, action), ui.Small, ui.Middle, u.Theme.Muted)
		k.key(u, cell, action)
	}
	if u.Button(page.Action(15*ui.Gap), u.Say("Reset")) {
		k.prefs.Change(func(s *settings.Settings) { s.Keys = input.DefaultBindings() })
	}
	return u.FinishPage(page, k.help(u), screen.Stay())
}

func (k *keysPage) key(u *screen.Canvas, r quad.Rect, action input.Action) {
	if k.listening && k.action == action {
		u.Primary(r, u.Say("Press"))
	} else if u.Button(r, k.keyName(u, action)) {
		k.listening, k.action = true, action
	}
}

func (k *keysPage) help(u *screen.Canvas) words.Text {
	switch {
	case k.note == keyRefused:
		return u.Say("That key cannot be used. Try another, or Escape.")
	case k.note == keySwapped:
		return u.Say("{action} had that key, and now has {key}.", actionName(u, k.action), k.keyName(u, k.action))
	case k.listening:
		return u.Say("Press the key for {action}, or Escape to leave it.", actionName(u, k.action))
	}
	return u.Say("Alone, you can steer with any set. In versus each player takes one.")
}

// keyName has words for the arrows, on which none are printed.
func (k *keysPage) keyName(u *screen.Canvas, action input.Action) words.Text {
	if i := slices.Index([]input.Key{input.Up, input.Down, input.Left, input.Right}, k.prefs.Keys[action]); i >= 0 {
		return turnName(u, sim.TurnUp+sim.Turn(i))
	}
	return k.controls.KeyFor(action)
}
