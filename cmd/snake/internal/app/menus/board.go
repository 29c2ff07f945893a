package menus

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// boardButton shows a board, which is nil for an open field, and leads to the picker.
func boardButton(u *screen.Canvas, r quad.Rect, current *level.File, picked func(*level.File, string)) screen.Next {
	label := u.Say("Board: open field")
	if current != nil {
		label = u.Say("Board: {level}", words.Verbatim(current.Level.Name))
	}
	pressed := u.Button(r, label)
	if u.Explain(u.Say("Play on an open field or on any level.")); !pressed {
		return screen.Stay()
	}
	return screen.Open(screen.BoardPicker{Picked: picked})
}
