package access

import (
	"math"
	"time"

	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

const (
	// So few controls are offered one by one. More are offered in groups first. It is enough
	// for a puzzle's four arrows and five buttons, so that every move there takes one press.
	fewControls = 9
	leastGroup  = 3
	// A group that has gone by so often unpressed gives way to the next.
	mostLaps = 2
	// After the scroll bar is pressed, the scan waits so many turns, for the page to be read.
	readingTurns = 4
)

// Scanner offers the controls of a screen in turn. The zero value begins at the focus.
type Scanner struct {
	Offered ui.Span

	group   ui.Span
	inside  bool // the group's controls are being offered
	steps   int  // left inside the group
	due     time.Time
	count   int        // of the controls
	control ui.Control // the first that is offered
}

// Follow keeps up with the controls of a pass, and moves on when a turn is over. It reports whether the offer has changed.
func (s *Scanner) Follow(controls []ui.Control, lead int, now time.Time, turn time.Duration) (changed bool) {
	before := s.Offered
	switch {
	case len(controls) == 0:
		*s = Scanner{}
		return false
	case len(controls) != s.count || controls[s.Offered.First].Area.Centre().Sub(s.control.Area.Centre()).Len() > 2:
		s.restart(controls, lead)
		s.due = now.Add(turn * 3 / 2) // A new sight takes longer to take in.
	case !now.Before(s.due):
		s.step(controls)
		s.due = now.Add(turn)
	}
	s.control = controls[s.Offered.First]
	return s.Offered != before
}

// Wait is the time until the next turn.
func (s *Scanner) Wait(now time.Time) time.Duration {
	if s.count == 0 {
		return math.MaxInt64
	}
	return s.due.Sub(now)
}

// Hold keeps the offer as it is, while the switch is down.
func (s *Scanner) Hold(now time.Time, turn time.Duration) { s.due = now.Add(turn) }

func (s *Scanner) restart(controls []ui.Control, lead int) {
	*s = Scanner{count: len(controls), group: groupOf(controls, lead)}
	s.Offered = s.group
	if !s.grouped() {
		s.inside, s.Offered = true, ui.Span{First: lead, Count: 1}
	}
}

func (s *Scanner) grouped() bool { return s.count > fewControls }

func (s *Scanner) step(controls []ui.Control) {
	s.steps--
	switch {
	case !s.inside:
		s.group = groupOf(controls, (s.group.First+s.group.Count)%len(controls))
		s.Offered = s.group
	case s.steps <= 0 && s.grouped():
		s.inside, s.Offered = false, s.group
	default:
		s.Offered.First = s.group.First + (s.Offered.First-s.group.First+1)%s.group.Count
	}
}

// Tap enters the group on offer, or reports that a control is to be clicked. That is then offered once more, for a second press.
func (s *Scanner) Tap(now time.Time, turn time.Duration) (clicks bool) {
	s.due = now.Add(turn * 3 / 2)
	if s.Offered.Count > 1 {
		s.inside, s.steps, s.Offered.Count = true, mostLaps*s.group.Count, 1
		return false
	}
	s.steps = 1
	if s.control.OnBar {
		s.due = now.Add(readingTurns * turn)
	}
	return s.count > 0
}

// groupOf is the group that holds a control. Groups end with a row where they can, and are about as many as they are large.
func groupOf(controls []ui.Control, index int) ui.Span {
	if len(controls) <= fewControls {
		return ui.Span{Count: len(controls)}
	}
	most, group := max(leastGroup+2, int(math.Sqrt(float64(len(controls))))+1), ui.Span{}
	for i, c := range controls {
		newRow := i > 0 && !sameRow(c.Area, controls[i-1].Area)
		if group.Count == most || group.Count >= leastGroup && newRow || i > 0 && c.OnBar != controls[i-1].OnBar {
			if i > index {
				break
			}
			group = ui.Span{First: i}
		}
		group.Count++
	}
	return group
}

func sameRow(a, b quad.Rect) bool { return a.Y < b.Y+b.H && b.Y < a.Y+a.H }
