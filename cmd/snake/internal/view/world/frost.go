package world

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// frost is packed snow among blocks of ice, under the northern lights.
func frost() World {
	const pine, snow, dark = 0x2b6470, 0xf2f9ff, 0x1a2f57
	return World{
		Name: "Frost", Sky: 0x16255c, Haze: 0x5a86c4, Land: 0xa9c6e8, Plate: dark,
		Heavens: []art.Sprite{
			{art.Glow(0, 0, 1.3, 0x9848f0b0), art.Glow(0.6, -0.1, 1.1, 0xa848f0b0), art.Disc(0.3, -0.2, 0.02, snow)},
			{art.Glow(0, -0.1, 1.2, 0xb0b06ff0), art.Disc(-0.2, -0.1, 0.022, snow), art.Disc(0.5, 0.1, 0.016, snow)},
		},
		Skyline: []art.Sprite{
			{art.Wedge(0, 0, 0, -0.7, 0.8, 0x7d9fd1), art.Wedge(0, -0.46, 0, -0.7, 0.27, 0xe0eefc)},
			{art.Wedge(0, 0, 0, -0.45, 0.7, 0x93b3dd), art.Wedge(0, -0.3, 0, -0.45, 0.23, 0xe0eefc)},
		},
		Props: []art.Sprite{
			art.Inked(0.018, dark, art.Box(0, -0.06, 0.08, 0.14, 0, 0x6b5340), art.Wedge(0, -0.12, 0, -0.6, 0.3, pine), art.Wedge(0, -0.38, 0, -0.8, 0.23, pine), art.Wedge(0, -0.62, 0, -0.98, 0.16, pine)).
				With(art.Wedge(0, -0.8, 0, -0.98, 0.085, snow), art.Line(-0.17, -0.41, -0.02, -0.41, 0.025, snow), art.Line(0.04, -0.15, 0.22, -0.15, 0.025, snow)),
			art.Inked(0.018, dark, art.Wedge(0, -0.02, 0, -0.4, 0.2, pine), art.Wedge(0, -0.24, 0, -0.58, 0.14, pine)).With(art.Wedge(0, -0.43, 0, -0.58, 0.065, snow)),
			{art.Line(-0.3, -0.04, 0.3, -0.04, 0.06, 0xcfe2f7), art.Line(-0.12, -0.1, 0.1, -0.1, 0.08, 0xcfe2f7)},
			{art.Line(-0.2, -0.04, 0.25, -0.04, 0.04, 0x93b3dd), art.Line(0.1, -0.3, 0.4, -0.3, 0.035, 0xcfe2f7)},
			art.Inked(0.018, dark, art.Wedge(-0.1, 0, -0.17, -0.3, 0.07, 0x9fe3f7), art.Wedge(0.12, 0, 0.2, -0.24, 0.06, 0x9fe3f7), art.Wedge(0, 0, 0.01, -0.48, 0.09, 0xc9f3ff)),
		},
		Ground: 0xdeebf8, Marker: ink, Fog: 0x16223f,
		Tiles: []art.Sprite{
			{art.Box(0, 0, 0.95, 0.95, 0.2, 0xecf5fd)}, {art.Box(0, 0, 0.95, 0.95, 0.2, 0xe8f2fc)}, {art.Box(0, 0, 0.95, 0.95, 0.2, 0xecf5fd)},
			{art.Box(0, 0, 0.95, 0.95, 0.2, 0xe8f2fc), art.Line(-0.14, 0, 0.14, 0, 0.016, 0xd5e5f6), art.Line(-0.07, -0.12, 0.07, 0.12, 0.016, 0xd5e5f6), art.Line(-0.07, 0.12, 0.07, -0.12, 0.016, 0xd5e5f6)},
			{art.Box(0, 0, 0.95, 0.95, 0.2, 0xeff7fe)}, {art.Box(0, 0, 0.95, 0.95, 0.2, 0xeaf3fc)},
		},
		Wall: Material{Top: 0x4fb0e6, Side: 0x2a74bd, Edge: dark, Round: 0.12, Details: []art.Sprite{
			{art.Box(0, 0, 0.84, 0.78, 0.1, 0x72c6f0), art.Line(-0.26, 0.04, 0, -0.24, 0.04, 0xdff6ff), art.Line(-0.14, 0.16, -0.04, 0.06, 0.03, 0xdff6ff)},
			{art.Box(0, 0, 0.84, 0.78, 0.1, 0x63bdec), art.Line(0, 0.2, 0.26, -0.08, 0.035, 0xb9e8fc)},
		}},
		Rock: stone(0x62bdec, 0x2a74bd, 0xdff6ff),
		Food: art.Inked(0.055, ink, art.Line(-0.18, 0.05, 0.08, -0.38, 0.02, 0x4c9a48), art.Line(0.2, 0.1, 0.08, -0.38, 0.02, 0x4c9a48), art.Disc(-0.19, 0.15, 0.19, 0xc8143f), art.Disc(0.2, 0.2, 0.19, 0xc8143f)).
			With(art.Disc(-0.25, 0.09, 0.05, 0xffb3c0), art.Disc(0.14, 0.14, 0.05, 0xffb3c0)),
		FoodColour: 0xc8143f,
		Mote:       art.Sprite{art.Disc(0, 0, 0.065, 0x60a9c6e8), art.Disc(0, 0, 0.045, 0xfbfdff)}, Drift: quad.V(-0.25, 0.8),
		Music: &sound.Song{
			Beat: 0.36, Lead: sound.Bell, Bass: sound.Bell,
			Tune: "E.C.a.C.E...D...D.b.g.b.D...C...C.a.f.a.C...b...b.g.e.g.a.......",
			Low:  "a.......a.......g.......g.......f.......f.......e.......a.......",
		},
	}
}
