package world

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// reef is the sunlit bed of a lagoon, among coral.
func reef() World {
	const light, dark = 0xa9ede1, 0x0c2f52
	branch := func(c art.Hex) art.Sprite {
		return art.Inked(0.018, dark, art.Line(0, 0, 0, -0.5, 0.05, c), art.Line(0, -0.14, -0.2, -0.3, 0.04, c), art.Line(-0.2, -0.3, -0.22, -0.46, 0.04, c), art.Line(0, -0.22, 0.18, -0.36, 0.04, c), art.Line(0.18, -0.36, 0.2, -0.58, 0.04, c))
	}
	// The light that waves cast on the sand is a net, which bends between the corners of cells.
	net := func(x, y float32) art.Sprite {
		return art.Sprite{
			art.Cone(-0.5, -0.5, 0, y-0.5, 0.05, 0.012, light), art.Cone(0, y-0.5, 0.5, -0.5, 0.012, 0.05, light),
			art.Cone(-0.5, -0.5, x-0.5, 0, 0.05, 0.012, light), art.Cone(x-0.5, 0, -0.5, 0.5, 0.012, 0.05, light),
		}
	}
	return World{
		Name: "Reef", Sky: 0x55d0e8, Haze: 0x1d7fb8, Land: 0x17639e, Plate: dark,
		Heavens: []art.Sprite{
			{art.Wedge(-0.4, 1, 0.2, -1.2, 0.22, 0xd0e6fdff)},
			{art.Wedge(0.32, 0, 0.1, 0, 0.09, 0x156aa3), art.Cone(0.1, 0, -0.1, 0, 0.04, 0.09, 0x156aa3), art.Wedge(0.72, 0.2, 0.56, 0.2, 0.06, 0x156aa3), art.Cone(0.56, 0.2, 0.42, 0.2, 0.03, 0.06, 0x156aa3)},
			{art.Ring(0, 0, 0.08, 0.02, 0x50e6fdff), art.Ring(0.12, -0.22, 0.05, 0.018, 0x50e6fdff)},
		},
		Skyline: []art.Sprite{
			{art.Disc(-0.3, 0.2, 0.5, 0x17639e), art.Disc(0.4, 0.25, 0.45, 0x17639e)},
			{art.Disc(0, 0.3, 0.5, 0x17639e), art.Cone(0, 0, 0.08, -0.4, 0.05, 0.04, 0x17639e), art.Cone(0.08, -0.4, 0, -0.75, 0.04, 0.015, 0x17639e), art.Cone(0.25, 0, 0.32, -0.5, 0.04, 0.015, 0x17639e)},
		},
		Props: []art.Sprite{
			branch(0xf08fb4), branch(0xf5c76b),
			{art.Cone(0, 0, -0.07, -0.3, 0.04, 0.05, 0x2fae8a), art.Cone(-0.07, -0.3, 0.06, -0.6, 0.05, 0.04, 0x2fae8a), art.Cone(0.06, -0.6, -0.03, -0.9, 0.04, 0.012, 0x2fae8a), art.Cone(0.14, 0, 0.22, -0.45, 0.04, 0.012, 0x23917a)},
			art.Inked(0.018, dark, art.Cone(-0.1, -0.04, -0.16, -0.28, 0.05, 0.07, 0x9d86e8), art.Cone(0.08, -0.04, 0.12, -0.38, 0.05, 0.08, 0x9d86e8)).With(art.Box(-0.16, -0.3, 0.08, 0.04, 0.02, dark), art.Box(0.12, -0.41, 0.1, 0.045, 0.022, dark)),
			{art.Ring(0, -0.2, 0.05, 0.012, 0x60bdf3ff), art.Ring(0.08, -0.38, 0.035, 0.01, 0x60bdf3ff), art.Ring(0, -0.52, 0.025, 0.01, 0x60bdf3ff)},
		},
		Ground: 0x8addd5, Stripe: 0x7ad3cf, Marker: ink, Fog: 0x08203c,
		Tiles: []art.Sprite{
			net(0.07, -0.05), net(-0.06, 0.08), net(0.09, 0.06), net(-0.08, -0.07), net(0.03, 0.1).With(art.Glow(0, 0, 1.3, 0xc8e9f7c9)),
			net(-0.1, 0.02).With(art.Disc(0.1, 0.1, 0.035, 0x74c9c9), art.Disc(-0.06, 0.18, 0.025, 0x74c9c9)),
		},
		Wall: Material{Top: 0xb455b8, Side: 0x73308c, Edge: 0x2c1447, Round: 0.4, Lumps: 0.22, Details: []art.Sprite{
			{art.Ring(-0.16, -0.14, 0.15, 0.06, 0xe08bd8), art.Ring(0.2, 0.14, 0.11, 0.05, 0xe08bd8), art.Disc(0.2, -0.24, 0.045, 0x8f3fa0)},
			{art.Ring(0.14, -0.14, 0.16, 0.06, 0xe08bd8), art.Disc(-0.2, 0.16, 0.06, 0x8f3fa0), art.Disc(-0.24, -0.16, 0.05, 0xe08bd8)},
			{art.Ring(-0.05, 0.08, 0.18, 0.06, 0xd179cd), art.Disc(0.22, -0.2, 0.06, 0xe08bd8)},
		}},
		Rock: stone(0x55719e, 0x32456e, 0x86a0c4),
		Food: art.Inked(0.06, ink, art.Wedge(0.4, 0, 0.08, 0, 0.18, 0xffb81f), art.Cone(0.1, 0, -0.14, 0, 0.15, 0.25, 0xffd23c)).
			With(art.Line(0.03, -0.15, 0.03, 0.15, 0.04, 0x2f6fd0), art.Disc(-0.22, -0.05, 0.055, ink)),
		FoodColour: 0xffc526,
		Mote:       art.Sprite{art.Ring(0, 0, 0.08, 0.025, 0x30f0feff)}, Drift: quad.V(0.05, -0.7),
		Music: &sound.Song{
			Beat: 0.34, Lead: sound.Bell, Bass: sound.Flute,
			Tune: "g.bD..b.a.C.a...f.aC..a.g.......g.bD..E.D.C.b...a.f.a.b.g.......",
			Low:  "g.......d.......f.......g.......g.......c.......f.......g.......",
		},
	}
}
