package player

import (
	"slices"
	"strings"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/words"
)

// Hotkey is a command that has one key and no binding. Which key that is depends on
// the layout and on what is bound, so a hint must ask Hotkeys for its name.
type Hotkey uint8

// The hotkeys.
const (
	NoHotkey Hotkey = iota
	UndoKey
	HintKey
	RaceKey
	PencilKey
	LineKey
	RectangleKey
	FillKey
	SelectKey
	MirrorKey
	TryKey
	PreviousBrushKey
	NextBrushKey
	RedoKey

	hotkeyCount
)

// wishes are the characters that a hotkey would like on its key, best first.
func (h Hotkey) wishes() string {
	return [hotkeyCount]string{
		UndoKey: "ZU", HintKey: "H", RaceKey: "G", PencilKey: "B", LineKey: "N", RectangleKey: "O", FillKey: "F",
		SelectKey: "E", MirrorKey: "X", TryKey: "T", PreviousBrushKey: "[", NextBrushKey: "]", RedoKey: "Y",
	}[h]
}

// hotkeyPlaces leaves the digits to the editor's palette. However the keys are bound,
// more of these stay free than there are hotkeys.
const hotkeyPlaces = "QWERTYUIOPASDFGHJKLZXCVBNM,./;'[]-=\\`"

// keyCap is a key with what is printed on it.
type keyCap struct {
	key   input.Key
	label string
}

// Hotkeys holds the key of each Hotkey. No two share one, and none is bound.
type Hotkeys [hotkeyCount]keyCap

// Name is what is printed on the key.
func (keys Hotkeys) Name(h Hotkey) words.Text { return words.Verbatim(keys[h].label) }

// Hotkeys gives each the key that has its character. Where that is bound or the layout
// lacks it, it gets the key in that place on a US keyboard, or else any that is free.
// The layout can change at any time, so do not keep the answer.
func (k *Controls) Hotkeys() (keys Hotkeys) {
	free := k.unboundKeys()
	deal := func(suits func(keyCap, string) bool) {
		for h := UndoKey; h < hotkeyCount; h++ {
			for wish := range strings.SplitSeq(h.wishes(), "") {
				at := slices.IndexFunc(free, func(c keyCap) bool { return suits(c, wish) })
				if at >= 0 && keys[h].key == input.NoKey {
					keys[h] = free[at]
					free = slices.Delete(free, at, at+1)
				}
			}
		}
	}
	deal(func(c keyCap, wish string) bool { return c.label == wish })
	deal(func(c keyCap, wish string) bool { return c.key.String() == wish })
	deal(func(keyCap, string) bool { return true })
	return keys
}

func (k *Controls) unboundKeys() []keyCap {
	free := make([]keyCap, 0, len(hotkeyPlaces))
	for _, place := range hotkeyPlaces {
		key := input.Key(place)
		if _, bound := k.Preferences.Keys.Action(key); !bound {
			free = append(free, keyCap{key, k.keyLabel(key)})
		}
	}
	return free
}

// hotkeyOf finds the hotkey of a key that was pressed with no Ctrl.
func (k *Controls) hotkeyOf(e input.Event) Hotkey {
	if !e.Key.Printable() || e.Shortcut() {
		return NoHotkey
	}
	keys := k.Hotkeys()
	at := slices.IndexFunc(keys[:], func(c keyCap) bool { return c.key == e.Key })
	if at < 0 {
		return NoHotkey
	}
	return Hotkey(at)
}
