package outfit

import (
	"cmp"
	"sync"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

type food struct {
	name   words.Phrase
	crumbs art.Hex // also its colour on maps
	sprite art.Sprite
}

// FoodName is what a player calls a food.
func FoodName(f display.Food) words.Phrase { return cmp.Or(foods()[f].name, "Local food") }

// No food is purple, as poison is; nor a golden ball, as the bonus is; nor a block, a
// ring or a dark ball, as the pieces of twists are.
var foods = sync.OnceValue(func() map[display.Food]food {
	const leaf, cream, crust = 0x3fae4f, 0xfffaf0, 0xe0a050
	inked := func(shapes ...art.Shape) art.Sprite { return art.Inked(0.055, 0x2a1a33, shapes...) }
	berry := func(x, y, radius float32, skin, shine art.Hex) art.Sprite {
		return art.Sprite{art.Disc(x, y, radius+0.035, 0x2a1a33), art.Disc(x, y, radius, skin), art.Disc(x-radius/3, y-radius/3, radius/4, shine)}
	}
	blueberry := func(x, y float32) art.Sprite { return berry(x, y, 0.2, 0x62a8ff, 0xdcebff) }
	grape := func(x, y float32) art.Sprite { return berry(x, y, 0.125, 0x9fdc3c, 0xeaffc0) }
	return map[display.Food]food{
		display.Banana: {"Banana", 0xf7d631, inked(
			art.Line(-0.3, -0.38, -0.3, -0.25, 0.04, 0x7a5032), art.Cone(-0.3, -0.22, -0.14, 0.12, 0.08, 0.16, 0xf7d631), art.Cone(-0.14, 0.12, 0.36, 0.24, 0.16, 0.08, 0xf7d631),
		)},
		display.Acorn: {"Acorn", 0xc98a48, inked(
			art.Line(0, -0.2, 0.06, -0.38, 0.035, 0x6b4226), art.Cone(0, -0.02, 0, 0.24, 0.25, 0.14, 0xd99a54), art.Line(-0.18, -0.14, 0.18, -0.14, 0.14, 0x7a5032),
		)},
		display.Strawberry: {"Strawberry", 0xf0304e, inked(
			art.Cone(-0.08, -0.05, 0, 0.28, 0.24, 0.11, 0xf0304e), art.Cone(0.08, -0.05, 0, 0.28, 0.24, 0.11, 0xf0304e),
			art.Cone(0, -0.28, -0.2, -0.24, 0.07, 0.04, leaf), art.Cone(0, -0.28, 0.2, -0.24, 0.07, 0.04, leaf), art.Line(0, -0.2, 0.02, -0.39, 0.04, leaf),
		).With(art.Disc(-0.16, -0.04, 0.032, 0xffe9a8), art.Disc(0, -0.02, 0.032, 0xffe9a8), art.Disc(0.16, -0.04, 0.032, 0xffe9a8), art.Disc(-0.08, 0.13, 0.032, 0xffe9a8), art.Disc(0.08, 0.13, 0.032, 0xffe9a8), art.Disc(0, 0.27, 0.032, 0xffe9a8))},
		display.Carrot: {"Carrot", 0xff8a24, inked(
			art.Cone(0.16, -0.16, 0.2, -0.38, 0.04, 0.06, leaf), art.Cone(0.16, -0.16, 0.38, -0.2, 0.04, 0.06, leaf), art.Cone(0.16, -0.16, 0.34, -0.34, 0.04, 0.06, leaf),
			art.Cone(0.04, -0.04, -0.33, 0.33, 0.19, 0.05, 0xff8a24),
		).With(art.Line(-0.12, -0.05, -0.03, 0.04, 0.02, 0xb8480c), art.Line(-0.1, 0.15, -0.05, 0.2, 0.02, 0xb8480c))},
		display.Blueberries: {"Blueberries", 0x62a8ff, inked(art.Cone(0.1, -0.25, 0.32, -0.32, 0.04, 0.08, leaf)).
			With(blueberry(-0.02, -0.15)...).With(blueberry(-0.21, 0.18)...).With(blueberry(0.21, 0.18)...)},
		display.Grapes: {"Grapes", 0x7fc22a, inked(art.Line(0, -0.2, 0.06, -0.41, 0.03, 0x9a6a3c)).
			With(grape(0, 0.3)...).With(grape(-0.13, 0.08)...).With(grape(0.13, 0.08)...).With(grape(-0.26, -0.14)...).With(grape(0.26, -0.14)...).With(grape(0, -0.14)...)},
		display.Chilli: {"Chilli", 0xf5352b, inked(
			art.Line(0.2, -0.2, 0.28, -0.39, 0.035, leaf), art.Cone(0.17, -0.1, 0.06, 0.16, 0.17, 0.14, 0xf5352b), art.Cone(0.06, 0.16, -0.36, 0.3, 0.14, 0.035, 0xf5352b), art.Line(0.12, -0.24, 0.29, -0.19, 0.06, leaf),
		).With(art.Line(0.1, -0.08, 0.03, 0.1, 0.035, 0xffc0b0))},
		display.Avocado: {"Avocado", 0x6fb83a, inked(art.Cone(0, 0.11, 0, -0.22, 0.3, 0.17, 0x3f8f35)).
			With(art.Cone(0, 0.11, 0, -0.22, 0.24, 0.11, 0xe0f08a), art.Disc(0, 0.13, 0.135, 0x96562a), art.Disc(-0.04, 0.09, 0.035, 0xdba878))},
		display.Egg: {"Fried egg", 0xffb81f, inked(art.Disc(-0.08, -0.07, 0.29, cream), art.Disc(0.17, 0.06, 0.23, cream), art.Disc(-0.1, 0.18, 0.2, cream)).
			With(art.Disc(0, 0, 0.17, 0xe8890c), art.Disc(0, -0.01, 0.145, 0xffc526), art.Disc(-0.05, -0.06, 0.04, cream))},
		display.Pizza: {"Pizza", 0xf5a23c, inked(art.Wedge(0, -0.24, 0, 0.38, 0.3, 0xffd95c), art.Line(-0.28, -0.28, 0.28, -0.28, 0.085, 0xd98a3c)).
			With(art.Disc(-0.1, -0.1, 0.07, 0xe0303a), art.Disc(0.11, -0.08, 0.06, 0xe0303a), art.Disc(0, 0.1, 0.065, 0xe0303a))},
		display.Sushi: {"Sushi", 0xff8a66, inked(art.Line(-0.2, 0.12, 0.2, 0.12, 0.17, cream), art.Line(-0.29, -0.04, 0, -0.12, 0.125, 0xff7d5c), art.Line(0, -0.12, 0.29, -0.04, 0.125, 0xff7d5c)).
			With(art.Line(-0.27, 0.01, -0.19, -0.14, 0.02, 0xffdccb), art.Line(0.19, 0, 0.27, -0.12, 0.02, 0xffdccb), art.Box(0, 0.02, 0.16, 0.56, 0.02, 0x21513c))},
		display.Drumstick: {"Drumstick", 0xe08a3c, inked(
			art.Line(0, 0, -0.27, 0.27, 0.05, cream), art.Disc(-0.34, 0.24, 0.07, cream), art.Disc(-0.24, 0.34, 0.07, cream), art.Cone(0.14, -0.14, -0.06, 0.06, 0.25, 0.12, 0xd4772e),
		).With(art.Line(0.04, -0.22, 0.15, -0.28, 0.04, 0xffd09a))},
		display.IceCream: {"Ice cream", 0x5cd6a0, inked(art.Wedge(0, -0.02, 0, 0.38, 0.18, crust), art.Disc(0, -0.2, 0.21, 0x8fe8c0), art.Line(-0.17, -0.04, 0.17, -0.04, 0.075, 0x8fe8c0)).
			With(art.Line(-0.11, -0.22, -0.05, -0.3, 0.035, cream), art.Line(-0.08, 0.1, 0.04, 0.2, 0.015, 0x9a6028), art.Line(0.08, 0.1, -0.04, 0.2, 0.015, 0x9a6028))},
		display.Cupcake: {"Cupcake", 0x4cc3e8, inked(
			art.Box(0, 0.22, 0.46, 0.34, 0.07, 0x4cc3e8), art.Line(-0.22, 0.02, 0.22, 0.02, 0.11, 0xb0703f), art.Line(-0.09, -0.13, 0.09, -0.13, 0.12, 0xb0703f), art.Disc(0, -0.31, 0.085, 0xe0204a),
		).With(art.Line(-0.09, 0.18, -0.08, 0.34, 0.02, 0x1f7fa8), art.Line(0.09, 0.18, 0.08, 0.34, 0.02, 0x1f7fa8), art.Line(-0.14, -0.04, 0.12, -0.06, 0.018, 0xffe2bd))},
		display.Lolly: {"Ice lolly", 0xff5a78, inked(art.Line(0, 0.1, 0, 0.38, 0.05, 0xecc890), art.Disc(0, -0.21, 0.21, 0xff5a78), art.Box(0, -0.01, 0.42, 0.4, 0.04, 0xff5a78)).
			With(art.Box(0, 0.1, 0.42, 0.18, 0.04, 0x5cd68a), art.Box(0, -0.03, 0.42, 0.14, 0, cream), art.Line(-0.1, -0.2, -0.07, -0.29, 0.03, 0xffd0d8))},
		display.Sweet: {"Sweet", 0xff6f9c, inked(art.Wedge(-0.36, 0.14, -0.05, 0.02, 0.15, 0x6fd6f0), art.Wedge(0.36, -0.14, 0.05, -0.02, 0.15, 0x6fd6f0), art.Line(-0.04, 0.015, 0.04, -0.015, 0.2, 0xff5f92)).
			With(art.Line(-0.11, -0.09, -0.05, 0.15, 0.03, cream), art.Line(0.05, -0.15, 0.11, 0.09, 0.03, cream))},
	}
})

// DrawFood gives the food a light halo on a floor that hides both its colour and its dark outline.
func (d *Dress) DrawFood(b *quad.Batch, t *theme.Theme, pose art.Pose) {
	const width, enough = 0.035, 3.6
	if theme.Contrast(t.Food, t.Field) < enough && theme.Contrast(t.Pupil, t.Field) < enough {
		d.Food.DrawHalo(b, pose, width, art.HexOf(t.Ink))
	}
	d.Food.Draw(b, pose)
}
