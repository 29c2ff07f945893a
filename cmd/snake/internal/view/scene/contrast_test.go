package scene_test

import (
	"fmt"
	"image"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/paint"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// A piece is told from its floor by its body or its outline. So at least as many of its pixels
// as would make a line a cell and a half long must have 3:1 against the floor that was there.
func TestEveryPieceHasThreeToOneAgainstItsFloor(t *testing.T) {
	const cell, leastPixels = 32, 48
	samples := samplesOfPieces(t)
	for _, name := range display.Themes() {
		for _, mode := range []sim.Mode{sim.Classic, sim.Retro} {
			worlds := display.Worlds()
			if mode == sim.Retro || name == display.LCD || name == display.Contrast {
				worlds = worlds[:1] // They all look the same there.
			}
			for _, place := range worlds {
				look := new(world.Wardrobe).Look(name, place, mode)
				for what, draw := range samples {
					batch := &quad.Batch{}
					batch.Reset(quad.V(2*cell, 2*cell), look.Theme.Field)
					p := &scene.Painter{Batch: batch, Unit: 1}
					p.Wear(look)
					draw(p, look, quad.V(cell, cell), cell)
					if count := standingOut(batch, look); count < leastPixels {
						t.Errorf("%s in %s, %s, %s: %d pixels", what, name, place, mode, count)
					}
				}
			}
		}
	}
}

// standingOut counts the pixels that have 3:1 against both shades of a floor.
func standingOut(batch *quad.Batch, look *world.Look) (count int) {
	picture := image.NewRGBA(image.Rect(0, 0, int(batch.Size.X), int(batch.Size.Y)))
	paint.Onto(picture, batch)
	floor, stripe := look.Theme.Field, look.Stripe.Colour()
	if look.Stripe == 0 {
		stripe = floor
	}
	stripe = floor.Mix(stripe, float32(stripe.A)/255)
	for at := 0; at < len(picture.Pix); at += 4 {
		c := quad.Colour{R: picture.Pix[at], G: picture.Pix[at+1], B: picture.Pix[at+2], A: 255}
		if c != floor && min(theme.Contrast(c, floor), theme.Contrast(c, stripe)) >= 3 {
			count++
		}
	}
	return count
}

type sample func(p *scene.Painter, look *world.Look, at quad.Vec, cell float32)

func samplesOfPieces(t *testing.T) map[string]sample {
	all := map[string]sample{
		"food": func(p *scene.Painter, _ *world.Look, at quad.Vec, cell float32) { p.Food(at, cell) },
		"wall": func(p *scene.Painter, _ *world.Look, at quad.Vec, cell float32) {
			p.Vignette(quad.Around(at, 4*cell, 4*cell), 0, board(t, true))
		},
		"portal": func(p *scene.Painter, _ *world.Look, at quad.Vec, cell float32) {
			p.Vignette(quad.Around(at, 4*cell, 4*cell), 0, board(t, false))
		},
	}
	item := func(look pieces.ItemLook, of sim.Item) sample {
		return func(p *scene.Painter, _ *world.Look, at quad.Vec, cell float32) {
			look.Paint(pieces.Pen{Batch: p.Batch, Theme: p.Theme, At: at, Size: cell, Cell: cell}, of)
		}
	}
	for twist := range sim.AllTwists().Each() {
		rules := sim.Classic.Rules(sim.Medium)
		rules.Twists = twist
		game, _ := sim.New(sim.Setup{Rules: rules})
		for i, look := range []pieces.ItemLook{pieces.TwistRow(twist).Item, pieces.TwistRow(twist).Part} {
			if look.Paint != nil {
				all[fmt.Sprint(twist, " ", i)] = item(look, game.Items()[0])
			}
		}
	}
	for kind := range sim.ItemKind(64) {
		if look := pieces.PlacedLook(kind); look.Paint != nil {
			all[fmt.Sprint("placed ", kind)] = item(look, sim.Item{})
		}
	}
	for _, food := range display.Foods() {
		all[string(food)] = func(p *scene.Painter, look *world.Look, at quad.Vec, cell float32) {
			p.TryOn(look, display.Outfit{Food: food}, func() { p.Food(at, cell) })
		}
	}
	for seat := range sim.Seat(sim.MaxSnakes) {
		all[fmt.Sprint("snake ", seat)] = func(p *scene.Painter, _ *world.Look, at quad.Vec, cell float32) {
			p.Swatch(quad.Around(at.Add(quad.V(2*cell, 0)), 8*cell, cell*0.8), seat) // Only its body is in the picture.
		}
	}
	return all
}

// board has one wall or one portal near its middle, and all else out of the picture.
func board(t *testing.T, wall bool) *sim.Game {
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Length = sim.Size{W: 4, H: 4}, 1
	level := &sim.Level{Size: rules.Grid, Starts: []sim.Start{{}}, Food: []sim.Cell{{X: 3}}}
	if wall {
		level.Walls = []sim.Cell{{X: 2, Y: 2}}
	} else {
		level.Portals = []sim.Portal{{A: sim.Cell{X: 2, Y: 2}, B: sim.Cell{Y: 3}}}
	}
	game, err := sim.New(sim.Setup{Rules: rules, Level: level})
	if err != nil {
		t.Fatal(err)
	}
	return game
}
