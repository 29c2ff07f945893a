package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
	"snake/sim"
)

// frame shows what kind of edge the board has: a wall, or a row of stitches that
// can be crossed. Where the view scrolls, the border is plain; see Brink.
func (p *Painter) frame(edges sim.Edges) {
	look, area := p.Look, p.View.Area
	width := max(4, art.Floor(11*p.Unit))
	outer := area.Inset(-width)
	if look.Props != nil {
		p.Batch.Soft(quad.R(outer.X, area.Y+area.H-width, outer.W, 2.5*width), width, width, look.Fog.Colour().Fade(0.5))
	}
	if edges == sim.Walls && !p.View.Partial() {
		p.Border(width)
		return
	}
	p.band(width, width, look.Plate)
	topRight, bottomLeft := quad.V(area.X+area.W, area.Y), quad.V(area.X, area.Y+area.H)
	if edges == sim.Wrap && !p.View.LoopsY {
		p.stitches(area.Min(), topRight, -width/2)
		p.stitches(bottomLeft, area.Max(), width/2)
	}
	if edges == sim.Wrap && !p.View.LoopsX {
		p.stitches(area.Min(), bottomLeft, width/2)
		p.stitches(topRight, area.Max(), -width/2)
	}
}

// band surrounds the board with a strip of one colour. It takes four quads, so as not to fill the middle.
func (p *Painter) band(width, radius float32, c art.Hex) {
	area, outer := p.View.Area, p.View.Area.Inset(-width)
	p.Batch.Box(quad.R(outer.X, outer.Y, outer.W, 2*width), radius, c.Colour())
	p.Batch.Box(quad.R(outer.X, area.Y+area.H-width, outer.W, 2*width), radius, c.Colour())
	p.Batch.Fill(quad.R(outer.X, area.Y, width, area.H), c.Colour())
	p.Batch.Fill(quad.R(area.X+area.W, area.Y, width, area.H), c.Colour())
}

// stitches paints a row of stitches beside a line, so far to its right.
func (p *Painter) stitches(from, to quad.Vec, aside float32) {
	t, along := &p.Look.Theme, to.Sub(from).Unit()
	width := 2 * mgl32.Abs(aside)
	count := max(1, int(to.Sub(from).Len()/(2*width)))
	for i := range count {
		middle := from.Toward(to, (float32(i)+0.5)/float32(count)).Add(along.Side().Mul(aside))
		p.Batch.Turned(middle, along, quad.V(width/2, max(0.6, width/9)), t.Roundness, t.Surround.Mix(t.OnSurround, 0.75))
	}
}

// Border paints the world's wall round the board, small enough for the margin.
func (p *Painter) Border(width float32) {
	m, area := &p.Look.Wall, p.View.Area
	line := max(1, art.Floor(width/7))
	p.band(width+line, m.Round*(width+line), m.Edge)
	p.band(width, m.Round*width, m.Top)
	p.band(2*line, m.Round*(2*line), m.Side)
	p.band(line, m.Round*line, m.Edge)
	size := width - line
	ring := area.Inset(-(width + 2*line) / 2)
	corners := [...]quad.Vec{ring.Min(), quad.V(ring.X+ring.W, ring.Y), ring.Max(), quad.V(ring.X, ring.Y+ring.H)}
	for side, from := range corners {
		to := corners[(side+1)%len(corners)]
		count := int(to.Sub(from).Len() / size)
		for i := 0; i < count && m.Details != nil; i++ {
			pick(m.Details, i, side, 14).Draw(p.Batch, art.Pose{At: from.Toward(to, float32(i)/float32(count)), Size: size})
		}
	}
}

// Brink puts a wall along those deadly edges of a scrolling board that are in view.
func (p *Painter) Brink() {
	width := max(4, art.Floor(11*p.Unit))
	limit, board := p.View.Area.Inset(-width), p.View.Board().Snap()
	outer := board.Inset(-width)
	for _, strip := range [...]quad.Rect{
		quad.R(outer.X, outer.Y, outer.W, width), quad.R(outer.X, board.Y+board.H, outer.W, width),
		quad.R(outer.X, board.Y, width, board.H), quad.R(board.X+board.W, board.Y, width, board.H),
	} {
		p.Batch.Fill(strip.Intersect(limit), p.Look.Wall.Top.Colour())
	}
}
