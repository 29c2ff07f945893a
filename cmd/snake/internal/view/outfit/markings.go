package outfit

import (
	"cmp"
	"sync"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

var markingNames = sync.OnceValue(func() map[display.Marking]words.Phrase {
	return map[display.Marking]words.Phrase{
		display.Bands: "Bands", display.Spots: "Spots", display.Chevrons: "Chevrons", display.Rings: "Rings",
		display.Dashes: "Dashes", display.Crosses: "Crosses", display.Pairs: "Pairs", display.Hearts: "Hearts",
		display.Flowers: "Flowers", display.Zigzag: "Zigzag", display.Tiger: "Tiger", display.Checks: "Checks",
		display.Bolts: "Bolts", display.Sparkles: "Sparkles",
		display.Arrows: "marking|Arrows", display.Scales: "Scales", display.Fangs: "Fangs", display.Crowns: "Crowns",
		display.Freckles: "Freckles", display.Tiles: "Tiles",
	}
})

// MarkingName is what a player calls a marking.
func MarkingName(m display.Marking) words.Phrase { return cmp.Or(markingNames()[m], "Diamonds") }

// Stamp is a place on a snake's back.
type Stamp struct {
	Batch  *quad.Batch
	Theme  *theme.Theme
	At     quad.Vec
	Along  quad.Vec // towards the head
	Radius float32  // of the body, in pixels
	Ink    quad.Colour
}

// point is so many radii towards the head, and to the side.
func (s *Stamp) point(ahead, aside float32) quad.Vec {
	return s.At.Add(s.Along.Mul(ahead * s.Radius)).Add(s.Along.Side().Mul(aside * s.Radius))
}

func (s *Stamp) line(x1, y1, x2, y2, radius float32) {
	s.Batch.Line(s.point(x1, y1), s.point(x2, y2), s.Radius*radius, s.Ink)
}

func (s *Stamp) wedge(x1, y1, x2, y2, halfBase float32) {
	s.Batch.Wedge(s.point(x1, y1), s.point(x2, y2), s.Radius*halfBase, s.Ink)
}

func (s *Stamp) disc(x, y, radius float32) { s.Batch.Disc(s.point(x, y), s.Radius*radius, s.Ink) }

// detailed reports whether there is room for a second ink.
func (s *Stamp) detailed() bool { return s.Radius > 5 && !s.Theme.Dotted }

// Mark draws one of a marking.
func (s Stamp) Mark(m display.Marking) {
	switch m {
	case display.Bands:
		s.line(0, 0.58, 0, -0.58, 0.22)
	case display.Spots:
		s.disc(0, 0, 0.45)
	case display.Chevrons:
		s.line(0.3, 0, -0.25, 0.5, 0.16)
		s.line(0.3, 0, -0.25, -0.5, 0.16)
	case display.Rings:
		s.Batch.Ring(s.At, s.Radius*0.62, s.Radius*0.25, s.Ink)
	case display.Dashes:
		s.line(0.5, 0, -0.5, 0, 0.2)
	case display.Crosses:
		s.line(0.4, 0.4, -0.4, -0.4, 0.15)
		s.line(0.4, -0.4, -0.4, 0.4, 0.15)
	case display.Pairs:
		s.disc(0, 0.42, 0.24)
		s.disc(0, -0.42, 0.24)
	case display.Hearts:
		s.heart()
	case display.Flowers:
		s.flower()
	default:
		s.figure(m)
	}
}

// figure draws the markings that take more than a stroke or two.
func (s *Stamp) figure(m display.Marking) {
	switch m {
	case display.Zigzag:
		s.line(-0.95, 0.35, -0.32, -0.35, 0.15)
		s.line(-0.32, -0.35, 0.32, 0.35, 0.15)
		s.line(0.32, 0.35, 0.95, -0.35, 0.15)
	case display.Tiger:
		s.wedge(0.45, 0.84, 0.3, -0.5, 0.3)
		s.wedge(-0.45, -0.84, -0.6, 0.5, 0.3)
	case display.Checks:
		for _, way := range [...]float32{-0.36, 0.36} {
			s.Batch.Turned(s.point(way, way), s.Along, quad.V(0.36, 0.36).Mul(s.Radius), 0, s.Ink)
		}
	case display.Bolts:
		s.wedge(-0.14, 0.2, 1, -0.2, 0.28)
		s.wedge(0.14, -0.2, -1, 0.2, 0.28)
	case display.Sparkles:
		for point := range 5 {
			tip := art.Spoke(float32(point) / 5).Mul(0.85)
			s.wedge(0, 0, tip.X, tip.Y, 0.33)
		}
	case display.Arrows:
		s.line(-0.75, 0, 0.1, 0, 0.15)
		s.wedge(0, 0, 0.85, 0, 0.5)
	case display.Scales:
		for _, at := range [...]quad.Vec{{X: 0.4, Y: -0.4}, {X: 0.4, Y: 0.4}, {X: -0.3}} {
			s.Batch.Bend(s.point(at.X, at.Y), s.Along.Side().Sub(s.Along).Unit(), s.Radius*0.5, s.Radius*0.12, s.Ink)
		}
	case display.Freckles:
		for _, at := range [...]quad.Vec{{X: 0.55, Y: -0.2}, {X: -0.1, Y: 0.4}, {X: -0.45, Y: -0.35}} {
			s.disc(at.X, at.Y, 0.19)
		}
	case display.Tiles:
		s.Batch.Turned(s.At, s.Along, quad.V(0.62, 0.5).Mul(s.Radius), s.Radius*0.14, s.Ink)
	case display.Fangs:
		s.wedge(-0.5, 0.36, 0.75, 0.28, 0.28)
		s.wedge(-0.5, -0.36, 0.75, -0.28, 0.28)
	case display.Crowns:
		s.line(-0.4, -0.42, -0.4, 0.42, 0.16)
		for _, aside := range [...]float32{-1, 0, 1} {
			s.wedge(-0.4, aside*0.33, 0.65, aside*0.6, 0.25)
		}
	default:
		s.diamond()
	}
}

func (s *Stamp) diamond() {
	corner, half := s.Along.Add(s.Along.Side()).Unit(), quad.V(s.Radius, s.Radius)
	s.Batch.Turned(s.At, corner, half.Mul(0.56), s.Radius*0.14, s.Ink)
	if s.detailed() {
		s.Batch.Turned(s.At, corner, half.Mul(0.23), s.Radius*0.06, s.Ink.Mix(s.Theme.Rim, 0.85))
	}
}

// heart stays upright, whichever way the body runs.
func (s *Stamp) heart() {
	s.Along = quad.V(1, 0)
	s.Batch.Turned(s.point(0, 0.1), quad.V(1, 1).Unit(), quad.V(0.38, 0.38).Mul(s.Radius), s.Radius*0.06, s.Ink)
	s.disc(-0.27, -0.17, 0.38)
	s.disc(0.27, -0.17, 0.38)
}

func (s *Stamp) flower() {
	for petal := range 5 {
		at := art.Spoke(float32(petal) / 5).Mul(0.44)
		s.disc(at.X, at.Y, 0.27)
	}
	if s.detailed() {
		s.Batch.Disc(s.At, s.Radius*0.25, s.Theme.Gold)
	}
}
