package ui

import "snake/gfx/quad"

// Control is a place that a pointer can press, and that a switch can therefore choose. A widget may have several.
type Control struct {
	Area    quad.Rect // in units
	Scrolls bool
	OnBar   bool // it is a button of the scroll bar
}

// Span is a run of controls, by their order in a pass.
type Span struct{ First, Count int }

// Controls lists those of the last pass, and says which belongs to the focus.
func (u *UI) Controls() (all []Control, lead int) { return u.controls, u.lead }

// PixelsOf is where a control of the last pass is now.
func (u *UI) PixelsOf(c Control) quad.Rect {
	box := u.Pixels(c.Area).Shift(quad.V(0, u.shift))
	if c.Scrolls {
		box.Y -= u.scrolledPixels()
	}
	return box
}

// control adds a control, and returns how it is being pointed at. It uses a click up.
func (u *UI) control(r quad.Rect) (s state) {
	s.hovered = u.Pointing && u.Pixels(r).Contains(u.Pointer)
	if u.Scan != nil {
		s.hovered = *u.Scan == Span{len(u.controls), 1}
	}
	u.controls = append(u.controls, Control{Area: r, Scrolls: u.length > 0})
	if s.hovered && u.in.Click {
		s.clicked, u.in.Click = true, false
	}
	return s
}

func (s state) or(other state) state {
	return state{s.focused || other.focused, s.hovered || other.hovered, s.clicked || other.clicked}
}

// Clicked reports whether the pointer's button went down in some pixels and on no control, and uses that up.
func (u *UI) Clicked(area quad.Rect) bool {
	if !u.in.Click || u.Scan != nil || !area.Contains(u.Pointer) {
		return false
	}
	u.in.Click = false
	return true
}

func (u *UI) scanned() []Control {
	if u.Scan == nil || u.Scan.First+u.Scan.Count > len(u.controls) {
		return nil
	}
	return u.controls[u.Scan.First:][:u.Scan.Count]
}

// markScan rings what the switch has come to, in two colours so that one shows on anything.
func (u *UI) markScan() {
	width := u.line(4)
	if len(u.scanned()) > 1 {
		width = u.line(2.5)
	}
	for _, c := range u.scanned() {
		box, edge := u.PixelsOf(c).Inset(-u.line(2)), u.line(1)
		radius := min(u.Theme.Roundness*u.unit+width, box.H/2)
		u.Batch.Outline(box.Inset(-edge), radius+edge, width+2*edge, u.Theme.Pupil)
		u.Batch.Outline(box, radius, width, u.Theme.Highlight())
	}
}

// Covered reports whether the pointer is over a panel that the pass has drawn.
func (u *UI) Covered() bool { return u.covered }

// Cover marks all that follows as lying over what came before.
func (u *UI) Cover() { u.layer++ }
