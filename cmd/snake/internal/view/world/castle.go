package world

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// castle is a courtyard of flagstones, among towers at sunset.
func castle() World {
	const far, wall, mortar, moss = 0x8a5f8f, 0x77738f, 0xc0a79a, 0xaab488
	flag := func(c art.Hex) art.Sprite {
		return art.Sprite{art.Box(0, 0, 0.92, 0.92, 0.14, c), art.Line(-0.32, -0.38, 0.2, -0.38, 0.025, 0x50f6e6cc)}
	}
	return World{
		Name: "Castle", Sky: 0x7b5aa6, Haze: 0xffc48a, Land: 0x4f4a68, Plate: 0x2c2742,
		Heavens: []art.Sprite{{art.Line(-0.6, 0, 0.4, 0, 0.07, 0x70ffd9c2), art.Line(-0.1, 0.14, 0.7, 0.14, 0.05, 0x70ffd9c2)}, nil},
		Skyline: []art.Sprite{
			{art.Box(0, -0.15, 1.9, 0.3, 0, far), art.Box(-0.6, -0.34, 0.2, 0.1, 0, far), art.Box(-0.2, -0.34, 0.2, 0.1, 0, far), art.Box(0.2, -0.34, 0.2, 0.1, 0, far), art.Box(0.6, -0.34, 0.2, 0.1, 0, far)},
			{art.Box(0, -0.15, 1.9, 0.3, 0, far), art.Box(0, -0.3, 0.34, 0.6, 0, 0x6f4c80), art.Wedge(0, -0.58, 0, -0.98, 0.25, 0x563a6e), art.Box(0, -0.4, 0.08, 0.15, 0.04, 0xffd98a)},
		},
		Props: []art.Sprite{
			art.Inked(0.02, 0x2c2742, art.Box(0, -0.33, 0.38, 0.66, 0.02, wall), art.Wedge(0, -0.64, 0, -1.05, 0.27, 0x3f6fb5)).
				With(art.Box(0.13, -0.32, 0.12, 0.62, 0, 0x67637f), art.Box(-0.02, -0.44, 0.09, 0.15, 0.045, 0xffd98a), art.Box(-0.02, -0.08, 0.14, 0.16, 0.06, 0x2c2742)),
			art.Inked(0.018, 0x2c2742, art.Line(-0.1, 0, -0.1, -0.7, 0.015, 0xb9a58a), art.Wedge(-0.1, -0.58, 0.34, -0.56, 0.11, 0xc9455f)),
			{art.Glow(0, -0.42, 0.5, 0x90ffb14d), art.Cone(0, 0, 0, -0.32, 0.02, 0.04, 0x2c2742), art.Cone(0, -0.4, 0.01, -0.52, 0.06, 0.02, 0xffb14d), art.Disc(0, -0.39, 0.03, 0xffeeb0)},
			art.Inked(0.02, 0x2c2742, art.Box(0, -0.12, 0.8, 0.24, 0.01, wall), art.Box(-0.32, -0.29, 0.16, 0.12, 0, wall), art.Box(0, -0.29, 0.16, 0.12, 0, wall), art.Box(0.32, -0.29, 0.16, 0.12, 0, wall)).
				With(art.Line(-0.3, -0.12, -0.05, -0.12, 0.008, 0x5c5875), art.Line(0.1, -0.07, 0.32, -0.07, 0.008, 0x5c5875)),
			{art.Box(-0.1, 0, 0.2, 0.08, 0.04, 0x5c5777), art.Box(0.14, -0.07, 0.16, 0.07, 0.035, 0x5c5777)},
		},
		Ground: mortar, Marker: ink, Fog: 0x221d33,
		Tiles: []art.Sprite{
			flag(0xe3cfb4), flag(0xdcc6ad), flag(0xe8d5bb), flag(0xdfc8b6), flag(0xd9c5b4),
			flag(0xe0cbb1).With(art.Line(0.12, 0.46, 0.2, 0.24, 0.02, mortar), art.Line(0.2, 0.24, 0.1, 0.12, 0.016, mortar)),
			flag(0xdcc6ad).With(art.Line(-0.5, -0.3, -0.5, -0.5, 0.06, moss), art.Line(-0.5, -0.5, -0.28, -0.5, 0.05, moss)),
			{art.Box(-0.24, 0, 0.44, 0.92, 0.1, 0xdcc6ad), art.Box(0.24, -0.24, 0.44, 0.44, 0.1, 0xe8d5bb), art.Box(0.24, 0.24, 0.44, 0.44, 0.1, 0xd9c2b0)},
			{art.Box(0, -0.24, 0.92, 0.44, 0.1, 0xe3cfb4), art.Box(0, 0.24, 0.92, 0.44, 0.1, 0xd9c5b4)},
		},
		Wall: Material{Top: 0x6c7096, Side: 0x43456a, Edge: ink, Round: 0.07, Details: []art.Sprite{
			{art.Box(-0.14, -0.2, 0.6, 0.34, 0.05, 0x8589ad), art.Box(0.33, -0.2, 0.22, 0.34, 0.05, 0x7b7fa4), art.Box(-0.33, 0.2, 0.22, 0.34, 0.05, 0x7b7fa4), art.Box(0.14, 0.2, 0.6, 0.34, 0.05, 0x8084a9)},
			{art.Box(-0.14, -0.2, 0.6, 0.34, 0.05, 0x7b7fa4), art.Box(0.33, -0.2, 0.22, 0.34, 0.05, 0x8f93b5), art.Box(-0.33, 0.2, 0.22, 0.34, 0.05, 0x8589ad), art.Box(0.14, 0.2, 0.6, 0.34, 0.05, 0x8f93b5)},
		}},
		Rock: stone(0x7b7fa4, 0x43456a, 0xa3a7c4),
		Food: art.Inked(0.06, ink, art.Line(0, -0.25, 0.05, -0.4, 0.03, 0x7a5032), art.Disc(0, 0.14, 0.29, 0x9fd12e), art.Cone(0, 0.05, 0, -0.18, 0.22, 0.14, 0x9fd12e)).
			With(art.Disc(0.1, 0.2, 0.13, 0xc6d82e), art.Line(-0.16, 0.14, -0.08, -0.06, 0.04, 0xeaffc0)),
		FoodColour: 0x7fb51e,
		Mote:       art.Sprite{art.Disc(0, 0, 0.045, 0x40fff3cf)}, Drift: quad.V(0.15, -0.12),
		Music: &sound.Song{
			Beat: 0.32, Lead: sound.Flute, Bass: sound.Wood,
			Tune: "d..fa..ab.a.g...f.g.a.f.e..cd...d..fa..CD.C.a...g.a.f.e.d.......",
			Low:  "d...a...g...d...f...c...c...d...d...a...f...c...g...a...d...d...",
		},
	}
}
