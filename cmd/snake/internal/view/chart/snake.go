package chart

import (
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/outfit"
	"snake/cmd/snake/internal/view/scene"
	"snake/gfx/quad"
)

// Snake paints the player's snake, coiled round a stop with its head up.
func Snake(p *scene.Painter, v View, number int) {
	const links, girth, coil = 24, 5.5, StopRadius + 9
	fill := p.Theme.Snakes[0]
	rim := fill.Mix(p.Theme.Rim, 0.7)
	along := func(link int) quad.Vec {
		return v.At(Stop(number).Add(art.Spoke(float32(link) / links * 0.76).Mul(coil)))
	}
	body := func(grown float32, colour quad.Colour) {
		for link := range links {
			radius := girth * min(1, 0.3+float32(link)/10)
			p.Batch.Line(along(link), along(link+1), (radius+grown)*v.Scale, colour)
		}
	}
	body(1.3, rim)
	body(0, fill)
	marking, ink := p.Marking()
	for link := 8; link < links-1; link += 3 {
		forward := along(link + 1).Sub(along(link - 1)).Unit()
		outfit.Stamp{Batch: p.Batch, Theme: p.Theme, At: along(link), Along: forward, Radius: girth * v.Scale, Ink: ink}.Mark(marking)
	}
	facing := quad.V(1, 0.15).Unit()
	p.Face(along(links).Add(quad.V(2, -3).Mul(v.Scale)), facing, facing, 10*v.Scale, 0, fill, rim, scene.Awake)
}

// Rival paints a head that looks out from behind the stop of a duel.
func Rival(p *scene.Painter, v View, number int) {
	fill, facing := p.Theme.Snakes[1], quad.V(1, -1).Unit()
	at := v.At(Stop(number).Add(facing.Mul(StopRadius + 8)))
	p.Face(at, facing, facing.Mul(-1), 9*v.Scale, 0.6, fill, fill.Mix(p.Theme.Rim, 0.7), scene.Awake)
}
