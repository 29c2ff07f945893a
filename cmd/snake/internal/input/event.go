package input

import (
	"snake/cmd/snake/internal/display"
	"snake/gfx/quad"
)

// Kind is a kind of event.
type Kind uint8

// The kinds of event, with the fields that each sets.
const (
	KeyPressed      Kind = iota // Key, Repeat, Shift, Control, Command, NumLock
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
	Resized           // Size
	FileDropped       // Path, and Repeat for all but the first of several
	EnteredFullscreen // by the system's doing, as is the next
	LeftFullscreen
	KeyReleased // Key
	PadReleased // Pad, Button
	StickMoved  // Pad, and At from -1 to 1; zero once it is let go

	// The shell makes these of the one switch.
	SwitchTapped
	SwitchHeld
)

// Event is one thing that happened to the window. Places and sizes are in
// pixels of the framebuffer.
type Event struct {
	Kind                   Kind
	Key                    Key
	Repeat, Shift, Control bool
	Command                bool // a Mac's key of that name
	NumLock                bool
	Char                   rune
	At                     quad.Vec
	Secondary              bool
	Pad                    Pad
	Button                 Button
	Size                   display.Size
	Path                   string
}

// Shortcut reports whether a key was pressed with Ctrl or, on a Mac, with Command.
func (e *Event) Shortcut() bool { return e.Control || e.Command }
