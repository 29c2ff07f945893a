package ui

import (
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// claim is a part of the window that a notice should keep off.
type claim struct {
	area quad.Rect
	harm float32 // the cost of covering one square unit
}

const (
	boardHarm   = 1
	textHarm    = 30
	controlHarm = 1e6

	usualClaims = 128
)

func (u *UI) claim(r quad.Rect, harm float32) {
	u.claims = append(u.claims, claim{r.Shift(quad.V(0, -u.shift/u.unit)), harm})
}

// Spare asks notices to keep off a board if they can.
func (u *UI) Spare(board quad.Rect) { u.claim(board, boardHarm) }

// Toast shows a notice where it hides least. It is cut short rather than cover a control, unless the window is too small to spare any.
func (u *UI) Toast(text words.Text) {
	const mostLines, padding = 5, Gap / 2
	width := min(u.Window().W-4*Gap, u.Sheet().W, u.Width(text, Small))
	lines, crowded := u.Lines(text, width), u.Short() || u.length > 0
	if crowded {
		u.layer, u.length = u.layer+1, 0
	} else {
		lines = min(mostLines, lines)
	}
	box, harm := u.bestToastPlace(width+2*Wide, float32(lines)*LineHeight+2*padding)
	for lines--; lines > 0 && harm >= controlHarm && !crowded; lines-- {
		box, harm = u.bestToastPlace(width+2*Wide, float32(lines)*LineHeight+2*padding)
	}
	u.Batch.Box(u.Pixels(box), u.Theme.Roundness*u.unit, u.Theme.Text)
	u.Paragraph(padded(box, Wide-padding).Inset(padding), text, Middle, u.Theme.Panel)
}

// bestToastPlace finds the place where a notice hides least. Of equal places it takes the lowest.
func (u *UI) bestToastPlace(width, height float32) (best quad.Rect, least float32) {
	const places = 120
	window := u.Window()
	for i := range places + 1 {
		r, harm := quad.R((PageWidth-width)/2, window.Y+(window.H-height)*float32(places-i)/places, width, height), float32(0)
		if i == 0 || i == places {
			harm = 1 // the very edge looks cramped
		}
		for _, c := range u.claims {
			if shared := r.Intersect(c.area); shared.W > 0 && shared.H > 0 {
				harm += c.harm * max(1, shared.W*shared.H)
			}
		}
		if i == 0 || harm < least {
			best, least = r, harm
		}
	}
	return best, least
}
