package input

import "snake/cmd/snake/internal/usertext"

// Style is what a player steers with. The keys and gamepads work under every one.
type Style string

// The styles of steering.
const (
	ByKeys    Style = "keys"
	ByPointer Style = "pointer"    // the snake follows it, with no button
	BySwitch  Style = "one-switch" // one button works the menus and the game
)

// Styles lists them in the order of the menu.
func Styles() []Style { return []Style{ByKeys, ByPointer, BySwitch} }

// ParseStyle reads a style's name in any letter case.
func ParseStyle(text string) (Style, error) { return usertext.OneOf(Styles()...)(text) }

// Switch reports whether an event is one of the buttons that can be the one switch, and if so whether it went down.
func (e *Event) Switch() (down, is bool) {
	switch e.Kind {
	case KeyPressed, KeyReleased:
		return e.Kind == KeyPressed, e.Key == Space || e.Key.Twin() == Enter
	case PointerPressed, PointerReleased:
		return e.Kind == PointerPressed, !e.Secondary
	case PadPressed, PadReleased:
		return e.Kind == PadPressed, e.Button == PadConfirm
	}
	return false, false
}
