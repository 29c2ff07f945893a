package app

import (
	"fmt"
	"reflect"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
)

// Open goes to a place that no menu leads to.
func (a *App) Open(place screen.Place) { a.follow(screen.Open(place)) }

// Scale sets the size of the interface, in per cent, on any screen.
func (a *App) Scale(percent int) { a.prefs.InterfaceScale = percent }

// Steer sets the steering, on any screen.
func (a *App) Steer(style input.Style) { a.prefs.Steering = style }

// Canvas has the controls of the last frame.
func (a *App) Canvas() *screen.Canvas { return &a.canvas }

// Place names the kind of screen that is on top.
func (a *App) Place() string { return fmt.Sprintf("%T", a.top()) }

// Attempt is the game that is being played.
func (a *App) Attempt() *attempt.Attempt {
	return reflect.ValueOf(a.top()).Elem().FieldByName("Attempt").Interface().(*attempt.Attempt)
}
