package awards

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

// thinned is a strip along the middle of a rectangle.
func thinned(r quad.Rect, height float32) quad.Rect { return quad.Around(r.Centre(), r.W, height) }

// bar is a thin track, filled to a share. Any share above none shows.
func bar(u *screen.Canvas, r quad.Rect, share float32) {
	box := u.Pixels(r)
	radius := min(box.H/2, u.Theme.Roundness*u.Unit())
	u.Batch.Box(box, radius, u.Theme.Button.Mix(u.Theme.Text, 0.2))
	if box.W = max(box.H, box.W*share); share > 0 {
		u.Batch.Box(box, radius, u.Theme.Accent)
	}
}

// badge is an icon on a disc, in the lower right corner of a picture.
func badge(u *screen.Canvas, picture quad.Rect, icon ui.Icon, fill, ink quad.Colour) {
	const radius = 10
	at := picture.Max().Sub(quad.V(radius-2, radius-2))
	u.Batch.Disc(u.Point(at), radius*u.Unit(), fill)
	u.Icon(at, icon, ink)
}
