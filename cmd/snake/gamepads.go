package main

import (
	"os"
	"path/filepath"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/platform"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
)

// gamepads polls the joysticks: through a mapping if GLFW has one, and else raw.
type gamepads struct {
	present [input.MaxPads]bool
	raw     [input.MaxPads]input.RawPad
	pads    input.Pads
	began   time.Time
}

func newGamepads() *gamepads {
	g := &gamepads{began: time.Now()}
	for id := range g.present {
		g.present[id] = glfw.Joystick(id).Present()
	}
	glfw.SetJoystickCallback(func(j glfw.Joystick, event glfw.PeripheralEvent) {
		g.present[j], g.raw[j] = event == glfw.Connected, input.RawPad{}
	})
	return g
}

func (g *gamepads) poll(emit func(input.Event)) {
	now := time.Since(g.began)
	for id := range g.present {
		var state input.PadState
		switch j := glfw.Joystick(id); {
		case !g.present[id]:
		case j.IsGamepad():
			state = padState(j.GetGamepadState())
		default:
			state = rawState(&g.raw[id], j)
		}
		g.pads.Update(input.Pad(id), state, now, emit)
	}
}

// loadMappings teaches GLFW the gamepads that the player has described.
func loadMappings(dirs store.Dirs) (notices []words.Message) {
	folders := []string{dirs.Config}
	if program, err := os.Executable(); err == nil {
		folders = []string{filepath.Dir(program), dirs.Config}
	}
	mappings, notices := platform.PadMappings(os.Getenv, folders...)
	if mappings != "" {
		glfw.UpdateGamepadMappings(mappings)
	}
	return notices
}

func rawState(raw *input.RawPad, j glfw.Joystick) input.PadState {
	var hats []input.Hat
	for _, hat := range j.GetHats() {
		hats = append(hats, input.Hat(hat))
	}
	var held []bool
	for _, button := range j.GetButtons() {
		held = append(held, button == glfw.Press)
	}
	return raw.State(j.GetAxes(), hats, held)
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
		input.PadWest: glfw.ButtonX, input.PadNorth: glfw.ButtonY, input.PadSelect: glfw.ButtonBack,
	} {
		s.Held[ours] = input.Button(ours) != input.NoButton && polled.Buttons[theirs] == glfw.Press
	}
	return s
}
