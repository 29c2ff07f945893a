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
	case c.Kind == input.PointerPressed || c.Kind == input.PadPressed || c.Is(input.Escape):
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
	const columns = 5
	page := u.BeginPage(u.Say("keyboard|Keys"))
	row := ui.CutTop(&page.Body, ui.LineHeight)
	for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
		u.Label(ui.Column(row, int(turn), columns), turnName(u, turn), ui.Small, ui.Middle, u.Theme.Muted)
	}
	for set := range input.KeySet(sim.MaxPlayers) {
		row = ui.CutTop(&page.Body, ui.Row)
		u.Label(ui.Column(row, 0, columns), u.Say("Set {number}", u.Number(int(set)+1)), ui.Body, ui.Start, u.Theme.Text)
		for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
			k.key(u, ui.Column(row, int(turn), columns), input.Steering(set, turn))
		}
	}
	ui.CutTop(&page.Body, ui.Wide)
	names, row := ui.CutTop(&page.Body, ui.LineHeight), ui.CutTop(&page.Body, ui.Row)
	u.Label(ui.Column(row, 0, columns), u.Say("Game"), ui.Body, ui.Start, u.Theme.Text)
	for action := input.Pause; action < input.Actions; action++ {
		column := 1 + int(action-input.Pause)
		u.Label(ui.Column(names, column, columns), actionName(u, action), ui.Small, ui.Middle, u.Theme.Muted)
		k.key(u, ui.Column(row, column, columns), action)
	}
	if u.Button(ui.CutRight(&page.Header, 15*ui.Gap), u.Say("Reset")) {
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
