package scene

import (
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// stroke is a piece of a spine, in cells, head end first: straight, or an arc
// that rounds a corner.
type stroke struct {
	from, to         quad.Vec
	fromBack, toBack float32
	corner           quad.Vec
	bent             bool
}

// at is the place that lies so far back, and the way to the head from there.
func (st *stroke) at(back float32) (place, along quad.Vec) {
	t := art.Clamp((back - st.fromBack) / max(1e-4, st.toBack-st.fromBack))
	if !st.bent {
		return st.from.Toward(st.to, t), st.from.Sub(st.to).Unit()
	}
	// A curve of the second degree is a circle's arc when its corner has this weight.
	weight := st.to.Sub(st.from).Len() / (2 * st.corner.Sub(st.from).Len())
	a, b, c := (1-t)*(1-t), 2*t*(1-t)*weight, t*t
	place = st.from.Mul(a).Add(st.corner.Mul(b)).Add(st.to.Mul(c)).Mul(1 / (a + b + c))
	return place, st.from.Sub(st.corner).Toward(st.corner.Sub(st.to), t).Unit()
}

// part is what lies between two places of a straight stroke.
func (st *stroke) part(fromBack, toBack float32) stroke {
	from, _ := st.at(fromBack)
	to, _ := st.at(toBack)
	return stroke{from: from, to: to, fromBack: fromBack, toBack: toBack}
}

// rounded appends some straight strokes with an arc at each corner, which takes
// up to so many links from either side. A corner by the head or the tail has less
// to take, so it grows round as the head leaves it.
func rounded(out, straight []stroke, reach float32) []stroke {
	spare := func(st *stroke) float32 {
		links := st.toBack - st.fromBack
		return min(reach, links, max(0.5, links/2))
	}
	var taken float32
	for i := range straight {
		st := &straight[i]
		start := st.fromBack + taken
		taken = 0
		if i+1 < len(straight) && straight[i+1].from == st.to {
			taken = min(spare(st), spare(&straight[i+1]), st.toBack-start)
		}
		if taken < 0.02 {
			taken = 0
		}
		piece := st.part(start, st.toBack-taken)
		if start > st.fromBack {
			piece.from = out[len(out)-1].to
		}
		out = append(out, piece)
		if taken > 0 {
			next := &straight[i+1]
			// A diagonal link is longer, and an arc needs two equal arms.
			back, on := st.from.Sub(st.to).Unit(), next.to.Sub(next.from).Unit()
			arc := stroke{from: st.to.Add(back.Mul(taken)), to: st.to.Add(on.Mul(taken)), corner: st.to, bent: true}
			arc.fromBack, arc.toBack = st.toBack-taken, st.toBack+taken
			out[len(out)-1].to = arc.from
			out = append(out, arc)
		}
	}
	return out
}
