package ui

import "snake/gfx/quad"

// Spot is a place on a picture that the mouse can press. The caller draws it.
func (u *UI) Spot(r quad.Rect) (hovered, clicked bool) {
	u.claim(r, controlHarm)
	s := u.control(r)
	return s.hovered, u.pressed(s)
}

// Arrow takes Up, Down, Left or Right from the widgets, for a screen that moves a cursor of its own.
func (u *UI) Arrow() Nav {
	for nav := Up; nav <= Right; nav++ {
		if u.Take(nav) {
			u.feedback = Moved
			return nav
		}
	}
	return NoNav
}

// Leaves reports whether the player wants to go back, on a screen that has no page to ask.
func (u *UI) Leaves(button bool) bool {
	if !button && !u.Take(Cancel) {
		return false
	}
	u.feedback = WentBack
	return true
}
