package chart

import (
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// LeastScale bounds the work of filling a window with next to no height, as a minimised one has.
const LeastScale = 0.1

// View places the map in the window.
type View struct {
	Origin quad.Vec // in pixels
	Scale  float32  // pixels to a unit of the map, at least LeastScale
}

// At is the pixel of a point of the map.
func (v View) At(point quad.Vec) quad.Vec { return v.Origin.Add(point.Mul(v.Scale)) }

// Chart is the map, ready to paint.
type Chart struct {
	roads []road
	props []prop

	theme                display.Theme // of the colours below
	lands                [Lands]land
	verge, paved, unseen quad.Colour
}

// land is a world as the map shows it.
type land struct {
	ground, patch, border quad.Colour
	props                 []art.Sprite
}

// New lays the map out.
func New() *Chart {
	roads := layRoads()
	return &Chart{roads: roads, props: scatterProps(roads)}
}

// Wear takes the colours of a theme.
func (c *Chart) Wear(wardrobe *world.Wardrobe, name display.Theme) {
	if c.theme == name && c.lands[0].props != nil {
		return
	}
	c.theme = name
	for i, place := range display.Worlds() {
		look := wardrobe.Look(name, place, sim.Classic)
		if look.Props == nil {
			c.lands[i] = inked(&look.Theme, place, i)
			c.verge, c.paved, c.unseen = look.Theme.Ink, look.Theme.Field, look.Theme.Field.Mix(look.Theme.Ink, 0.45)
			continue
		}
		ground := look.Land.Colour()
		c.lands[i] = land{ground, ground.Mix(look.Ground.Colour(), 0.22), ground.Mix(look.Plate.Colour(), 0.6), look.Props}
		c.verge, c.paved, c.unseen = quad.RGB(0x4a3328), quad.RGB(0xf6e2ae), quad.RGB(0xa38f74)
	}
}

// inked is a land for a theme that shows no worlds: its props are sketched in the theme's own two colours.
func inked(t *theme.Theme, place display.World, index int) land {
	ground := t.Field.Mix(t.Ink, 0.08*float32((index+index/landsInRow)%2))
	l := land{ground: ground, patch: ground, border: t.Field.Mix(t.Ink, 0.5)}
	for _, sprite := range world.Named(place).Props {
		l.props = append(l.props, sprite.Recoloured(func(c quad.Colour) quad.Colour {
			darkness := 1 - (float32(c.R)+float32(c.G)+float32(c.B))/(3*255)
			if c.A < 255 {
				return quad.Colour{}
			}
			return ground.Mix(t.Ink, 0.15+0.5*darkness*darkness)
		}))
	}
	return l
}

// Paint fills the window. A road is paved if the levels at both of its ends are open.
func (c *Chart) Paint(b *quad.Batch, v View, progress campaign.Progress) {
	window := quad.R(0, 0, b.Size.X, b.Size.Y)
	near := window.Inset(-landWidth / 3 * v.Scale)
	for i := range c.lands {
		c.paintLand(b, v, i, near)
	}
	for i := range c.roads {
		c.roads[i].paint(b, v, near, 7, c.verge)
	}
	for i := range c.roads {
		r, surface := &c.roads[i], c.unseen
		if progress.Open(r.From) && progress.Open(r.To) {
			surface = c.paved
		}
		r.paint(b, v, near, 5.2, surface)
	}
	for _, hole := range burrow() {
		b.Disc(v.At(hole), 14*v.Scale, c.verge)
		b.Ring(v.At(hole), 12*v.Scale, 2.5*v.Scale, c.unseen)
	}
	for _, p := range c.props {
		at, sprites := v.At(p.at), c.lands[p.land].props
		if window.Inset(-p.size * v.Scale).Contains(at) {
			sprites[int(p.pick*float32(len(sprites)))].Draw(b, art.Pose{At: at, Size: p.size * v.Scale, Mirrored: int(p.at.X)%2 == 0})
		}
	}
}

// paintLand paints a land over the edges of those to its left and above it. The outer lands run on to the window's edges.
func (c *Chart) paintLand(b *quad.Batch, v View, index int, near quad.Rect) {
	l, column, lower := &c.lands[index], index%landsInRow, index >= landsInRow
	from, to := v.At(corner(index)), v.At(corner(index).Add(quad.V(landWidth, landHeight)))
	if column == 0 {
		from.X = min(from.X, 0)
	}
	if column == landsInRow-1 {
		to.X = max(to.X, b.Size.X)
	}
	if lower {
		to.Y = b.Size.Y
	} else {
		from.Y = 0
	}
	area := quad.R(from.X, from.Y, to.X-from.X+1, to.Y-from.Y+1)
	shore := func(grown float32, colour quad.Colour) {
		if column > 0 {
			lumps(b, v, near, quad.V(from.X, v.At(quad.V(0, landHeight)).Y), quad.V(0, [...]float32{-1, 1}[index/landsInRow]), area.H, grown, colour)
		}
		if lower {
			lumps(b, v, near, quad.V(to.X, from.Y), quad.V(-1, 0), area.W-min(1, float32(column))*34*v.Scale, grown, colour)
		}
	}
	shore(2.5, l.border)
	shore(0, l.ground)
	b.Fill(area.Intersect(near), l.ground)
	for i := range 9 {
		at := corner(index).Add(quad.V(60+44*float32(i), 40+85*art.Scatter(index, i, 6)))
		if near.Contains(v.At(at)) && l.patch != l.ground {
			b.Box(quad.Around(v.At(at), 100*v.Scale, 44*v.Scale), 22*v.Scale, l.patch)
		}
	}
}

// lumps paints a row of uneven discs along a land's edge, so that no border is straight.
func lumps(b *quad.Batch, v View, near quad.Rect, from, along quad.Vec, length, grown float32, colour quad.Colour) {
	const pitch = 20
	for i := 0; float32(i)*pitch*v.Scale < length; i++ {
		radius := 20 + 12*art.Scatter(i, 0, 7)
		inward := quad.V(along.Y*along.Y, along.X*along.X).Mul(radius - 9 - 4*art.Sin(float32(i)*0.8))
		at := from.Add(along.Mul((float32(i) + 0.8) * pitch).Add(inward).Mul(v.Scale))
		if near.Contains(at) {
			b.Disc(at, (radius+grown)*v.Scale, colour)
		}
	}
}

func (r *road) paint(b *quad.Batch, v View, near quad.Rect, radius float32, colour quad.Colour) {
	if !near.Contains(v.At(r.points[pointsInRoad/2])) {
		return
	}
	for i := 1; i < pointsInRoad; i++ {
		b.Line(v.At(r.points[i-1]), v.At(r.points[i]), radius*v.Scale, colour)
	}
}
