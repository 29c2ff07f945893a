package world

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// dunes is rippled sand among sandstone ruins.
func dunes() World {
	const ripple, cactus, dark = 0xe9c98d, 0x4f9d63, 0x5c3323
	return World{
		Name: "Dunes", Sky: 0x3fb0c4, Haze: 0xffedc2, Land: 0xe0a35c, Plate: dark,
		Heavens: []art.Sprite{nil, nil, nil, {art.Line(-0.12, -0.04, 0, 0.03, 0.018, dark), art.Line(0, 0.03, 0.12, -0.05, 0.018, dark)}},
		Skyline: []art.Sprite{
			{art.Disc(0, 2.2, 2.55, 0xf2c783)}, {art.Disc(0, 1.6, 1.85, 0xe9b56e)}, {art.Disc(0, 2.2, 2.5, 0xf2c783)},
			{art.Wedge(0, 0, 0, -0.85, 0.75, 0xe8b067), art.Wedge(0.44, 0, 0, -0.85, 0.27, 0xc98a4b)},
		},
		Props: []art.Sprite{
			art.Inked(0.02, dark, art.Line(0, -0.06, 0, -0.68, 0.085, cactus), art.Line(0, -0.3, -0.2, -0.3, 0.05, cactus), art.Line(-0.2, -0.3, -0.2, -0.5, 0.055, cactus), art.Line(0, -0.4, 0.2, -0.4, 0.05, cactus), art.Line(0.2, -0.4, 0.2, -0.6, 0.055, cactus)).
				With(art.Line(-0.02, -0.1, -0.02, -0.66, 0.014, 0x7cc07f)),
			art.Inked(0.02, dark, art.Box(0, -0.26, 0.2, 0.48, 0.01, 0xf3d7a3), art.Box(0, -0.03, 0.3, 0.07, 0.01, 0xe8c283), art.Box(0, -0.52, 0.3, 0.07, 0.01, 0xe8c283)).
				With(art.Line(-0.04, -0.1, -0.04, -0.45, 0.009, 0xc99c5e), art.Line(0.04, -0.1, 0.04, -0.45, 0.009, 0xc99c5e)),
			{art.Cone(-0.5, -0.05, 0, -0.16, 0.008, 0.03, 0xeebb78), art.Cone(0, -0.16, 0.5, -0.08, 0.03, 0.008, 0xeebb78), art.Cone(-0.1, -0.09, 0.45, -0.02, 0.025, 0.006, 0xcf9050)},
			{art.Cone(-0.4, -0.1, 0.1, -0.02, 0.006, 0.025, 0xeebb78), art.Cone(0.1, -0.02, 0.5, -0.1, 0.025, 0.006, 0xeebb78)},
			{art.Wedge(-0.05, 0, -0.18, -0.2, 0.02, 0x9a7a3c), art.Wedge(0, 0, 0, -0.26, 0.02, 0x9a7a3c), art.Wedge(0.05, 0, 0.18, -0.18, 0.02, 0x9a7a3c)},
		},
		Ground: 0xf9e4b5, Stripe: 0xedcd91, Marker: ink, Fog: 0x3a2418,
		Tiles: []art.Sprite{
			{art.Cone(-0.42, 0.5, -0.02, 0.42, 0.012, 0.035, ripple), art.Cone(-0.02, 0.42, 0.42, 0.5, 0.035, 0.012, ripple)},
			{art.Cone(-0.36, 0.44, 0.04, 0.52, 0.012, 0.03, ripple), art.Cone(0.04, 0.52, 0.4, 0.45, 0.03, 0.012, ripple)},
			{art.Cone(-0.42, 0.5, -0.02, 0.42, 0.012, 0.035, ripple), art.Cone(-0.02, 0.42, 0.42, 0.5, 0.035, 0.012, ripple), art.Disc(0.1, -0.05, 0.025, ripple), art.Disc(-0.1, 0.08, 0.02, ripple)},
		},
		Wall: Material{Top: 0xb9673f, Side: 0x7f3f2a, Edge: 0x40221a, Round: 0.14, Details: []art.Sprite{
			{art.Line(-0.36, -0.22, 0.36, -0.22, 0.05, 0xd2855a), art.Line(-0.3, 0.04, 0.12, 0.04, 0.035, 0xa05434), art.Line(-0.1, 0.24, 0.34, 0.24, 0.035, 0xc7774d)},
			{art.Line(-0.36, -0.22, 0.36, -0.22, 0.05, 0xd2855a), art.Ring(0, 0.12, 0.17, 0.05, 0x94492d)},
			{art.Line(-0.36, -0.22, 0.36, -0.22, 0.05, 0xd2855a), art.Line(-0.24, 0.2, -0.08, 0.02, 0.03, 0x94492d), art.Line(-0.08, 0.02, 0.08, 0.2, 0.03, 0x94492d), art.Line(0.08, 0.2, 0.24, 0.02, 0.03, 0x94492d)},
		}},
		Rock: stone(0xa8684a, 0x6e3c2c, 0xcb8f6c),
		Food: art.Inked(0.06, ink, art.Wedge(0, 0.2, 0, -0.36, 0.34, 0xf5476b), art.Line(-0.3, 0.24, 0, 0.3, 0.085, 0x2f9e55), art.Line(0, 0.3, 0.3, 0.24, 0.085, 0x2f9e55)).
			With(art.Line(-0.26, 0.18, 0.26, 0.18, 0.03, 0xf1f7cf), art.Disc(0, -0.1, 0.035, ink), art.Disc(-0.1, 0.05, 0.035, ink), art.Disc(0.1, 0.05, 0.035, ink)),
		FoodColour: 0xe8305a,
		Mote:       art.Sprite{art.Cone(-0.25, 0, 0.1, 0, 0.005, 0.022, 0x40d9ae6c)}, Drift: quad.V(2.2, 0.1),
		Music: &sound.Song{
			Beat: 0.28, Lead: sound.Reed, Bass: sound.Wood,
			Tune: "e...f.e.g.f.e...a.g.f.g.e.......b...C.b.a.g.a...g.f.g.f.e.......",
			Low:  "e..e..e.e..e..e.d..d..d.e..e..e.a..a..a.f..f..f.d..d..d.e..e....",
		},
	}
}
