package world

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// garden is a mown lawn among hedges, under a summer sky.
func garden() World {
	const blade = 0x8cc968
	flower := func(petal art.Hex) art.Sprite {
		return art.Sprite{
			art.Line(0, 0, 0.02, -0.3, 0.015, 0x2f7a3e), art.Cone(0, -0.08, 0.12, -0.17, 0.015, 0.03, 0x2f7a3e), art.Line(-0.2, 0.05, -0.22, -0.14, 0.013, 0x2f7a3e),
			art.Line(-0.06, -0.33, 0.1, -0.33, 0.04, petal), art.Line(0.02, -0.41, 0.02, -0.25, 0.04, petal), art.Disc(0.02, -0.33, 0.03, 0xffd65c), art.Disc(-0.22, -0.17, 0.045, petal),
		}
	}
	return World{
		Name: "Garden", Sky: 0x6cc3ee, Haze: 0xe4f6e4, Land: 0x58ab55, Plate: 0x24452f,
		Heavens: []art.Sprite{{art.Line(-0.5, 0.1, 0.5, 0.1, 0.16, 0xf8fdfe), art.Disc(-0.15, -0.06, 0.24, 0xf8fdfe), art.Disc(0.18, 0, 0.2, 0xf8fdfe)}, nil},
		Skyline: []art.Sprite{
			{art.Disc(0, 1.5, 2, 0x8fd083)},
			{art.Disc(0, 1.1, 1.45, 0x74bf6c), art.Line(0.2, -0.3, 0.2, -0.5, 0.03, 0x6b5340), art.Disc(0.2, -0.6, 0.16, 0x47994f)},
			{art.Disc(0, 1.7, 2, 0x74bf6c), art.Box(0, -0.4, 0.36, 0.26, 0.02, 0xfdf1d8), art.Wedge(0, -0.51, 0, -0.74, 0.27, 0xc9573f), art.Box(0, -0.35, 0.08, 0.16, 0.02, 0x6b5340)},
		},
		Props: []art.Sprite{
			art.Inked(0.02, 0x24452f, art.Cone(0, 0, 0, -0.45, 0.07, 0.05, 0x8a5f3c), art.Disc(-0.2, -0.58, 0.22, 0x3d9348), art.Disc(0.2, -0.58, 0.22, 0x3d9348), art.Disc(0, -0.76, 0.27, 0x3d9348)).
				With(art.Disc(-0.07, -0.82, 0.15, 0x5fb35a), art.Disc(-0.24, -0.62, 0.09, 0x5fb35a)),
			flower(0xfdf1f4), flower(0xf7a1c4), flower(0xb9a4f5),
			art.Inked(0.018, 0x24452f, art.Box(0, -0.17, 0.8, 0.05, 0, 0xe6d8bb), art.Box(-0.27, -0.16, 0.1, 0.36, 0.05, 0xfdf1d8), art.Box(0, -0.16, 0.1, 0.36, 0.05, 0xfdf1d8), art.Box(0.27, -0.16, 0.1, 0.36, 0.05, 0xfdf1d8)),
			art.Inked(0.02, 0x24452f, art.Disc(-0.17, -0.12, 0.16, 0x3d9348), art.Disc(0.17, -0.12, 0.16, 0x3d9348), art.Disc(0, -0.2, 0.2, 0x3d9348)).With(art.Disc(-0.05, -0.25, 0.09, 0x5fb35a)),
		},
		Ground: 0xb7e28f, Stripe: 0x96d070, Marker: ink, Fog: 0x1b3328,
		Tiles: []art.Sprite{
			{art.Line(-0.48, -0.42, -0.48, -0.52, 0.03, blade)}, {art.Line(-0.48, -0.42, -0.48, -0.52, 0.03, blade)},
			{art.Line(-0.5, -0.42, -0.56, -0.55, 0.03, blade), art.Line(-0.44, -0.42, -0.4, -0.57, 0.03, blade)},
			{art.Line(-0.48, -0.42, -0.48, -0.52, 0.03, blade), art.Disc(0.1, 0.05, 0.04, 0xc7eaa5), art.Disc(0.2, 0.14, 0.03, 0xc7eaa5)},
		},
		Wall: Material{Top: 0x3f9a4a, Side: 0x25683a, Edge: 0x1b3a29, Round: 0.3, Lumps: 0.24, Details: []art.Sprite{
			{art.Cone(-0.2, -0.1, -0.08, -0.24, 0.04, 0.08, 0x68bd5f), art.Cone(0.14, 0.16, 0.26, 0.08, 0.04, 0.07, 0x2f8041)},
			{art.Cone(0.2, -0.08, 0.06, -0.2, 0.04, 0.08, 0x68bd5f), art.Cone(-0.1, 0.2, -0.24, 0.1, 0.04, 0.07, 0x2f8041)},
			{art.Cone(-0.05, 0.05, -0.2, -0.08, 0.04, 0.08, 0x68bd5f), art.Cone(0.08, -0.1, 0.2, -0.22, 0.03, 0.06, 0x68bd5f)},
		}},
		Rock: stone(0x9aa0a8, 0x666c7c, 0xc2c7cc),
		Food: art.Inked(0.06, ink, art.Line(0, -0.15, -0.03, -0.36, 0.03, 0x7a5032), art.Cone(0.06, -0.32, 0.22, -0.38, 0.03, 0.07, 0x3fae4f), art.Disc(-0.09, 0.08, 0.3, 0xe0204a), art.Disc(0.09, 0.08, 0.3, 0xe0204a)).
			With(art.Line(-0.22, 0.04, -0.15, -0.07, 0.045, 0xffb3c0)),
		FoodColour: 0xe0204a,
		Mote:       art.Sprite{art.Cone(-0.05, 0, 0.05, 0.02, 0.025, 0.05, 0x30fff0f4)}, Drift: quad.V(0.5, 0.25),
		Music: &sound.Song{
			Beat: 0.3, Lead: sound.Wood, Bass: sound.Flute,
			Tune: "e.g.a.g.e.d.c...d.e.g.e.d.......e.g.a.C.D.C.a.g.e.g.d.e.c.......",
			Low:  "c.......a.......f.......g.......c.......f.......g.......c.......",
		},
	}
}
