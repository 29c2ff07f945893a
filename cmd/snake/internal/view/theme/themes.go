package theme

import (
	"snake/cmd/snake/internal/display"
	"snake/gfx/quad"
	"snake/sim"
)

// Named returns a theme; garden unless the name is that of another.
func Named(name display.Theme) Theme {
	switch name {
	case display.Night:
		return night()
	case display.LCD:
		return lcd()
	case display.Contrast:
		return contrast()
	}
	return garden()
}

func snakes(hexes ...uint32) (colours [sim.MaxSnakes]quad.Colour) {
	for i := range colours {
		colours[i] = quad.RGB(hexes[i%len(hexes)])
	}
	return colours
}

func garden() Theme {
	rgb := quad.RGB
	return Theme{
		Board{
			Floor: Chequered, Field: rgb(0xbfe07a), FloorMark: rgb(0xb4d96d), Ink: rgb(0x1d3320), Fog: rgb(0x1c3326),
			Wall: rgb(0xa9703f), WallShade: rgb(0x63391c),
			Snakes: snakes(0x2f6be0, 0xf07c12, 0x8d3fd1, 0x0b8577, 0xe94f9b, 0x414b5a, 0xf7d631, 0xf7f3ea),
			Rim:    rgb(0x101a33), Eye: rgb(0xffffff), Pupil: rgb(0x141b2e),
			Food: rgb(0xde2b27), Leaf: rgb(0x25803a), Gold: rgb(0xffb81c), Poison: rgb(0x7328a8),
			Portals: [3]quad.Colour{rgb(0x6a2fd6), rgb(0xc2410c), rgb(0x056a8c)},
		},
		Interface{
			Surround: rgb(0x2a5e37), OnSurround: rgb(0xfffbea),
			Panel: rgb(0xfffbea), Text: rgb(0x1d3320), Muted: rgb(0x4c5f45),
			Button: rgb(0xefe9c8), Hover: rgb(0xe2edb4), Accent: rgb(0x2560d4), OnAccent: rgb(0xffffff),
			Line: rgb(0xc5bd90), Roundness: 10,
		},
	}
}

func night() Theme {
	rgb := quad.RGB
	return Theme{
		Board{
			Floor: Chequered, Field: rgb(0x1a2140), FloorMark: rgb(0x1e2749), Ink: rgb(0xeef1ff), Fog: rgb(0x05060f),
			Wall: rgb(0x6673b0), WallShade: rgb(0x394278),
			Snakes: snakes(0x3fdcb0, 0xffa24a, 0xb693ff, 0x58b4ff, 0xff86c2, 0xa3b0c6, 0xf5e35c, 0xffffff),
			Rim:    rgb(0x070a1c), Eye: rgb(0xffffff), Pupil: rgb(0x0b0f24),
			Food: rgb(0xff4d57), Leaf: rgb(0x63d978), Gold: rgb(0xffcd45), Poison: rgb(0xc56bff),
			Portals: [3]quad.Colour{rgb(0xb693ff), rgb(0xffa24a), rgb(0x58d0ff)},
		},
		Interface{
			Surround: rgb(0x0c1024), OnSurround: rgb(0xeef1ff),
			Panel: rgb(0x12172f), Text: rgb(0xeef1ff), Muted: rgb(0xaeb7dd),
			Button: rgb(0x283159), Hover: rgb(0x354074), Accent: rgb(0x3fdcb0), OnAccent: rgb(0x07201a),
			Line: rgb(0x46528c), Roundness: 10,
		},
	}
}

func lcd() Theme {
	ink, half, glass, lit := quad.RGB(0x1d2b16), quad.RGB(0x455b30), quad.RGB(0xa9c47f), quad.RGB(0xbdd496)
	return Theme{
		Board{
			Floor: Dotted, Field: glass, FloorMark: quad.RGB(0x93b06b), Ink: ink, Fog: half,
			Wall: half, WallShade: ink,
			Snakes: snakes(0x1d2b16, 0x3d522b), Rim: ink, Eye: lit, Pupil: ink,
			Food: ink, Leaf: ink, Gold: half, Poison: half,
			Portals: [3]quad.Colour{ink, ink, ink}, OneInk: true,
		},
		Interface{
			Surround: quad.RGB(0x8eaa66), OnSurround: ink,
			Panel: lit, Text: ink, Muted: quad.RGB(0x324623),
			Button: glass, Hover: quad.RGB(0xcfe2ac), Accent: ink, OnAccent: lit,
			Line: half, Roundness: 2,
		},
	}
}

func contrast() Theme {
	rgb := quad.RGB
	black, white, yellow := rgb(0x000000), rgb(0xffffff), rgb(0xffe600)
	return Theme{
		Board{
			Floor: Dotted, Field: black, FloorMark: rgb(0x4a4a4a), Ink: white, Fog: rgb(0x333333),
			Wall: white, WallShade: rgb(0x8c8c8c),
			Snakes: snakes(0xffe600, 0x00e5ff, 0xff8cf0, 0x5cff5c, 0xffa033, 0x9db4ff, 0xc8c8c8, 0xffffff),
			Rim:    black, Eye: white, Pupil: black,
			Food: rgb(0xff4040), Leaf: rgb(0x5cff5c), Gold: rgb(0xffb300), Poison: rgb(0xe08cff),
			Portals: [3]quad.Colour{rgb(0x00e5ff), rgb(0xffa033), rgb(0xff8cf0)},
		},
		Interface{
			Surround: rgb(0x1f1f1f), OnSurround: white,
			Panel: black, Text: white, Muted: rgb(0xdcdcdc),
			Button: black, Hover: rgb(0x383838), Accent: yellow, OnAccent: black,
			Line: white, Roundness: 6,
		},
	}
}
