package app

import (
	"fmt"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// keysScreen rebinds the keys.
type keysScreen struct {
	menu
	listening bool
	action    input.Action
	note      string
}

func actionName(a input.Action) string {
	if set, turn := a.Turn(); turn != sim.NoTurn {
		return fmt.Sprintf("%s in set %d", turnName(turn), set+1)
	}
	return capitalised(a.String())
}

func turnName(t sim.Turn) string { return [...]string{"Up", "Down", "Left", "Right"}[t-sim.TurnUp] }

func (k *keysScreen) handle(c command) bool {
	if c.isPress() || c.Kind == input.PointerPressed {
		k.note = ""
	}
	switch {
	case !k.listening || c.Repeat:
		return k.listening
	case c.Kind == input.PointerPressed || c.Kind == input.PadPressed || c.is(input.Escape):
		k.listening = false
	case c.Kind != input.KeyPressed:
	case !input.Bindable(c.Key):
		k.note = "That key cannot be used. Try another, or Escape."
	default:
		keys := k.settings.Keys
		if other, swapped := keys.Bind(k.action, c.Key); swapped {
			k.note = fmt.Sprintf("%s had that key, and now has %s.", actionName(other), k.keyLabel(keys[other]))
		}
		k.change(func(s *settings.Settings) { s.Keys = keys })
		k.listening = false
	}
	return true
}

func (k *keysScreen) widgets() {
	const columns = 5
	u := &k.ui
	page := u.BeginPage("Keys")
	row := ui.CutTop(&page.Body, ui.LineHeight)
	for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
		u.Label(ui.Column(row, int(turn), columns), turnName(turn), ui.Small, ui.Middle, k.theme.Muted)
	}
	for set := range input.KeySet(sim.MaxPlayers) {
		row = ui.CutTop(&page.Body, ui.Row)
		u.Label(ui.Column(row, 0, columns), fmt.Sprintf("Set %d", set+1), ui.Body, ui.Start, k.theme.Text)
		for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
			k.key(ui.Column(row, int(turn), columns), input.Steering(set, turn))
		}
	}
	ui.CutTop(&page.Body, ui.Wide)
	names, row := ui.CutTop(&page.Body, ui.LineHeight), ui.CutTop(&page.Body, ui.Row)
	u.Label(ui.Column(row, 0, columns), "Game", ui.Body, ui.Start, k.theme.Text)
	for action := input.Pause; action < input.Actions; action++ {
		column := 1 + int(action-input.Pause)
		u.Label(ui.Column(names, column, columns), actionName(action), ui.Small, ui.Middle, k.theme.Muted)
		k.key(ui.Column(row, column, columns), action)
	}
	if u.Button(ui.CutRight(&page.Header, 15*ui.Gap), "Reset") {
		k.change(func(s *settings.Settings) { s.Keys = input.DefaultBindings() })
	}
	k.endPage(page, k.help())
}

func (k *keysScreen) key(r quad.Rect, action input.Action) {
	if k.listening && k.action == action {
		k.ui.Primary(r, "Press")
	} else if k.ui.Button(r, k.keyLabel(k.settings.Keys[action])) {
		k.listening, k.action = true, action
	}
}

func (k *keysScreen) help() string {
	switch {
	case k.note != "":
		return k.note
	case k.listening:
		return fmt.Sprintf("Press the key for %s, or Escape to leave it.", actionName(k.action))
	}
	return "Alone, you can steer with any set. In versus each player takes one."
}
