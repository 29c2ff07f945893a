// Package chain paints a snake as links through some points. It is thick to its tail, since in the games
// that use it every cell of a body counts.
package chain

import (
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/scene"
	"snake/gfx/quad"
	"snake/sim"
)

// Snake is measured in pixels.
type Snake struct {
	Seat   sim.Seat
	Points []quad.Vec // head first
	Cell   float32
	Size   float32  // 1, unless it is shrinking away
	Facing quad.Vec // if all the points are one
	Gape   float32
	Eyes   scene.Eyes
}

// Paint leaves out the links that do not show in an area.
func (s *Snake) Paint(p *scene.Painter, area quad.Rect) {
	const bodyRadius, rimWidth = 0.43, 0.065
	cell, last, fill := s.Cell*s.Size, len(s.Points)-1, p.Theme.Snakes[s.Seat]
	rim, line := fill.Mix(p.Theme.Rim, 0.92), max(0.7, cell*rimWidth)
	shows := func(i int) bool { return area.Inset(-2 * s.Cell).Contains(s.Points[i]) }
	radius := func(i int) float32 {
		return cell * (bodyRadius - 0.09*art.Clamp(1-s.Points[i].Sub(s.Points[last]).Len()/s.Cell))
	}
	for layer, colour := range [...]quad.Colour{rim, fill} {
		for i := range last {
			if shows(i) {
				p.Batch.Cone(s.Points[i], s.Points[i+1], radius(i)-line*float32(layer), radius(i+1)-line*float32(layer), colour)
			}
		}
	}
	along := s.Facing
	for i := last; i > 0; i-- {
		if link := s.Points[i-1].Sub(s.Points[i]); link.Len() > 1 && shows(i) {
			along = link.Unit()
			p.Stamp(s.Seat, s.Points[i], along, radius(i)*0.85)
		}
	}
	if shows(0) {
		p.SeatFace(s.Seat, s.Points[0], along, cell*0.41, s.Gape, rim, s.Eyes)
	}
}
