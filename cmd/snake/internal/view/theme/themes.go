package theme

import (
	"snake/cmd/snake/internal/display"
	"snake/gfx/quad"
	"snake/sim"
)

// Named returns the theme of a name, or garden if there is none.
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

// worldBoard is the board's colours in the themes that show worlds.
func worldBoard() Board {
	rgb := quad.RGB
	return Board{
		Snakes:   snakes(0xff7a45, 0x35b8f0, 0xb48cff, 0x2fd0a0, 0xff8cc6, 0xa9b4c6, 0xf7d631, 0xf7f3ea),
		Markings: rgb(0xfff1d0), Rim: rgb(0x2a1a33), Eye: rgb(0xffffff), Pupil: rgb(0x2a1a33),
		Leaf: rgb(0x3fae4f), Gold: rgb(0xffb81c), Poison: rgb(0x9238d1),
		Portals: [3]quad.Colour{rgb(0xb693ff), rgb(0xffb347), rgb(0x58d0ff)},
	}
}

func garden() Theme {
	rgb := quad.RGB
	return Theme{worldBoard(), Interface{
		OnSurround: rgb(0xfff6e3),
		Panel:      rgb(0xfff6e3), Text: rgb(0x2a1a33), Muted: rgb(0x66526b),
		Button: rgb(0xf6e4c4), Hover: rgb(0xffd9a8), Accent: rgb(0xc63d17), OnAccent: rgb(0xfffdf8),
		Line: rgb(0x2a1a33), Roundness: 10,
	}}
}

func night() Theme {
	rgb := quad.RGB
	return Theme{worldBoard(), Interface{
		OnSurround: rgb(0xeef1ff),
		Panel:      rgb(0x17152f), Text: rgb(0xeef1ff), Muted: rgb(0xb4b4dd),
		Button: rgb(0x2d2b59), Hover: rgb(0x3b3874), Accent: rgb(0xff9466), OnAccent: rgb(0x2a1208),
		Line: rgb(0x504c8c), Roundness: 10,
	}}
}

// Phosphor is the green theme that retro uses in place of garden and night.
func Phosphor() Theme {
	rgb, board := quad.RGB, worldBoard()
	board.Snakes[0], board.Rim = rgb(0x6dff8f), rgb(0x010703)
	return Theme{board, Interface{
		OnSurround: rgb(0x7dff9b),
		Panel:      rgb(0x021007), Text: rgb(0x7dff9b), Muted: rgb(0x45d168),
		Button: rgb(0x06240f), Hover: rgb(0x0b3d1a), Accent: rgb(0x4cf074), OnAccent: rgb(0x021007),
		Line: rgb(0x2fb854),
	}}
}

func lcd() Theme {
	ink, half, glass, lit := quad.RGB(0x1d2b16), quad.RGB(0x455b30), quad.RGB(0xa9c47f), quad.RGB(0xbdd496)
	return Theme{
		Board{
			Field: glass, FloorMark: quad.RGB(0x9fbb76), Ink: ink, Fog: half,
			Wall: half, WallShade: ink,
			Snakes: snakes(0x1d2b16, 0x3d522b), Markings: lit, Rim: ink, Eye: lit, Pupil: ink,
			Food: ink, Leaf: ink, Gold: half, Poison: half,
			Portals: [3]quad.Colour{ink, ink, ink}, Dotted: true,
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
			Field: black, FloorMark: rgb(0x4a4a4a), Ink: white, Fog: rgb(0x333333),
			Wall: white, WallShade: rgb(0x8c8c8c),
			Snakes:   snakes(0xffe600, 0x00e5ff, 0xff8cf0, 0x5cff5c, 0xffa033, 0x9db4ff, 0xc8c8c8, 0xffffff),
			Markings: black, Rim: black, Eye: white, Pupil: black,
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
