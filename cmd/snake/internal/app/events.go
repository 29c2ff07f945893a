package app

import (
	"cmp"
	"strconv"
	"strings"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/sim"
)

// command is an event with all that it can mean.
type command struct {
	input.Event
	device input.Device
	turn   sim.Turn
	nav    ui.Nav
	action input.Action // input.Actions for none
	letter string       // what is printed on the key, unless the key is bound
}

func (c *command) isPress() bool { return c.Kind == input.KeyPressed || c.Kind == input.PadPressed }

func (c *command) is(key input.Key) bool { return c.Kind == input.KeyPressed && c.Key == key }

func (c *command) isButton(b input.Button) bool { return c.Kind == input.PadPressed && c.Button == b }

// Handle takes an event. It is quick, and is called from the window's callbacks.
func (a *App) Handle(e input.Event) {
	a.lastInput = a.now
	if a.handleWindow(e) {
		return
	}
	c := a.interpret(e)
	if e.Repeat && c.turn == sim.NoTurn && c.nav != ui.Erase && !e.Control && (c.nav < ui.Up || c.nav > ui.Previous) {
		return // a held Enter or Escape must not run through the screens
	}
	if c.isPress() {
		a.ui.Pointing, a.lastDevice = false, c.device
	}
	if c.Control && (c.letter == "C" || c.letter == "Q") {
		a.quit()
		return
	}
	if a.top().handle(c) || a.handleAnywhere(c) {
		return
	}
	in := ui.Input{Nav: c.nav, Char: e.Char, Click: e.Kind == input.PointerPressed && !e.Secondary}
	if in == (ui.Input{}) && !a.ui.Held {
		return
	}
	a.begin(in).widgets()
	switch a.ui.End() {
	case ui.Moved:
		a.play(sound.Move)
	case ui.Chose:
		a.play(sound.Choose)
	case ui.WentBack:
		a.play(sound.Back)
	}
}

// handleWindow reports whether an event is of no concern to the screens.
func (a *App) handleWindow(e input.Event) bool {
	switch e.Kind {
	case input.Resized:
		a.window = e.Size
	case input.FocusLost:
		a.unfocused, a.ui.Held = true, false
		a.top().suspend()
	case input.FocusGained:
		a.unfocused = false
	case input.PadConnected:
		a.say("A gamepad is connected.")
	case input.PadLost:
		a.say("A gamepad was unplugged.")
		a.top().suspend()
	case input.FileDropped:
		a.openFile(e.Path)
	case input.PointerMoved, input.PointerPressed, input.PointerReleased:
		a.ui.Pointer, a.ui.Pointing = e.At, true
		if e.Kind != input.PointerMoved {
			a.ui.Held = e.Kind == input.PointerPressed
		}
		return false
	default:
		return false
	}
	return true
}

func (a *App) handleAnywhere(c command) bool {
	switch c.action {
	case input.Fullscreen:
		a.toggle(func(s *settings.Settings) *bool { return &s.Fullscreen })
	case input.Mute:
		if a.toggle(func(s *settings.Settings) *bool { return &s.Muted }); a.settings.Muted {
			a.flash("Sound off")
		} else {
			a.flash("Sound on")
		}
	default:
		return false
	}
	return true
}

func (a *App) interpret(e input.Event) command {
	c := command{Event: e, action: input.Actions}
	switch e.Kind {
	case input.PadPressed:
		c.device, c.turn = input.Device{IsPad: true, Pad: e.Pad}, e.Button.Turn()
		c.nav = cmp.Or(turnNav(c.turn), padNav(e.Button))
	case input.KeyPressed:
		c.nav = keyNav(e.Key, e.Shift)
		if a.top().focused().Editing() && e.Key != input.F11 {
			if e.Key == input.Space {
				c.nav = ui.NoNav
			}
			return c // the keys are typing
		}
		if action, bound := a.settings.Keys.Action(e.Key); bound && !e.Control {
			c.action = action
			c.device.Keys, c.turn = action.Turn()
			c.nav = cmp.Or(c.nav, turnNav(c.turn))
		} else if e.Key.Printable() {
			c.letter = a.keyLabel(e.Key)
		}
	}
	return c
}

func turnNav(t sim.Turn) ui.Nav {
	return [...]ui.Nav{sim.TurnUp: ui.Up, sim.TurnDown: ui.Down, sim.TurnLeft: ui.Left, sim.TurnRight: ui.Right}[t]
}

func padNav(b input.Button) ui.Nav {
	switch b {
	case input.PadConfirm, input.PadStart:
		return ui.Confirm
	case input.PadCancel:
		return ui.Cancel
	case input.PadNext:
		return ui.Next
	case input.PadPrevious:
		return ui.Previous
	}
	return ui.NoNav
}

// keyNav gives the keys that work every menu, however the others are bound.
func keyNav(k input.Key, shift bool) ui.Nav {
	switch k {
	case input.Up:
		return ui.Up
	case input.Down:
		return ui.Down
	case input.Left:
		return ui.Left
	case input.Right:
		return ui.Right
	case input.Enter, input.NumEnter, input.Space:
		return ui.Confirm
	case input.Escape:
		return ui.Cancel
	case input.Backspace:
		return ui.Erase
	case input.Tab:
		if shift {
			return ui.Previous
		}
		return ui.Next
	}
	return ui.NoNav
}

// keyLabel is what is printed on a key of the player's own keyboard.
func (a *App) keyLabel(k input.Key) string {
	if k.Printable() {
		return strings.ToUpper(cmp.Or(a.world.KeyLabel(k), k.String()))
	}
	return k.String()
}

// deviceLabel names a gamepad, or a set of keys by its up, left, down and right.
func (a *App) deviceLabel(d input.Device) string {
	if d.IsPad {
		return "Pad " + strconv.Itoa(int(d.Pad)+1)
	}
	var labels []string
	for _, turn := range [...]sim.Turn{sim.TurnUp, sim.TurnLeft, sim.TurnDown, sim.TurnRight} {
		labels = append(labels, a.keyLabel(a.settings.Keys[input.Steering(d.Keys, turn)]))
	}
	switch spaced := strings.Join(labels, " "); {
	case spaced == "Up Left Down Right":
		return "Arrows"
	case spaced == "Num8 Num4 Num5 Num6":
		return "Numpad"
	case len([]rune(spaced)) > len("W A S D"):
		return spaced
	}
	return strings.Join(labels, "")
}
