package world

import (
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Look is a world as a theme shows it, in a mode.
type Look struct {
	World
	Theme theme.Theme // with the world's colours
	Parts []Part      // of the walls of one level

	built map[string]*Look // by the names of levels
}

// Wardrobe makes each look once. The zero value is ready.
type Wardrobe struct{ looks map[lookKey]*Look }

type lookKey struct {
	theme display.Theme
	world display.World
	retro bool
}

// Look returns a world as a theme shows it: whole in the default theme, and dark at night. The plain themes keep only its
// name and music. Retro has a look of its own.
func (w *Wardrobe) Look(name display.Theme, world display.World, mode sim.Mode) *Look {
	key := lookKey{name, world, mode == sim.Retro}
	if w.looks[key] == nil {
		if w.looks == nil {
			w.looks = map[lookKey]*Look{}
		}
		w.looks[key] = key.look()
	}
	return w.looks[key]
}

func (o lookKey) look() *Look {
	l := &Look{World: Named(o.world), Theme: theme.Named(o.theme)}
	switch {
	case o.theme == display.LCD || o.theme == display.Contrast:
		l.World = plain(&l.Theme, l.Name, l.Music)
		if o.retro {
			l.Tiles, l.Music = nil, chiptune()
		}
		return l
	case o.retro:
		l.World, l.Theme = tube(), theme.Phosphor()
	case o.theme == display.Night:
		l.darken()
	}
	t := &l.Theme
	t.Field, t.Ink, t.Fog, t.Food = l.Ground.Colour(), l.Marker.Colour(), l.Fog.Colour(), l.FoodColour.Colour()
	t.Wall, t.WallShade, t.Surround = l.Wall.Top.Colour(), l.Wall.Side.Colour(), l.Plate.Colour()
	if !o.retro {
		l.addBuilds(o.world, o.theme == display.Night)
	}
	return l
}

// darken turns a world to night. It leaves the food bright, and the walls distinct from the ground.
func (w *World) darken() {
	dusk := func(depth float32) func(quad.Colour) quad.Colour {
		return func(c quad.Colour) quad.Colour {
			night := quad.RGB(0x0d1130)
			night.A = c.A
			return c.Mix(night, depth)
		}
	}
	deep := min(0.82, 0.3+float32(theme.Contrast(w.Ground.Colour(), quad.RGB(0)))/22)
	recolour(dusk(deep), w.Tiles, &w.Ground, &w.Stripe, &w.Fog)
	recolour(dusk(deep), w.Skyline, &w.Sky, &w.Haze, &w.Land)
	recolour(dusk(deep*0.85), w.Props)
	recolour(dusk(deep*0.7), w.Heavens, &w.Plate)
	w.Wall.standOutFrom(w.Ground)
	w.Rock.standOutFrom(w.Ground)
	w.Marker = 0xeef1ff
}

// standOutFrom lights a material with the moon until it is distinct from a dark ground.
func (m *Material) standOutFrom(ground art.Hex) {
	moonlit := func(c quad.Colour) quad.Colour { return c.Mix(quad.RGB(0xdfe6ff), 0.05) }
	for theme.Contrast(m.Top.Colour(), ground.Colour()) < 3 {
		recolour(moonlit, m.Details, &m.Top, &m.Side)
	}
}

func recolour(change func(quad.Colour) quad.Colour, sprites []art.Sprite, colours ...*art.Hex) {
	for i := range sprites {
		sprites[i] = sprites[i].Recoloured(change)
	}
	for _, c := range colours {
		if *c != 0 {
			*c = art.HexOf(change(c.Colour()))
		}
	}
}

// plain makes a world without scenery, in a theme's own colours.
func plain(t *theme.Theme, name words.Phrase, music *sound.Song) World {
	hex := art.HexOf
	wall := Material{Top: hex(t.Wall), Side: hex(t.WallShade), Edge: hex(t.WallShade), Round: 0.026 * t.Roundness}
	w := World{
		Name: name, Music: music, Sky: hex(t.Surround), Haze: hex(t.Surround), Land: hex(t.Surround), Plate: hex(t.Surround),
		Ground: hex(t.Field), Wall: wall, Rock: wall,
		Tiles: []art.Sprite{{art.Box(0, 0, 0.1, 0.1, 0, hex(t.FloorMark))}},
		Food: art.Sprite{
			art.Line(0, -0.2, 0.16, -0.42, 0.07, hex(t.Leaf)), art.Disc(-0.08, 0.08, 0.33, hex(t.Food)), art.Disc(0.08, 0.08, 0.33, hex(t.Food)),
			art.Disc(-0.19, -0.06, 0.07, hex(t.Food.Mix(t.Eye, 0.7))),
		},
	}
	if t.Dotted {
		w.Tiles = nil // the display's own dots mark the ground
	}
	return w
}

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
