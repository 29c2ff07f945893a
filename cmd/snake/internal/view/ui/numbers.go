package ui

import (
	"strconv"

	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Pager turns the pages of a list, if it has more than one. Past a few, it can also leap.
func (u *UI) Pager(r quad.Rect, page *int, things, perPage int) {
	const leap = 10
	pages := max(1, (things+perPage-1)/perPage)
	if *page = min(*page, pages-1); pages == 1 {
		return
	}
	var back, forth quad.Rect
	if pages > 2*leap {
		back, forth = CutLeft(&r, 2*Row), CutRight(&r, 2*Row)
	}
	step := u.Chooser(r, words.Text{}, u.Say("Page {page} of {pages}", u.Number(*page+1), u.Number(pages)))
	if pages > 2*leap && u.IconButton(back, StepBackIcon) {
		step = -leap
	}
	if pages > 2*leap && u.IconButton(forth, StepIcon) {
		step = leap
	}
	*page = (*page + step + pages) % pages
}

// Counter is a Chooser for a number, which can also be typed. Zero is shown as a phrase.
// A step goes along the ladder, or with none by one.
func Counter[N ~int | ~uint64](u *UI, r quad.Rect, label words.Text, n *N, most N, zero words.Phrase, ladder ...N) {
	value := u.Say(zero)
	if *n != 0 {
		value = words.Verbatim(strconv.FormatUint(uint64(*n), 10))
	}
	step, focused := u.Chooser(r, label, value), u.focus.index == len(u.widgets)-1
	switch digit := N(u.in.Char - '0'); {
	case step != 0 && len(ladder) > 0:
		*n = Climb(ladder, *n, step)
	case step > 0 && *n < most:
		*n++
	case step < 0 && *n > 0:
		*n--
	case !focused:
	case u.Take(Erase):
		*n /= 10
	case u.in.Char >= '0' && u.in.Char <= '9':
		if !u.focus.counting || digit > most || *n > (most-digit)/10 {
			*n = 0
		}
		*n, u.focus.counting = min(most, *n*10+digit), true
	}
}
