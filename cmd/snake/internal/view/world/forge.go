package world

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// forge is a floor of iron plates over a river of fire.
func forge() World {
	const rock, lava, hot, rivet = 0x1d1419, 0xff6a1f, 0xffd257, 0x565463
	plate := func(c art.Hex) art.Sprite {
		return art.Sprite{art.Box(0, 0, 0.94, 0.94, 0.06, c), art.Disc(-0.35, -0.35, 0.035, rivet), art.Disc(0.35, 0.35, 0.035, rivet)}
	}
	return World{
		Name: "Forge", Sky: 0x23121c, Haze: 0xd9481f, Land: 0x35202a, Plate: rock,
		Heavens: []art.Sprite{{art.Disc(0, 0, 0.2, 0x904a2a33), art.Disc(0.25, -0.1, 0.26, 0x904a2a33), art.Disc(-0.3, 0.2, 0.02, hot)}, {art.Disc(0, 0, 0.018, hot), art.Disc(0.3, 0.2, 0.014, lava)}},
		Skyline: []art.Sprite{
			{art.Glow(0, -0.6, 0.7, 0x70ff8a2a), art.Wedge(0, 0, 0, -0.75, 0.8, 0x2b1922), art.Wedge(0, -0.56, 0, -0.76, 0.2, lava), art.Cone(0.04, -0.58, 0.16, -0.2, 0.04, 0.012, lava)},
			{art.Wedge(0, 0, 0, -0.35, 0.8, 0x35202a), art.Box(0.1, -0.35, 0.14, 0.6, 0, 0x2b1922), art.Box(0.1, -0.66, 0.2, 0.06, 0, 0x2b1922)},
			{art.Wedge(0, 0, 0.1, -0.45, 0.7, 0x35202a)},
		},
		Props: []art.Sprite{
			{art.Glow(0, -0.08, 0.9, 0x98ff5a1f), art.Box(0, -0.08, 0.76, 0.22, 0.11, rock), art.Box(0, -0.08, 0.68, 0.15, 0.075, lava), art.Box(-0.08, -0.09, 0.3, 0.05, 0.025, hot)},
			{art.Line(-0.4, -0.1, -0.12, -0.02, 0.014, 0xc9421c), art.Line(-0.12, -0.02, 0.08, -0.16, 0.018, lava), art.Line(0.08, -0.16, 0.4, -0.1, 0.012, 0xc9421c)},
			art.Inked(0.018, rock, art.Box(0, -0.04, 0.34, 0.08, 0.02, 0x6d6b7d), art.Box(0, -0.14, 0.16, 0.16, 0, 0x6d6b7d), art.Box(0.03, -0.27, 0.42, 0.12, 0.02, 0x8a889b), art.Wedge(-0.17, -0.28, -0.4, -0.31, 0.05, 0x8a889b)),
			art.Inked(0.018, rock, art.Wedge(-0.12, 0, -0.16, -0.4, 0.12, 0x4f3541), art.Wedge(0.08, 0, 0.1, -0.66, 0.15, 0x5e404c)).With(art.Line(0.2, -0.03, 0.11, -0.55, 0.01, 0xc9572e)),
			art.Inked(0.018, rock, art.Box(0, -0.26, 0.46, 0.52, 0.16, 0x6b4548), art.Box(0, -0.62, 0.14, 0.26, 0, 0x6b4548)).With(art.Glow(0, -0.14, 0.5, 0x70ff8a2a), art.Box(0, -0.14, 0.24, 0.22, 0.1, lava), art.Box(0, -0.1, 0.13, 0.12, 0.06, hot)),
		},
		Ground: 0x34303d, Marker: 0xfffbea, Fog: 0x0e090d,
		Tiles: []art.Sprite{
			plate(0x423f4e), plate(0x3f3c4a), plate(0x454251), plate(0x423f4e), plate(0x3f3c4a), plate(0x433e4b),
			{art.Box(0, 0, 0.94, 0.94, 0.06, 0x3f3c4a), art.Line(-0.22, -0.18, 0.22, -0.18, 0.035, 0x5a3a3e), art.Line(-0.22, 0, 0.22, 0, 0.035, 0x5a3a3e), art.Line(-0.22, 0.18, 0.22, 0.18, 0.035, 0x5a3a3e)},
		},
		Wall: Material{Top: 0xc8964a, Side: 0x82562a, Edge: 0x140d12, Round: 0.1, Details: []art.Sprite{
			{art.Box(0, 0, 0.72, 0.66, 0.06, 0xdcae5e), art.Line(-0.24, -0.2, 0.24, 0.2, 0.04, 0xa87836), art.Line(-0.24, 0.2, 0.24, -0.2, 0.04, 0xa87836)},
			{art.Box(0, 0, 0.72, 0.66, 0.06, 0xdcae5e), art.Disc(-0.22, -0.19, 0.05, 0x82562a), art.Disc(0.22, -0.19, 0.05, 0x82562a), art.Disc(-0.22, 0.19, 0.05, 0x82562a), art.Disc(0.22, 0.19, 0.05, 0x82562a)},
		}},
		Rock: stone(0xa08f96, 0x5e4a55, 0xc9b9bd),
		Food: art.Sprite{art.Glow(0, 0, 0.85, 0xa83cf0a8)}.With(art.Inked(0.055, ink, art.Wedge(0, -0.08, 0, 0.36, 0.35, 0x1fc98a), art.Box(0, -0.17, 0.62, 0.2, 0.07, 0x5cf2b8))...).
			With(art.Wedge(0, -0.07, 0, 0.33, 0.13, 0x3ce3a3), art.Line(-0.18, -0.19, -0.06, -0.19, 0.035, 0xe6fff5)),
		FoodColour: 0x3ce3a3,
		Mote:       art.Sprite{art.Cone(0, 0.08, 0, 0, 0.01, 0.035, 0x20ff9a3a)}, Drift: quad.V(0.2, -1),
		Music: &sound.Song{
			Beat: 0.25, Lead: sound.Reed, Bass: sound.Thud,
			Tune: "d...d.f.e...c...d...d.g.f...e...a...a.g.f.g.a...f.e.c.e.d.......",
			Low:  "d...d...d...d...d...d...c...c...f...f...f...f...a...a...d...d...",
		},
	}
}
