package ui

import (
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Panel draws a sheet for widgets to stand on, and returns the room on it.
func (u *UI) Panel(r quad.Rect, padding float32) quad.Rect {
	t, box := u.Theme, u.Pixels(r)
	radius, line := t.Roundness*1.5*u.unit, u.line(1.5)
	u.covered = u.covered || box.Contains(u.Pointer)
	// The shadow and the border are drawn only where they will show, since a
	// software renderer pays for every pixel that a quad covers.
	end := 2 * (radius + line)
	top, bottom := quad.R(box.X, box.Y, box.W, end), quad.R(box.X, box.Y+box.H-end, box.W, end)
	u.Batch.Box(bottom.Shift(quad.V(0, 2*line)), radius, t.Rim.Fade(0.25))
	u.Batch.Box(top, radius, t.Line)
	u.Batch.Box(bottom, radius, t.Line)
	for _, x := range [...]float32{box.X, box.X + box.W - line} {
		u.Batch.Fill(quad.R(x, box.Y+radius, line, box.H-2*radius), t.Line)
	}
	u.Batch.Box(box.Inset(line), radius-line, t.Panel)
	return r.Inset(padding)
}

// Plate is a strip of the surround's colour, on which text can be read over any scenery.
func (u *UI) Plate(r quad.Rect) {
	u.Batch.Box(u.Pixels(padded(r, -Gap)), u.Theme.Roundness*u.unit, u.Theme.Surround)
}

// GrowingPlate is a Plate whose width is not known until what stands on it has
// been drawn. It then has to be given to Fit.
type GrowingPlate struct {
	from quad.Rect
	quad int
}

// BeginPlate begins a plate at the left of a bar.
func (u *UI) BeginPlate(bar quad.Rect) GrowingPlate {
	u.Batch.Quads = append(u.Batch.Quads, quad.Quad{})
	return GrowingPlate{bar, len(u.Batch.Quads) - 1}
}

// Fit ends the plate where what is left of the bar begins.
func (p GrowingPlate) Fit(u *UI, left quad.Rect) {
	if left.X == p.from.X {
		return
	}
	end := len(u.Batch.Quads)
	u.Plate(quad.R(p.from.X, p.from.Y, left.X-p.from.X-Gap/2, p.from.H))
	if len(u.Batch.Quads) > end {
		u.Batch.Quads[p.quad], u.Batch.Quads = u.Batch.Quads[end], u.Batch.Quads[:end]
	}
}

// Backing goes behind a row of buttons that would otherwise stand on scenery.
func (u *UI) Backing(row quad.Rect) {
	const rim = Gap * 2 / 3
	u.Batch.Box(u.Pixels(row.Inset(-rim)), (u.Theme.Roundness+rim/2)*u.unit, u.Theme.Surround)
}

// PlatedLabel is a Label on a plate of its own width, if there is room for it.
func (u *UI) PlatedLabel(r quad.Rect, text words.Text, style Style, align Align) {
	if width := u.Width(text, style); width+Wide <= r.W {
		r = quad.R(r.X+Gap+(r.W-width-Wide)*float32(align), r.Y, width, r.H)
		u.Plate(r)
		u.Label(r, text, style, Middle, u.Theme.OnSurround)
	}
}
