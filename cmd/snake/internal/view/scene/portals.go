package scene

import (
	"slices"
	"strconv"
	"time"

	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
	"snake/sim"
)

// portals paints the dark middle and the number of each portal over the snakes, so that they seem to go down into it.
func (p *Painter) portals(pairs []sim.Portal) {
	for i, pair := range pairs {
		label, colour := strconv.Itoa(i+1), p.Theme.Portals[i%len(p.Theme.Portals)]
		p.portal(p.view.Square(pair.A).Centre(), p.scenery().HoleSize(), label, colour)
		p.portal(p.view.Square(pair.B).Centre(), p.scenery().HoleSize(), label, colour)
	}
}

// warps paints the holes and landings of warps, or with over set, the dark middles that lie over the snakes.
func (p *Painter) warps(warps []sim.Warp, landing func(sim.Warp) sim.Cell, over bool) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	size := max(2*p.view.Cell, p.scenery().HoleSize())
	for i, w := range warps {
		label, colour := letters[i%len(letters):][:1], p.Theme.Portals[i%len(p.Theme.Portals)]
		for mouth := range w.Mouths() {
			at := p.view.Square(mouth).Max()
			if over {
				p.portal(at, size, label, colour)
			} else {
				p.scenery().Hole(at, size, colour)
			}
		}
		at := p.view.Square(landing(w)).Centre()
		if w.Kind != sim.TwoWayWarp && !over {
			p.Batch.Ring(at, size*0.45, max(1, size*0.08), colour)
			p.Batch.Centred(label, at, quad.Font{Size: max(9, size*0.5), Bold: true}, p.Theme.Ink)
		}
	}
}

func (p *Painter) portal(at quad.Vec, size float32, label string, colour quad.Colour) {
	if !p.view.Shows(at) {
		return
	}
	if p.Theme.Dotted {
		p.Batch.Disc(at, size*0.42, p.Theme.Field)
		colour = p.Theme.Ink
	} else {
		p.Batch.Soft(quad.Around(at.Add(quad.V(0, size*0.05)), size*0.88, size*0.88), size, size*0.3, p.Theme.Pupil)
		for i := range 3 { // sparks that spiral in
			fall := float32((p.now%time.Hour).Seconds())*0.5 + float32(i)/3
			fall -= art.Floor(fall)
			p.Batch.Disc(at.Add(art.Spoke(fall+float32(i)/3).Mul(size*(0.58-0.3*fall))), size*0.05*(1-fall), colour)
		}
	}
	if size >= 10 {
		p.Batch.Centred(label, at.Add(quad.V(0, size*0.05)), quad.Font{Size: max(9, size*0.52), Bold: true}, colour)
	}
}

// burrows paints the holes by which a snake went from one food to its partner.
func (p *Painter) burrows(s *skin, g *sim.Game) {
	for i := 0; g.Traits().Burrowing && float32(i) < s.tail && i < s.snake.Len(); i++ {
		if s.jumps(i) && s.burrows(i) {
			for _, end := range [...]quad.Vec{s.arriving(i, float32(i)), s.leaving(i, float32(i))} {
				if at := p.view.At(end); p.view.Shows(at) {
					p.scenery().Hole(at, s.scale*0.9, p.Theme.Portals[0])
				}
			}
		}
	}
}

// exits shows where a head that is near a paired food would come out, and which way.
func (p *Painter) exits(m *Moment) {
	const near = 6
	game, items := m.Game, m.Game.Items()
	for seat := range sim.Seat(game.Rules().Players) {
		s := game.Snake(seat)
		if !s.Alive() || !game.Traits().Burrowing || game.Status() != sim.Playing {
			continue
		}
		at, open := s.Head(), true
		for i := 0; i < near && open; i++ {
			at, open = game.Board().Next(at, m.Facing[seat])
			if game.Board().At(at) != sim.ItemTile {
				continue
			}
			entry := slices.IndexFunc(items, func(item sim.Item) bool { return item.Cell == at && item.Pair != 0 && !item.Crated })
			for j := 0; entry >= 0 && j < len(items); j++ {
				if j != entry && items[j].Pair == items[entry].Pair {
					p.exit(game, items[j].Cell, m.Facing[seat])
				}
			}
			break
		}
		for _, e := range game.Events() {
			if e.Kind == sim.Ate && e.Seat == seat && e.Item.Pair != 0 && !e.Item.Crated {
				p.exit(game, s.Head(), m.Facing[seat])
			}
		}
	}
}

// exit paints arrows for the way on from a cell, and a cross if something soon blocks it.
func (p *Painter) exit(game *sim.Game, from sim.Cell, h sim.Heading) {
	const shown = 2
	size, along := p.visibleSize(1.7), art.Direction(h)
	p.Batch.Ring(p.view.Square(from).Centre(), size*0.78, max(1.5, size*0.08), p.Theme.Ink)
	for range shown {
		to, open := game.Board().Next(from, h)
		if !open || game.Board().At(to) == sim.BodyTile {
			at := p.view.Square(from).Centre().Add(along.Mul(p.view.Cell * 0.42))
			p.Batch.Disc(at, size*0.3, p.Theme.Pupil)
			p.cross(at, size*0.12, size*0.055, p.Theme.Eye)
			return
		}
		p.arrowhead(p.view.Square(to).Centre().Add(along.Mul(size*0.15)), along, size*0.22, p.Theme.Ink)
		from = to
	}
}
