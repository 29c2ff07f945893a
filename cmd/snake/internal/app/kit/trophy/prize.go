package trophy

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/view/outfit"
	"snake/cmd/snake/internal/view/world"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Part is one of the three things that an outfit chooses.
type Part int

// The parts.
const (
	ColourPart Part = iota
	MarkingPart
	FoodPart
)

// PartOf is the part that a prize is for.
func PartOf(prize rewards.Prize) Part {
	switch {
	case prize.Colour != "":
		return ColourPart
	case prize.Marking != "":
		return MarkingPart
	}
	return FoodPart
}

// Showroom is the look in which outfits are shown: the garden, in a theme that has colours.
func Showroom(u *screen.Canvas) *world.Look {
	if u.ThemeName == display.LCD {
		return u.Wardrobe.Look(display.Garden, display.GardenWorld, sim.Classic)
	}
	return u.Look(display.GardenWorld, sim.Classic)
}

// Prize pictures a prize, with the rest of the player's outfit.
func Prize(u *screen.Canvas, r quad.Rect, prize rewards.Prize) {
	Sample(u, r, prize.Over(u.Painter.Outfit), PartOf(prize))
}

// Sample pictures one part of an outfit, on a card of ground.
func Sample(u *screen.Canvas, r quad.Rect, o display.Outfit, part Part) {
	box, p := u.Pixels(r), &u.Painter
	p.TryOn(Showroom(u), o, func() {
		u.Batch.Box(box, u.Theme.Roundness*0.6*u.Unit(), p.Theme.Field)
		switch part {
		case ColourPart:
			height := min(box.H*0.52, box.W*0.3)
			p.Swatch(quad.Around(box.Centre().Sub(quad.V(height*0.08, 0)), min(box.W*0.84, height*4.2), height), 0)
		case MarkingPart:
			height := min(box.H*0.74, box.W*0.38)
			p.Back(quad.Around(box.Centre(), height*2.35, height))
		case FoodPart:
			p.Food(box.Centre(), min(box.W, box.H)*0.88)
		}
	})
}

// PrizeName says what a prize is, as "Colour: Sky".
func PrizeName(u *screen.Canvas, prize rewards.Prize) words.Text {
	switch PartOf(prize) {
	case ColourPart:
		return u.Say("Colour: {name}", u.Say(outfit.ColourName(prize.Colour)))
	case MarkingPart:
		return u.Say("Marking: {name}", u.Say(outfit.MarkingName(prize.Marking)))
	}
	return u.Say("Food: {name}", u.Say(outfit.FoodName(prize.Food)))
}
