package ui

import (
	"slices"
	"strconv"

	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Pager turns the pages of a list, if it has more than one. Past a few, it can also leap.
func (u *UI) Pager(r quad.Rect, page *int, things, perPage int) {
	const leap = 10
	pages := max(1, (things+perPage-1)/perPage)
	*page = min(*page, pages-1)
	if pages == 1 {
		return
	}
	var back, forth quad.Rect
	if pages > 2*leap {
		back, forth = CutLeft(&r, u.Either(2*Row, Row)), CutRight(&r, u.Either(2*Row, Row))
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
	step := typedChooser(u, r, label, value, n, most)
	switch {
	case step != 0 && len(ladder) > 0:
		*n = Climb(ladder, *n, step)
	case step > 0 && *n < most:
		*n++
	case step < 0 && *n > 0:
		*n--
	}
}

// Bounded is a Chooser for a number, which can also be typed. The number is below
// the least only while that goes on. It returns -1 or 1 to step.
func (u *UI) Bounded(r quad.Rect, label words.Text, n *int, least, most int) (step int) {
	beingTyped := u.focus.counting && u.focus.index == len(u.widgets)
	if !beingTyped {
		*n = max(*n, least)
	}
	return typedChooser(u, r, label, u.Number(*n), n, most)
}

// typedChooser takes digits and Backspace while it has the focus. The first digit
// replaces the number, and Enter ends it. Too large a number becomes the most.
func typedChooser[N ~int | ~uint64](u *UI, r quad.Rect, label, value words.Text, n *N, most N) (step int) {
	focus, place := u.focus, len(u.widgets)
	u.numbers = append(u.numbers, place)
	if focus.index == place && focus.counting && u.Take(Confirm) {
		focus.counting, u.feedback = false, Chose
	}
	step = u.Chooser(r, label, value)
	switch {
	case focus.index != place:
	case step != 0:
		focus.counting = false
	case u.Take(Erase):
		*n, focus.counting = *n/10, true
	case u.in.Char >= '0' && u.in.Char <= '9' && !focus.digitSpent:
		if !focus.counting {
			*n = 0
		}
		*n, focus.counting = withDigit(*n, N(u.in.Char-'0'), most), true
	}
	return step
}

func withDigit[N ~int | ~uint64](n, digit, most N) N {
	if digit > most || n > (most-digit)/10 {
		return most
	}
	return n*10 + digit
}

// Cycle steps through a list of values, round its ends.
func Cycle[T comparable](values []T, current T, step int) T {
	at := slices.Index(values, current)
	if at < 0 {
		at = min(0, -step)
	}
	return values[(at+step+len(values))%len(values)]
}

// Climb steps through rising values from one that may lie between them.
func Climb[T ~int | ~uint64](values []T, current T, step int) T {
	if at, found := slices.BinarySearch(values, current); !found {
		values = slices.Insert(slices.Clone(values), at, current)
	}
	return Cycle(values, current, step)
}
