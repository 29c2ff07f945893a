package world

import "snake/cmd/snake/internal/view/art"

// These are the materials of single levels. None has a detail that is round and red, which would pass for food.

// boulders is a heap of the world's own rock.
func boulders(w *World) Material {
	r := w.Rock
	face := art.HexOf(r.Top.Colour().Mix(r.Side.Colour(), 0.15))
	rock := func(lean float32) art.Sprite {
		return art.Inked(0.04, r.Side, art.Cone(-0.06, lean, 0.08, -lean, 0.38, 0.33, face))
	}
	heap := Material{Top: r.Top, Side: r.Side, Edge: r.Edge, Round: 0.5}
	for i, marks := range r.Details {
		lean := 0.06 - 0.12*float32(i%2)
		heap.Details = append(heap.Details, rock(lean).With(marks...))
	}
	return heap
}

func water() Material {
	const ripple = 0x9bd6f5
	return Material{Top: 0x3f97dc, Side: 0x27649f, Edge: 0x173a5e, Round: 0.45, Details: []art.Sprite{
		{art.Line(-0.25, -0.05, 0.05, -0.05, 0.03, ripple), art.Line(0, 0.15, 0.22, 0.15, 0.03, ripple)},
		{art.Line(-0.1, 0.08, 0.2, 0.08, 0.03, 0x6db8ea)},
		nil,
	}}
}

func pond() Material {
	m := water()
	pad := art.Sprite{art.Disc(0, 0.04, 0.34, 0x2b7a48), art.Disc(0, 0, 0.33, 0x62bd62), art.Wedge(0.26, -0.26, 0, 0, 0.12, m.Top)}
	lily := pad.With(
		art.Cone(0, 0.05, -0.17, -0.1, 0.08, 0.04, 0xf7c4dc), art.Cone(0, 0.05, 0.17, -0.1, 0.08, 0.04, 0xf7c4dc),
		art.Cone(0, 0.05, 0, -0.19, 0.09, 0.04, 0xfdf1f4), art.Disc(0, 0.04, 0.05, 0xffd65c))
	m.Details = append(m.Details, nil, nil, pad, lily)
	return m
}

func bricks() Material {
	course := func(a, b art.Hex) art.Sprite {
		return art.Sprite{art.Box(-0.14, -0.21, 0.6, 0.34, 0.04, a), art.Box(0.33, -0.21, 0.22, 0.34, 0.04, b), art.Box(-0.33, 0.21, 0.22, 0.34, 0.04, b), art.Box(0.14, 0.21, 0.6, 0.34, 0.04, a)}
	}
	return Material{Top: 0xcf9a78, Side: 0x7d4030, Edge: 0x3d2020, Round: 0.06, Details: []art.Sprite{course(0xb0603f, 0xa3553a), course(0xa85a3c, 0xba6c48)}}
}

func fence() Material {
	const paint, edge = 0xfdf1d8, 0x4a3328
	picket := func(x float32) art.Sprite {
		return art.Inked(0.035, edge, art.Box(x, 0.1, 0.28, 0.68, 0, paint), art.Wedge(x, -0.23, x, -0.46, 0.14, paint))
	}
	rail := art.Sprite{art.Box(0, 0.12, 0.92, 0.14, 0, 0xe6d8bb)}
	return Material{Top: 0xa87c50, Side: 0x74512f, Edge: edge, Round: 0.05, Details: []art.Sprite{rail.With(picket(-0.23)...).With(picket(0.23)...)}}
}

func blossom() Material {
	crown := func(x, y float32) art.Sprite {
		return art.Sprite{
			art.Disc(x, y, 0.34, 0xf9c9dd), art.Disc(x-0.14, y-0.12, 0.07, 0xfdf1f4), art.Disc(0.24, 0.2, 0.06, 0xfdf1f4),
			art.Cone(-0.3, 0.3, -0.16, 0.22, 0.03, 0.07, 0x4fa555),
		}
	}
	return Material{Top: 0xee9fc2, Side: 0x7a5032, Edge: 0x3d2030, Round: 0.5, Lumps: 0.34, Details: []art.Sprite{crown(-0.05, -0.08), crown(0.08, -0.04)}}
}

func petals() Material {
	return Material{Top: 0xfdf6f0, Side: 0xcfc3dc, Edge: 0x4a3c63, Round: 0.5, Details: []art.Sprite{{art.Line(-0.12, 0.04, 0.12, -0.04, 0.03, 0xece2ee)}, nil}}
}

func pollen() Material {
	const grain = 0xe39a1c
	return Material{Top: 0xffcf3c, Side: 0xc9821a, Edge: 0x5c3a10, Round: 0.5, Lumps: 0.3, Details: []art.Sprite{
		{art.Disc(-0.2, -0.12, 0.06, grain), art.Disc(0.18, -0.18, 0.06, grain), art.Disc(0.02, 0.18, 0.06, grain)},
	}}
}

func wings() Material {
	const vein = 0x6b3414
	return Material{Top: 0xf5952e, Side: 0x6b3414, Edge: ink, Round: 0.5, Details: []art.Sprite{
		{art.Disc(0, 0, 0.3, vein), art.Disc(0, 0, 0.19, 0xfdf1d8)},
		{art.Disc(0, 0, 0.34, 0xffbe4d)}, {art.Disc(0, 0, 0.2, 0xffbe4d)}, nil, nil,
	}}
}

func bark() Material {
	const band = 0x5e3d24
	return Material{Top: 0x96683c, Side: band, Edge: ink, Round: 0.45, Details: []art.Sprite{
		{art.Line(-0.26, -0.2, 0.26, -0.2, 0.04, band), art.Line(-0.26, 0.25, 0.26, 0.25, 0.04, band)},
	}}
}

func fronds() Material {
	const leaf = 0x74c46a
	return Material{Top: 0x3d9348, Side: 0x25683a, Edge: 0x1b3a29, Round: 0.5, Details: []art.Sprite{
		{art.Cone(0, 0.3, -0.32, -0.08, 0.02, 0.09, leaf), art.Cone(0, 0.3, 0, -0.26, 0.02, 0.09, leaf), art.Cone(0, 0.3, 0.32, -0.08, 0.02, 0.09, leaf)},
	}}
}

func reeds() Material {
	const stem, head = 0x4f7a34, 0x6b4529
	clump := func(lean float32) art.Sprite {
		return art.Sprite{
			art.Wedge(-0.2, 0.38, -0.34, -0.3, 0.06, stem), art.Wedge(0.2, 0.38, 0.34, -0.24, 0.06, stem),
			art.Line(0, 0.36, lean, -0.2, 0.03, stem), art.Line(lean, -0.12, lean*1.3, -0.36, 0.08, head),
		}
	}
	return Material{Top: 0xb9cc7a, Side: 0x6f8a44, Edge: 0x18260f, Round: 0.3, Details: []art.Sprite{clump(0.08), clump(-0.08)}}
}
