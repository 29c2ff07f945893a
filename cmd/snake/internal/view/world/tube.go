package world

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
)

// tube is retro's screen: a green monitor of the eighties.
func tube() World {
	wall := Material{Top: 0x1fa84a, Side: 0x0f6a2c, Edge: 0x0f6a2c}
	return World{
		Name: "Retro", Tube: true, Sky: 0x1b1a17, Land: 0x031208, Plate: 0x031208,
		Ground: 0x041a0b, Marker: 0x9dffb0, Fog: 0x010703, Wall: wall, Rock: wall,
		Food: art.Sprite{art.Box(0, 0, 0.7, 0.7, 0, 0xffb52e)}, FoodColour: 0xffb52e, Music: chiptune(),
	}
}

func chiptune() *sound.Song {
	return &sound.Song{
		Beat: 0.2, Lead: sound.Reed, Bass: sound.Reed,
		Tune: "a.ea.ea.Cba.e...f.cf.cf.agf.c...g.dg.dg.bag.d...e.be.be.gfe.....",
		Low:  "a...a...a...a...f...f...f...f...g...g...g...g...e...e...e...e...",
	}
}
