package player

import (
	"cmp"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/sim"
)

// Command is an event with all that it can mean.
type Command struct {
	input.Event
	Device input.Device
	Turn   sim.Turn
	Nav    ui.Nav
	Edit   ui.Edit
	Action input.Action // input.Actions for none
	Hotkey Hotkey
	Letter string    // the Latin letter that the key stands for, unless the key is bound
	Digit  input.Key // '0' to '9', from the top row or the number pad
}

// IsPress reports whether a key, a gamepad's button or the one switch was pressed.
func (c *Command) IsPress() bool {
	return c.Kind == input.KeyPressed || c.Kind == input.PadPressed || c.Kind == input.SwitchTapped || c.Kind == input.SwitchHeld
}

// Is reports whether a key, or its twin on the number pad, went down.
func (c *Command) Is(key input.Key) bool {
	return c.Kind == input.KeyPressed && (c.Key == key || c.Key.Twin() == key && c.Action == input.Actions)
}

// IsButton reports whether a gamepad's button went down.
func (c *Command) IsButton(b input.Button) bool { return c.Kind == input.PadPressed && c.Button == b }

// IsShortcut reports whether a letter went down with Ctrl, or a Mac's Command.
func (c *Command) IsShortcut(letter string) bool { return c.Shortcut() && c.Letter == letter }

// Quits reports whether the command is one of those that close a program. A
// Mac's Command+C is not, nor is Ctrl+C where it copies.
func (c *Command) Quits(copies bool) bool {
	return c.Command && (c.Letter == "Q" || c.Letter == "W") || c.Control && (c.Letter == "Q" || c.Letter == "C" && !copies)
}

// Interpret finds what an event means. While text is being typed, keys do not steer.
func (k *Controls) Interpret(e input.Event, typing bool) Command {
	c := Command{Event: e, Action: input.Actions}
	switch {
	case e.Kind == input.PadPressed:
		c.Device, c.Turn = input.Device{IsPad: true, Pad: e.Pad}, e.Button.Turn()
		c.Nav = cmp.Or(turnNav(c.Turn), padNav(e.Button))
	case e.Kind == input.SwitchHeld:
		c.Nav = ui.Cancel
	case e.Kind != input.KeyPressed:
	case !typing || e.Key == input.F11:
		k.interpretKey(&c)
	case e.Shortcut():
		k.interpretKey(&c)
		c.Edit = editOf(&c)
	case e.Key != input.Space:
		c.Nav, c.Edit = keyNav(e.Key, e.Shift), editOf(&c)
	}
	return c
}

func editOf(c *Command) ui.Edit {
	switch {
	case c.Key == input.Home || c.Command && c.Key == input.Left:
		return ui.ToStart
	case c.Key == input.End || c.Command && c.Key == input.Right:
		return ui.ToEnd
	case c.Key == input.Delete:
		return ui.Delete
	case c.Key == input.Insert && c.Shift:
		return ui.Paste
	}
	return map[string]ui.Edit{"A": ui.SelectAll, "C": ui.Copy, "X": ui.Cut, "V": ui.Paste}[c.Letter]
}

// ForWidgets is what the command asks of the widgets.
func (c *Command) ForWidgets() ui.Input {
	in := ui.Input{Nav: c.Nav, Char: c.Char, Edit: c.Edit, Click: c.Kind == input.PointerPressed && !c.Secondary || c.Kind == input.SwitchTapped}
	const page = 4 // notches
	switch {
	case c.Is(input.PageUp):
		in.Wheel = page
	case c.Is(input.PageDown):
		in.Wheel = -page
	}
	if in != (ui.Input{}) {
		in.Extend, in.ByWord = c.Shift, c.Control
		in.TypesDigit = c.Digit != input.NoKey && (c.NumLock || c.Key.Printable())
	}
	return in
}

// MayRepeat reports whether holding the key down is to do it again. A held Enter or
// Escape must not run through the screens.
func (c *Command) MayRepeat() bool {
	return c.Turn != sim.NoTurn || c.Nav == ui.Erase || c.Edit != ui.NoEdit || c.Shortcut() || c.Nav >= ui.Up && c.Nav <= ui.Previous
}

func (k *Controls) interpretKey(c *Command) {
	keys := &k.Preferences.Keys
	if action, bound := keys.ActionOrTwins(c.Key); bound && !c.Shortcut() {
		c.Action = action
		c.Device.Keys, c.Turn = action.Turn()
		c.Nav = cmp.Or(keyNav(c.Key, c.Shift), turnNav(c.Turn))
	} else {
		c.Nav, c.Letter = keyNav(c.Key.Twin(), c.Shift), k.letterOf(c.Key)
		c.Hotkey = k.hotkeyOf(c.Event)
	}
	// A key of the number pad that steers is a digit only under Num Lock.
	if _, steers := keys.Action(c.Key); !steers || c.NumLock || c.Key.Printable() {
		c.Digit = c.Key.Digit()
	}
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
