// Package input describes what a player does, in terms that need no window.
package input

import (
	"fmt"
	"strconv"
	"strings"
)

// Key is a physical key, numbered as GLFW numbers it and named after the US
// layout. Letters, digits and punctuation are their upper-case ASCII codes.
type Key int16

// The keys that are not a character.
const (
	NoKey     Key = 0
	Space     Key = ' '
	Escape    Key = 256
	Enter     Key = 257
	Tab       Key = 258
	Backspace Key = 259
	Insert    Key = 260
	Delete    Key = 261
	Right     Key = 262
	Left      Key = 263
	Down      Key = 264
	Up        Key = 265
	PageUp    Key = 266
	PageDown  Key = 267
	Home      Key = 268
	End       Key = 269
	F1        Key = 290
	F4        Key = F1 + 3
	F11       Key = F1 + 10
	F12       Key = F1 + 11
	Num0      Key = 320
	NumPoint  Key = 330
	NumEnter  Key = 335

	// LastKey is the highest number that a key can have.
	LastKey Key = 348
)

// Printable reports whether the key's label depends on the keyboard layout.
func (k Key) Printable() bool {
	return k >= 'A' && k <= 'Z' || k >= '0' && k <= '9' || k > 0 && strings.ContainsRune("',-./;=[\\]`", rune(k))
}

// Twin is the key that a key of the number pad also stands for, or else itself.
func (k Key) Twin() Key {
	switch {
	case k == NumEnter:
		return Enter
	case k >= Num0 && k <= NumPoint:
		return [...]Key{Insert, End, Down, PageDown, Left, k, Right, Home, Up, PageUp, Delete}[k-Num0]
	}
	return k
}

// Digit is the key of the top row that has the same digit, or NoKey.
func (k Key) Digit() Key {
	switch {
	case k >= '0' && k <= '9':
		return k
	case k >= Num0 && k <= Num0+9:
		return '0' + k - Num0
	}
	return NoKey
}

// String is the key's name in the settings file, or empty if it has none.
func (k Key) String() string {
	switch {
	case k == Space:
		return "Space"
	case k.Printable():
		return string(rune(k))
	case k >= Escape && k <= End:
		return [...]string{
			"Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "Right", "Left", "Down", "Up",
			"PageUp", "PageDown", "Home", "End",
		}[k-Escape]
	case k >= F1 && k <= F12:
		return "F" + strconv.Itoa(int(k-F1)+1)
	case k >= Num0 && k <= Num0+9:
		return "Num" + strconv.Itoa(int(k-Num0))
	}
	return ""
}

// ParseKey reads a key's name in any letter case.
func ParseKey(text string) (Key, error) {
	name := strings.ReplaceAll(text, " ", "")
	for k := Space; k <= LastKey && name != ""; k++ {
		if strings.EqualFold(name, k.String()) {
			return k, nil
		}
	}
	return NoKey, fmt.Errorf("%.40q is not a key; try a letter, a digit, Up, Num8 or F2", text)
}
