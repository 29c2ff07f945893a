package world

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// wilds is a clearing in the jungle, with fallen logs.
func wilds() World {
	const leaf, dark = 0x2b8a5a, 0x0d2b22
	turf := func(c art.Hex) art.Sprite { return art.Sprite{art.Box(0, 0, 0.92, 0.92, 0.24, c)} }
	return World{
		Name: "Wilds", Sky: 0x17553f, Haze: 0x8fce8a, Land: 0x174a37, Plate: dark,
		Heavens: []art.Sprite{
			{art.Line(0, -1, 0.05, 0.2, 0.02, 0x0f3d2d), art.Cone(0.04, 0, 0.2, 0.12, 0.02, 0.07, 0x1f6e49), art.Cone(0.03, -0.2, -0.14, -0.08, 0.02, 0.07, 0x1f6e49)},
			{art.Disc(-0.4, -0.5, 0.45, 0x124331), art.Disc(0.2, -0.55, 0.55, 0x124331)},
		},
		Skyline: []art.Sprite{
			{art.Cone(0, 0, 0.06, -1.1, 0.13, 0.09, 0x2c6b4c), art.Line(0.04, -0.6, 0.4, -1, 0.04, 0x2c6b4c), art.Disc(0.6, 0.1, 0.42, 0x27704d)},
			{art.Cone(0, 0, -0.05, -1.1, 0.07, 0.05, 0x4a8f63), art.Disc(-0.4, 0.15, 0.5, 0x27704d), art.Disc(0.4, 0.2, 0.45, 0x1f5f42)},
		},
		Props: []art.Sprite{
			art.Inked(0.018, dark, art.Cone(0, 0, -0.38, -0.3, 0.02, 0.1, leaf), art.Cone(0, 0, 0.38, -0.3, 0.02, 0.1, leaf), art.Cone(0, 0, -0.17, -0.52, 0.02, 0.11, 0x3aa66a), art.Cone(0, 0, 0.17, -0.54, 0.02, 0.11, 0x3aa66a)).
				With(art.Line(0, 0, -0.17, -0.54, 0.008, dark), art.Line(0, 0, 0.17, -0.56, 0.008, dark)),
			art.Inked(0.018, dark, art.Cone(0, 0, 0.08, -0.75, 0.06, 0.035, 0x7d5a3a), art.Cone(0.08, -0.8, -0.36, -0.68, 0.08, 0.025, leaf), art.Cone(0.08, -0.8, 0.48, -0.66, 0.08, 0.025, leaf),
				art.Cone(0.08, -0.8, -0.2, -1.02, 0.08, 0.025, 0x3aa66a), art.Cone(0.08, -0.8, 0.36, -1.02, 0.08, 0.025, 0x3aa66a)),
			{art.Wedge(-0.12, 0, -0.22, -0.3, 0.04, 0x23704a), art.Wedge(0, 0, 0, -0.4, 0.045, leaf), art.Wedge(0.12, 0, 0.24, -0.28, 0.04, 0x23704a)},
			{art.Line(0, 0, 0, -0.3, 0.012, leaf), art.Cone(0, -0.3, -0.1, -0.45, 0.015, 0.04, 0xe85fa0), art.Cone(0, -0.3, 0.1, -0.45, 0.015, 0.04, 0xe85fa0), art.Cone(0, -0.3, 0, -0.5, 0.015, 0.04, 0xff8fc0)},
			{art.Disc(0, -0.14, 0.22, 0x0f382a), art.Disc(-0.2, -0.08, 0.15, 0x0f382a), art.Disc(0.2, -0.08, 0.15, 0x0f382a), art.Box(-0.05, -0.16, 0.05, 0.025, 0.012, 0xe9f27a), art.Box(0.05, -0.16, 0.05, 0.025, 0.012, 0xe9f27a)},
		},
		Ground: 0x1f5c4b, Marker: 0xfffbea, Fog: 0x06160f,
		Tiles: []art.Sprite{
			turf(0x236450), turf(0x22614e), turf(0x256751), turf(0x236450).With(art.Glow(0, 0, 1.5, 0xdcb9e070)),
			turf(0x22614e).With(art.Cone(-0.2, 0.16, 0.08, -0.04, 0.02, 0.1, 0x2f7a58), art.Line(-0.26, 0.2, 0.1, -0.05, 0.012, 0x1f5c4b)),
			turf(0x256751).With(art.Wedge(0.4, 0.55, 0.3, 0.24, 0.04, 0x348059), art.Wedge(0.48, 0.55, 0.48, 0.16, 0.04, 0x3a875c), art.Wedge(0.56, 0.55, 0.66, 0.26, 0.04, 0x348059)),
			turf(0x236450).With(art.Disc(0, 0.08, 0.09, 0x1c5444), art.Disc(-0.12, -0.06, 0.04, 0x1c5444), art.Disc(0, -0.11, 0.04, 0x1c5444), art.Disc(0.12, -0.06, 0.04, 0x1c5444)),
			turf(0x22614e), turf(0x236450), turf(0x256751),
		},
		Wall: Material{Top: 0xc99c66, Side: 0x6b4529, Edge: 0x24170f, Round: 0.42, Lumps: 0.2, Details: []art.Sprite{
			{art.Disc(0, 0, 0.38, 0xdcb37a), art.Ring(0, 0, 0.27, 0.045, 0xb98a55), art.Ring(0.01, 0, 0.12, 0.045, 0xb98a55)},
			{art.Disc(0, 0, 0.38, 0xd2a76e), art.Ring(-0.02, 0.02, 0.22, 0.045, 0xb98a55), art.Line(0, 0, 0.26, -0.22, 0.025, 0x8a6138)},
			{art.Disc(0, 0, 0.38, 0xdcb37a), art.Ring(0, 0, 0.22, 0.045, 0xb98a55), art.Line(-0.3, -0.22, -0.1, -0.32, 0.11, 0x74b04a)},
		}},
		Rock: stone(0xa9b39c, 0x5f6e5d, 0xcfd8bf),
		Food: art.Inked(0.06, ink, art.Cone(-0.3, -0.26, -0.17, 0.08, 0.06, 0.15, 0xffdd3c), art.Line(-0.17, 0.08, 0.04, 0.22, 0.155, 0xffdd3c), art.Cone(0.04, 0.22, 0.36, 0.18, 0.15, 0.06, 0xffdd3c)).
			With(art.Line(-0.18, 0.14, 0.04, 0.29, 0.03, 0xe8ac22), art.Disc(-0.31, -0.28, 0.055, 0x7a5032), art.Line(-0.17, -0.05, -0.08, 0.07, 0.03, 0xfff6c0)),
		FoodColour: 0xffdd3c,
		Mote:       art.Sprite{art.Glow(0, 0, 0.22, 0x70e9ff8a), art.Disc(0, 0, 0.03, 0xf3ffb8)}, Drift: quad.V(0.2, -0.15),
		Music: &sound.Song{
			Beat: 0.22, Lead: sound.Wood, Bass: sound.Wood,
			Tune: "a..C..a.g.e..g..a..C..D.E..D..C.a..C..a.g.e..d..e..g..e.d..c....",
			Low:  "a..a....e..e....a..a....g..g....a..a....e..e....c..c....d..e....",
		},
	}
}
