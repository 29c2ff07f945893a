// Package icon draws the game's icon at any size, from the game's own shapes.
package icon

import (
	"image"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/paint"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// Draw returns the icon, so many pixels square, with clear corners.
func Draw(pixels int) *image.RGBA {
	var batch quad.Batch
	side := float32(pixels)
	batch.Reset(quad.V(side, side), quad.Colour{})
	painter := scene.Painter{Batch: &batch}
	painter.Wear(new(world.Wardrobe).Look(display.Garden, display.GardenWorld, sim.Classic))
	painter.Emblem(quad.R(0, 0, side, side))
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	paint.Onto(picture, &batch)
	return picture
}
