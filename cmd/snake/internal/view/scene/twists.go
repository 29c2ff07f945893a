package scene

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Twist is the row of presentation of one twist: all that a player sees, hears
// or reads of it.
type Twist struct {
	Name, Listed words.Phrase // on a button, and in a list
	Help         words.Phrase
	Icon         ui.Icon
	Item         ItemLook // of the kind that it puts out, if any

	Part ItemLook // of a second kind

	underBody, overBody func(pieces.Pen, pieces.Link)
	underFood           func(p *Painter, at quad.Vec, size float32)
}

// ItemLook is how one kind of item looks and sounds.
type ItemLook struct {
	Eaten  sound.Effect // or for a piece, when it acts
	Killed words.Phrase

	kind   sim.ItemKind
	paint  func(p *Painter, at quad.Vec, size float32, item sim.Item)
	sparks func(*theme.Board) quad.Colour
	piece  func(pieces.Pen, sim.Item) // in place of paint
}

// TwistRow returns the row of a single twist.
func TwistRow(twist sim.Twists) Twist {
	switch twist {
	case sim.BonusTwist:
		return Twist{
			Name: "Bonus", Listed: "bonus", Icon: "3252656747272532 0415 8475 3120 5160", Help: "A beetle drops by. The sooner you catch it, the more it is worth.",
			Item: ItemLook{Eaten: sound.Bonus, kind: sim.BonusItem, paint: (*Painter).beetle, sparks: golden},
		}
	case sim.WallsTwist:
		return Twist{Name: "Walls", Listed: "walls", Icon: "0181870701 0484 4144 2427 6467", Help: "Every bite raises a wall somewhere."}
	case sim.PortalTwist:
		return Twist{Name: "Portal", Listed: "portal", Icon: "2012162836322020 4484 6284 6684", Help: "Food comes in pairs: enter one and you leave by the other."}
	case sim.TwinTwist:
		return Twist{Name: "Twin", Listed: "twin", Icon: "0484 220426 628466", Help: "Eating swaps your head and your tail."}
	case sim.PoisonTwist:
		return Twist{
			Name: "Poison", Listed: "poison", Icon: "042161840404 34385854", Help: "Toadstools grow among the food, and shrink you.",
			Item: ItemLook{Eaten: sound.Poison, kind: sim.PoisonItem, paint: (*Painter).toadstool, sparks: func(t *theme.Board) quad.Colour { return t.Poison }},
		}
	case sim.WingedTwist:
		return Twist{Name: "Winged", Listed: "winged", Icon: "0122456281 0445 8445", Help: "The food flies about.", underFood: (*Painter).wings}
	case sim.FogTwist:
		return Twist{Name: "Fog", Listed: "fog", Icon: "0161 2484 0767", Help: "You see only near your head. Your eyes still find the food."}
	case sim.PeacefulTwist:
		return Twist{Name: "Peaceful", Listed: "peaceful", Icon: "48041131425171844848", Help: "You wait rather than crash."}
	}
	return foodTwistRow(twist)
}

func golden(t *theme.Board) quad.Colour { return t.Gold }

// LookOf finds a kind of item among the rows of a game's twists. Whatever none
// of them has is food.
func LookOf(g *sim.Game, kind sim.ItemKind) ItemLook {
	for twist := range g.Rules().Twists.Each() {
		if kind == sim.FoodItem {
			break
		}
		if row := TwistRow(twist); row.Item.kind == kind {
			return row.Item
		} else if row.Part.kind == kind {
			return row.Part
		}
	}
	return ItemLook{Eaten: sound.Eat, sparks: func(t *theme.Board) quad.Colour { return t.Food }}
}

func (p *Painter) toadstool(at quad.Vec, size float32, _ sim.Item) {
	b, t := p.Batch, p.Theme
	offset := func(x, y float32) quad.Vec { return at.Add(quad.V(x, y).Mul(size)) }
	b.Cone(offset(0, 0), offset(0, 0.3), size*0.15, size*0.18, t.Poison.Mix(t.Rim, 0.5))
	b.Cone(offset(0, 0), offset(0, 0.3), size*0.1, size*0.13, t.Eye)
	for _, side := range [...]float32{-0.28, 0.28} {
		b.Cone(offset(0, -0.17), offset(side, -0.04), size*0.28, size*0.17, t.Poison)
	}
	p.cross(offset(0, -0.16), size*0.11, max(0.5, size*0.045), t.On(t.Poison))
}

// beetle is the bonus. The dots round it go out as its time runs down.
func (p *Painter) beetle(at quad.Vec, size float32, item sim.Item) {
	b, t := p.Batch, p.Theme
	offset := func(x, y float32) quad.Vec { return at.Add(quad.V(x, y).Mul(size)) }
	const dots = 12
	for i := 0; i*item.Span < dots*item.Life; i++ {
		b.Disc(at.Add(art.Spoke(float32(i)/dots-0.25).Mul(size*0.72)), max(0.8, size*0.06), t.Ink)
	}
	for _, y := range [...]float32{-0.12, 0.08, 0.28} {
		kick := 0.04 * p.wave(2)
		b.Line(offset(-0.42, y*1.3+kick), offset(0.42, y*1.3-kick), max(0.5, size*0.035), t.Ink)
	}
	b.Disc(offset(0, -0.28), size*0.17, t.Ink)
	b.Line(offset(0, 0.02), offset(0, 0.12), size*0.32, t.Ink)
	b.Line(offset(0, 0.02), offset(0, 0.12), size*0.27, t.Gold)
	b.Line(offset(0, -0.22), offset(0, 0.37), max(0.5, size*0.025), t.On(t.Gold))
	for _, x := range [...]float32{-0.14, 0.14} {
		b.Disc(offset(x, 0.07), size*0.06, t.On(t.Gold))
	}
}

func (p *Painter) wings(at quad.Vec, size float32) {
	for _, side := range [...]float32{-1, 1} {
		along := quad.V(side, -0.5+0.35*p.wave(2.5)).Unit()
		middle, half := at.Add(along.Mul(size*0.46)), quad.V(0.3, 0.16).Mul(size)
		p.Batch.Turned(middle, along, half.Add(quad.V(1, 1)), size, p.Theme.Pupil.Fade(0.6))
		p.Batch.Turned(middle, along, half, size, p.Theme.Eye)
	}
}
