package input

import (
	"snake/cmd/snake/internal/display"
	"snake/gfx/quad"
)

// Kind is a kind of event.
type Kind uint8

// The kinds of event, with the fields that each sets.
const (
	KeyPressed      Kind = iota // Key, Repeat, Shift, Control
	CharTyped                   // Char
	PointerMoved                // At
	PointerPressed              // At, Secondary
	PointerReleased             // At
	Scrolled                    // At, in notches
	PadPressed                  // Pad, Button, Repeat
	PadConnected                // Pad
	PadLost                     // Pad
	FocusLost                   // also when minimised
	FocusGained
	Resized     // Size
	FileDropped // Path
)

// Event is one thing that happened to the window. Places and sizes are in
// pixels of the framebuffer.
type Event struct {
	Kind                   Kind
	Key                    Key
	Repeat, Shift, Control bool
	Char                   rune
	At                     quad.Vec
	Secondary              bool
	Pad                    Pad
	Button                 Button
	Size                   display.Size
	Path                   string
}

// Device is what a player steers with: a set of keys or a gamepad.
type Device struct {
	IsPad bool
	Keys  KeySet
	Pad   Pad
}
