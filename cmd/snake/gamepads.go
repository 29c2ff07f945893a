package main

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/input"
)

// gamepads polls the joysticks that GLFW knows as gamepads.
type gamepads struct {
	present [input.MaxPads]bool
	pads    input.Pads
	began   time.Time
}

func newGamepads() *gamepads {
	g := &gamepads{began: time.Now()}
	for id := range g.present {
		g.present[id] = glfw.Joystick(id).IsGamepad()
	}
	glfw.SetJoystickCallback(func(j glfw.Joystick, event glfw.PeripheralEvent) {
		g.present[j] = event == glfw.Connected && j.IsGamepad()
	})
	return g
}

func (g *gamepads) poll(emit func(input.Event)) {
	now := time.Since(g.began)
	for id := range g.present {
		var state input.PadState
		if g.present[id] {
			state = padState(glfw.Joystick(id).GetGamepadState())
		}
		g.pads.Update(input.Pad(id), state, now, emit)
	}
}

// padState takes nil for a gamepad that has just been pulled out.
func padState(polled *glfw.GamepadState) (s input.PadState) {
	if polled == nil {
		return s
	}
	s.Connected, s.X, s.Y = true, polled.Axes[glfw.AxisLeftX], polled.Axes[glfw.AxisLeftY]
	for ours, theirs := range [...]glfw.GamepadButton{
		input.PadUp: glfw.ButtonDpadUp, input.PadDown: glfw.ButtonDpadDown,
		input.PadLeft: glfw.ButtonDpadLeft, input.PadRight: glfw.ButtonDpadRight,
		input.PadConfirm: glfw.ButtonA, input.PadCancel: glfw.ButtonB, input.PadStart: glfw.ButtonStart,
		input.PadPrevious: glfw.ButtonLeftBumper, input.PadNext: glfw.ButtonRightBumper,
	} {
		s.Held[ours] = input.Button(ours) != input.NoButton && polled.Buttons[theirs] == glfw.Press
	}
	return s
}
