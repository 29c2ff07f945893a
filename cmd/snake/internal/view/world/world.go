// Package world holds the worlds, each as data in a file of its own.
//
// What is on the ground is flat and faint, and what stands up stands outside the
// board, so that no scenery looks as if it could be hit or eaten. Nothing is pure
// white, which is kept for the snakes' eyes.
package world

import (
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// ink is the outline of all that matters in play.
const ink art.Hex = 0x2a1a33

// World is the look and the music of a place.
type World struct {
	Name words.Phrase

	Sky, Haze art.Hex      // at the top of the window, and at the horizon
	Heavens   []art.Sprite // scattered over the sky
	Skyline   []art.Sprite // standing along the horizon, as high as the sky
	Land      art.Hex
	Props     []art.Sprite // standing on the land round the board
	Plate     art.Hex      // under the score, and round a board whose edges wrap

	Ground, Stripe art.Hex      // the second shades every other row and column, unless 0
	Tiles          []art.Sprite // one for each cell
	Marker         art.Hex      // what shows on the ground: rings, arrows and the like
	Fog            art.Hex

	Wall       Material
	Rock       Material // for drift
	Food       art.Sprite
	FoodColour art.Hex // of its crumbs, and on maps

	Mote  art.Sprite // a few drift over the board
	Drift quad.Vec   // in cells a second
	Music *sound.Song

	Tube bool // the whole window is an old monitor's screen
}

// Material is what a wall is made of.
type Material struct {
	Top, Side, Edge art.Hex
	Round           float32      // the radius of its corners, in cells
	Lumps           float32      // the radius of the bumps along its sides; 0 for none
	Details         []art.Sprite // one for the top of each cell
}

// Named returns the world of a name, or the garden if there is none.
func Named(name display.World) World {
	others := map[display.World]func() World{
		display.Castle: castle, display.Stars: stars, display.Wilds: wilds, display.Dunes: dunes,
		display.Reef: reef, display.Frost: frost, display.Forge: forge,
	}
	if build, ok := others[name]; ok {
		return build()
	}
	return garden()
}

func stone(top, side, light art.Hex) Material {
	return Material{Top: top, Side: side, Edge: ink, Details: []art.Sprite{
		{art.Line(-0.22, -0.14, 0.02, -0.24, 0.09, light)},
		{art.Disc(-0.12, -0.16, 0.14, light), art.Line(0.1, 0.2, 0.26, 0.05, 0.04, side)},
	}}
}
