package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
)

const (
	barWidth  = 13
	wheelStep = Row + Gap
	// helpRoom is kept clear under the focus, for its help.
	helpRoom = 2*LineHeight + Wide
)

// scroll is how far a screen has scrolled. The whole window scrolls, so its own edges do the clipping.
type scroll struct {
	offset, most float32 // in units
	followed     target  // what was last brought into view
	dragged      bool
	unsettled    bool // the last pass was drawn at another offset
}

// target is something to keep in view, and the window that it was seen in.
type target struct{ area, window quad.Rect }

// Scrolls reports whether the screen was higher than the window in its last pass.
func (f *Focus) Scrolls() bool { return f.scroll.most > 0 }

// Settled reports whether another pass would put everything in the same place.
func (f *Focus) Settled() bool { return !f.scroll.unsettled }

// Short reports whether the window is lower than a page.
func (u *UI) Short() bool { return u.window.H < PageHeight-0.5 }

// Scroll moves a rectangle into the window. If it is too high for that, it and all that follows in the pass scroll.
func (u *UI) Scroll(r quad.Rect) quad.Rect {
	if u.Short() { // It may have to cover what was drawn before it.
		u.layer++
	}
	if r.H <= u.window.H+0.5 {
		r.Y = max(u.window.Y, min(r.Y, u.window.Y+u.window.H-r.H))
		return r
	}
	s := &u.focus.scroll
	r.Y, s.most, u.length = u.window.Y, r.H-u.window.H, r.H
	s.offset = mgl32.Clamp(s.offset, 0, s.most)
	u.shift = u.scrolledPixels()
	return r
}

func (u *UI) scrolledPixels() float32 { return float32(int(u.focus.scroll.offset*u.unit + 0.5)) }

// readsOn lets Up and Down show what lies beyond the first and the last widget, before they go round.
func (u *UI) readsOn() bool {
	s, nav := &u.focus.scroll, u.in.Nav
	if u.length == 0 || len(u.widgets) == 0 || nav != Up && nav != Down {
		return false
	}
	from := min(u.focus.index, len(u.widgets)-1)
	ahead := u.widgets[neighbour(u.widgets, from, nav)].Y - u.widgets[from].Y
	switch {
	case nav == Down && ahead <= 0 && s.offset < s.most:
		u.in.Wheel = -2
	case nav == Up && ahead >= 0 && s.offset > 0:
		u.in.Wheel = 2
	}
	return u.in.Wheel != 0
}

func (u *UI) endScroll() {
	s := &u.focus.scroll
	if u.length == 0 {
		*s = scroll{}
		return
	}
	before, length := s.offset, u.length
	u.follow()
	u.shift, u.length = 0, 0
	u.layer++
	u.scrollBar()
	s.offset = mgl32.Clamp(s.offset-u.in.Wheel*wheelStep, 0, s.most)
	s.unsettled = s.offset != before
	u.length = length
	if u.footnote {
		u.floatHelp()
	}
}

// follow brings the focus or the scan into view when it has moved, and else leaves the view to the wheel and the bar.
func (u *UI) follow() {
	s, wanted := &u.focus.scroll, target{window: u.window}
	switch scanned := u.scanned(); {
	case len(scanned) > 0 && scanned[0].Scrolls:
		wanted.area = scanned[0].Area
		last := scanned[len(scanned)-1].Area
		wanted.area.H = max(wanted.area.H, last.Y+last.H-wanted.area.Y)
	case u.Scan == nil && len(u.widgets) > 0:
		wanted.area = u.widgets[u.focus.index]
	default:
		return
	}
	if wanted == s.followed && u.in.Nav == NoNav && u.in.Char == 0 && u.feedback == Nothing || u.in.Wheel != 0 {
		return
	}
	s.followed = wanted
	top := wanted.area.Y - u.window.Y
	s.offset = min(max(s.offset, top+wanted.area.H+helpRoom-u.window.H), top-Wide)
}

// scrollBar stands at the window's edge, with a button at each end.
func (u *UI) scrollBar() {
	s, t := &u.focus.scroll, u.Theme
	bar := quad.R(u.window.X+u.window.W-barWidth, u.window.Y, barWidth, u.window.H)
	u.Batch.Fill(u.Pixels(bar), t.Line)
	u.Batch.Fill(u.Pixels(quad.R(bar.X+1, bar.Y, bar.W, bar.H)), t.Button)
	u.claim(bar, controlHarm)
	const page = 0.6
	s.offset -= u.barButton(CutTop(&bar, Row-Wide), UpIcon) * u.window.H * page
	s.offset += u.barButton(CutBottom(&bar, Row-Wide), DownIcon) * u.window.H * page
	bar.Y, bar.H = bar.Y-Gap, bar.H+Wide
	thumb := quad.R(bar.X+3, bar.Y, bar.W-5, max(Row, bar.H*u.window.H/(u.window.H+s.most)))
	s.dragged = u.Clicked(u.Pixels(bar)) || s.dragged && u.Held
	if s.dragged {
		pointer := u.Units(quad.Around(u.Pointer, 0, 0)).Y
		s.offset = s.most * (pointer - bar.Y - thumb.H/2) / (bar.H - thumb.H)
	}
	thumb.Y += (bar.H - thumb.H) * mgl32.Clamp(s.offset/s.most, 0, 1)
	u.Batch.Box(u.Pixels(thumb), min(t.Roundness, thumb.W/2)*u.unit, t.Text)
}

// barButton returns how many times it was pressed.
func (u *UI) barButton(r quad.Rect, icon Icon) float32 {
	s := u.control(r)
	u.controls[len(u.controls)-1].OnBar = true
	if s.hovered {
		u.Batch.Fill(u.Pixels(r), u.Theme.Highlight())
		u.Icon(r.Centre(), icon, u.Theme.Pupil)
	} else {
		u.Icon(r.Centre(), icon, u.Theme.Text)
	}
	if !s.clicked {
		return 0
	}
	u.feedback = Moved
	return 1
}

// floatHelp shows the help at the window's foot, or at its head if it would hide what it is about.
func (u *UI) floatHelp() {
	if u.help.Empty() || u.Noticing {
		return
	}
	strip := quad.R(u.window.X, u.window.Y, u.window.W-barWidth, 0)
	strip.H = u.Height(u.help, strip.W-Wide) + Gap
	attention := u.Focused().Centre().Y
	if scanned := u.scanned(); len(scanned) > 0 {
		attention = u.PixelsOf(scanned[0]).Centre().Y
	} else if u.hovering {
		attention = u.Pointer.Y
	}
	if attention < 0 || attention > u.Batch.Size.Y {
		return
	}
	foot := strip.Shift(quad.V(0, u.window.H-strip.H))
	if attention < u.Pixels(foot).Y-Gap*u.unit {
		strip = foot
	}
	u.Batch.Fill(u.Pixels(strip), u.Theme.Text)
	u.Paragraph(padded(strip, Gap/2).Inset(Gap/2), u.help, Middle, u.Theme.Panel)
}
