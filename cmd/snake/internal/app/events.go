package app

import (
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
)

// Handle takes an event. It is quick, and is called from the window's callbacks.
func (a *App) Handle(e input.Event) {
	if (e.Kind == input.PadPressed || e.Kind == input.StickMoved) && a.controls.Unfocused {
		return // gamepads are polled, so their presses come even when they are meant for another window
	}
	a.controls.Idle, a.touched = 0, true
	if a.handleSwitch(e) || a.handleWindow(e) {
		return
	}
	typing := a.top().Focus().Editing()
	if c := a.controls.Interpret(e, typing); a.held.admits(&c) {
		a.dispatch(c)
	}
	if e.Kind == input.KeyPressed || e.Kind == input.CharTyped {
		a.top().Focus().HasKeyboard()
	}
	if !typing && a.top().Focus().Editing() {
		a.held.disown()
	}
}

func (a *App) dispatch(c player.Command) {
	if c.IsPress() {
		a.pointing, a.controls.Last = false, c.Device
	}
	copies := a.top().HoldsWork() || a.top().Focus().Editing()
	switch {
	case c.Quits(copies):
		a.follow(screen.Quit())
	case a.handleKeyboard(c):
	case c.Kind == input.Scrolled && a.top().Focus().Scrolls():
		a.handleWidgets(ui.Input{Wheel: c.At.Y})
	default:
		a.handleScreen(c)
	}
}

func (a *App) handleScreen(c player.Command) {
	next, taken := a.top().Handle(c)
	switch {
	case taken:
		a.follow(next)
	case !a.handleAnywhere(c):
		a.handleWidgets(c.ForWidgets())
	}
}

func (a *App) handleWidgets(in ui.Input) {
	if in == (ui.Input{}) && !a.canvas.Held {
		return
	}
	next := a.top().Widgets(a.begin(in))
	answer := a.canvas.End()
	a.follow(next)
	a.sound(answer)
}

func (a *App) sound(answer ui.Feedback) {
	switch answer {
	case ui.Moved:
		a.sounds.Play(sound.Move)
	case ui.Chose:
		a.sounds.Play(sound.Choose)
	case ui.WentBack:
		a.sounds.Play(sound.Back)
	}
}

// handleWindow reports whether an event is of no concern to the screens.
func (a *App) handleWindow(e input.Event) bool {
	switch e.Kind {
	case input.Resized:
		a.canvas.Size = e.Size
	case input.FocusLost:
		a.controls.Unfocused, a.canvas.Held = true, false
		a.top().Suspend()
	case input.FocusGained:
		a.controls.Unfocused = false
	case input.EnteredFullscreen, input.LeftFullscreen:
		on := e.Kind == input.EnteredFullscreen
		a.prefs.Change(func(s *settings.Settings) { s.Fullscreen = on })
		a.top().Suspend()
	case input.PadPressed:
		a.controls.Pads[e.Pad] = true
		return false
	case input.PadConnected:
		a.controls.Pads[e.Pad] = true
		a.toasts.Show(words.NewMessage("A gamepad is connected."))
	case input.PadLost:
		a.controls.Pads[e.Pad] = false
		a.toasts.Show(words.NewMessage("A gamepad was unplugged."))
		a.top().Suspend()
	case input.FileDropped:
		if _, taken := a.top().Handle(a.controls.Interpret(e, false)); !taken && !e.Repeat {
			a.follow(screen.Next{Close: screen.CloseToTitle, Open: screen.DroppedFile{Path: e.Path}})
		}
	case input.PointerMoved, input.PointerPressed, input.PointerReleased:
		a.canvas.Pointer, a.pointing = e.At, true
		if e.Kind != input.PointerMoved {
			a.canvas.Held = e.Kind == input.PointerPressed
		}
		return false
	default:
		return false
	}
	return true
}

func (a *App) handleAnywhere(c player.Command) bool {
	switch c.Action {
	case input.Fullscreen:
		a.prefs.Toggle(func(s *settings.Settings) *bool { return &s.Fullscreen })
	case input.Mute:
		a.prefs.Toggle(func(s *settings.Settings) *bool { return &s.Muted })
		if a.prefs.Muted {
			a.toasts.ShowUntilNext(words.NewMessage("Sound off"))
		} else {
			a.toasts.ShowUntilNext(words.NewMessage("Sound on"))
		}
	default:
		return false
	}
	return true
}

// heldKey keeps a key that went down for one screen, or outside a text field, from
// repeating or typing in the next.
type heldKey struct {
	disowned bool
	mute     bool // the letter that follows in this poll is such a key's
}

func (h *heldKey) disown() { *h = heldKey{true, true} }

func (h *heldKey) admits(c *player.Command) bool {
	switch {
	case c.Kind == input.CharTyped:
		return !h.mute
	case !c.IsPress():
	case c.Repeat:
		h.mute = h.disowned
		return !h.disowned && c.MayRepeat()
	default:
		*h = heldKey{}
	}
	return true
}
