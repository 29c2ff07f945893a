package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/gfx/quad"
)

// Confetti paints small pieces near the top edge only, so that play can go on.
func (p *Painter) Confetti(t *theme.Theme, progress float32) {
	const pieces = 40
	area := p.View.Area
	for i := range pieces {
		n := float32(i)
		scatter := mgl32.Abs(art.Sin(n * 12.9898))
		at := quad.V(area.X+area.W*(n+0.5)/pieces+art.Sin(n+progress*7)*8*p.Unit, area.Y+area.H*progress*(0.1+0.3*scatter))
		colour := [...]quad.Colour{t.Gold, t.Food, t.Snakes[0], t.Snakes[2]}[i%4]
		p.Batch.Turned(at, art.Spoke(scatter+progress), quad.V(5, 2.5).Mul(p.Unit), 1, colour.Fade(3*(1-progress)))
	}
}
