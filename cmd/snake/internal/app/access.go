package app

import (
	"time"

	"snake/cmd/snake/internal/app/kit/access"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// assistant is what lets a player do without a keyboard, on any screen.
type assistant struct {
	button   access.Switch
	scanner  access.Scanner
	keyboard access.Keyboard
	nothing  ui.Span   // is offered of a screen under the keyboard
	area     quad.Rect // of the keyboard, in pixels
	strayed  bool      // the pointer has moved since the switch was last pressed
}

func (a *App) oneSwitch() bool { return a.prefs.Steering == input.BySwitch }

func (a *App) scanning() bool { return a.oneSwitch() && !a.top().Steers() }

func (a *App) scanTurn() time.Duration { return time.Duration(a.prefs.ScanMillis) * time.Millisecond }

func (a *App) keyboardShown() bool {
	return a.top().Focus().WantsKeyboard() && (a.oneSwitch() || a.prefs.ScreenKeyboard)
}

// handleSwitch reports whether an event was the one switch's. Under any steering it notes a press on the title, which may last.
func (a *App) handleSwitch(e input.Event) (taken bool) {
	helper := &a.assistant
	down, isSwitch := e.Switch()
	switch {
	case e.Kind == input.PointerMoved:
		helper.strayed = true
	case e.Kind == input.FocusLost:
		helper.button.Cancel()
	case e.Kind == input.CharTyped:
		return e.Char == ' ' && a.oneSwitch()
	case !isSwitch || a.paints(e):
	case !a.oneSwitch() && down && !e.Repeat && len(a.screens) == 1:
		helper.button.Press(a.games.Now(), access.Toggle)
	case !a.oneSwitch() && !e.Repeat:
		helper.button.Cancel()
	case a.oneSwitch():
		a.timeSwitch(e, down)
		return true
	}
	return false
}

// paints reports whether a click is meant for the editor's board, which needs a pointer.
func (a *App) paints(e input.Event) bool {
	clicks := e.Kind == input.PointerPressed && a.assistant.strayed || e.Kind == input.PointerReleased && a.canvas.Held
	if !clicks || !a.oneSwitch() || !a.top().HoldsWork() {
		return false
	}
	a.assistant.strayed = false
	return true
}

func (a *App) timeSwitch(e input.Event, down bool) {
	helper := &a.assistant
	helper.strayed, a.canvas.Held = false, false // The click that chose the switch began as a pointer's.
	switch {
	case e.Repeat:
	case down && len(a.screens) == 1:
		helper.button.Press(a.games.Now(), access.Toggle)
	case down:
		helper.button.Press(a.games.Now(), access.Hold)
	case helper.button.Release() != access.Tap:
	case !a.scanning():
		a.dispatch(a.controls.Interpret(input.Event{Kind: input.SwitchTapped}, false))
	default:
		a.choose()
	}
	a.controls.SwitchDown = helper.button.Down()
}

// choose takes what the scan offers.
func (a *App) choose() {
	clicks := a.assistant.scanner.Tap(a.games.Now(), a.scanTurn())
	if !clicks {
		a.sounds.Play(sound.Move)
		return
	}
	a.dispatch(a.controls.Interpret(input.Event{Kind: input.SwitchTapped}, false))
}

// pollSwitch acts on a press that has lasted, and returns how long it is until one would have.
func (a *App) pollSwitch() (wake time.Duration) {
	gesture, wake := a.assistant.button.Poll(a.games.Now())
	switch gesture {
	case access.Hold:
		a.dispatch(a.controls.Interpret(input.Event{Kind: input.SwitchHeld}, false))
	case access.Linger:
		a.toasts.ShowUntilNext(words.NewMessage("Keep holding to turn one switch on or off."))
	case access.Toggle:
		a.toggleSwitch()
	}
	a.controls.SwitchDown = a.oneSwitch() && a.assistant.button.Down()
	return wake
}

func (a *App) toggleSwitch() {
	style, notice := input.BySwitch, words.NewMessage("One switch is on. Press to choose, and hold to go back.")
	if a.oneSwitch() {
		style, notice = input.ByKeys, words.NewMessage("One switch is off.")
	}
	a.prefs.Change(func(s *settings.Settings) { s.Steering = style })
	a.follow(screen.Home()) // The press began as any other, and may have opened something.
	a.canvas.Held = false
	a.toasts.ShowUntilNext(notice)
}

// scan moves the offer on, and reports whether the pass that has just ended shows another.
func (a *App) scan() (changed bool) {
	helper, now := &a.assistant, a.games.Now()
	if !a.scanning() {
		helper.scanner = access.Scanner{}
		return false
	}
	resting := helper.button.Down() || a.controls.Unfocused
	if resting {
		helper.scanner.Hold(now, a.scanTurn())
	}
	controls, lead := a.canvas.Controls()
	changed = helper.scanner.Follow(controls, lead, now, a.scanTurn())
	if !resting {
		a.canvas.WakeIn(helper.scanner.Wait(now))
	}
	return changed
}

// handleKeyboard gives the keyboard on the screen what is meant for it, and reports whether anything was.
func (a *App) handleKeyboard(c player.Command) (taken bool) {
	helper := &a.assistant
	switch c.Kind {
	case input.PointerPressed:
		taken = a.keyboardShown() && helper.area.Contains(c.At)
	case input.PadPressed, input.SwitchTapped, input.SwitchHeld:
		taken = a.keyboardShown()
	}
	if !taken {
		return false
	}
	in := c.ForWidgets()
	if c.IsButton(input.PadStart) {
		in.Nav = ui.Cancel
	}
	typed, pressed := a.keyboardWidgets(a.begin(ui.Input{}), in)
	a.sound(a.canvas.End())
	if pressed {
		typing := a.controls.Interpret(typed, true)
		a.handleWidgets(typing.ForWidgets())
	}
	return true
}

func (a *App) keyboardWidgets(u *screen.Canvas, in ui.Input) (typed input.Event, pressed bool) {
	helper := &a.assistant
	u.Restart(&helper.keyboard.Focus, in)
	a.point(u, true)
	return helper.keyboard.Widgets(&u.UI, u.Units(helper.area), a.top().Focus().Typing())
}

// point hands the pointer or the scan to the screen or to the keyboard, whichever it is over.
func (a *App) point(u *screen.Canvas, atKeyboard bool) {
	helper, theirs := &a.assistant, atKeyboard == a.keyboardShown()
	u.Scan, u.Pointing = nil, a.pointing && (theirs || !helper.area.Contains(u.Pointer))
	switch {
	case !a.scanning() || a.canvas.Held:
	case theirs:
		u.Scan = &helper.scanner.Offered
	default:
		u.Scan = &helper.nothing
	}
}
