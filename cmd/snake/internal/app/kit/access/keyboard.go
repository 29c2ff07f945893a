package access

import (
	"unicode"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const (
	keyColumns, keyRows = 10, 4
	keySeam             = 3
)

// alphabets are the pages of the keyboard. The first three letters of each name it.
func alphabets() [3][]rune {
	return [...][]rune{
		[]rune("abcdefghijklmnopqrstuvwxyz.:-_1234567890"),
		[]rune("äéñáàâãąçćèêęğíîıłńóôöõşśßúüźż!?'&#@[]%/"),
		[]rune("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўјљ"),
	}
}

// Keyboard is the keyboard on the screen. It makes the events that a real one would.
type Keyboard struct {
	Focus    ui.Focus
	alphabet int
	capitals bool // for the next letter
}

// Area is where the keyboard stands, in units: clear of a field's pixels, if there is room.
func (*Keyboard) Area(u *ui.UI, field quad.Rect) quad.Rect {
	window := u.Window().Inset(ui.Gap / 2)
	area := quad.Around(window.Centre(), min(window.W, 440), min(window.H, 216))
	area.Y = window.Y + window.H - area.H
	if above := u.Units(field).Y; above+ui.Row > area.Y && above > window.Y+area.H {
		area.Y = window.Y
	}
	return area
}

// Widgets draws the keyboard, under a copy of the field that it types in.
func (k *Keyboard) Widgets(u *ui.UI, area quad.Rect, typing ui.Typing) (typed input.Event, pressed bool) {
	u.Cover()
	body := u.Panel(area, ui.Gap+2)
	u.Echo(ui.CutTop(&body, ui.LineHeight).Inset(-1).Shift(quad.V(ui.Gap/2, 0)), typing)
	commands, place := ui.CutBottom(&body, ui.Row), 0
	for _, letter := range alphabets()[k.alphabet] {
		if k.capitals {
			letter = unicode.ToUpper(letter)
		}
		key := ui.Cell(body.Inset(keySeam/2), place, keyColumns, keyRows).Inset(-keySeam / 2)
		if u.Key(key, letter) {
			typed, pressed, k.capitals = input.Event{Kind: input.CharTyped, Char: letter}, true, false
		}
		place++
	}
	if pressed {
		return typed, true
	}
	return k.commands(u, commands)
}

func (k *Keyboard) commands(u *ui.UI, row quad.Rect) (typed input.Event, pressed bool) {
	const (
		shiftIcon, spaceIcon, eraseIcon ui.Icon = "4004242868648440", "04068684", "043181873704 4365 4563"
		count                                   = 4
	)
	done, all := ui.CutRight(&row, row.W*0.3), alphabets()
	following := (k.alphabet + 1) % len(all)
	ink, shifted, _ := u.Switch(ui.Column(row, 0, count), k.capitals)
	u.Icon(ui.Column(row, 0, count).Centre(), shiftIcon, ink)
	k.capitals = k.capitals != shifted
	if u.Button(ui.Column(row, 1, count), words.Verbatim(string(all[following][:3]))) {
		k.alphabet = following
	}
	switch {
	case u.IconButton(ui.Column(row, 2, count), spaceIcon):
		return input.Event{Kind: input.CharTyped, Char: ' '}, true
	case u.IconButton(ui.Column(row, 3, count), eraseIcon):
		return input.Event{Kind: input.KeyPressed, Key: input.Backspace}, true
	case u.Primary(done, u.Say("Done")) || u.Take(ui.Cancel):
		return input.Event{Kind: input.KeyPressed, Key: input.Escape}, true
	}
	return typed, false
}
