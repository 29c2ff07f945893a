package pieces

import (
	"snake/cmd/snake/internal/sound"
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

	UnderBody, OverBody func(Pen, Link)
	UnderFood           func(Pen)
}

// ItemLook is how one kind of item looks and sounds.
type ItemLook struct {
	Eaten  sound.Effect // or for a piece, when it acts
	Killed words.Phrase

	kind   sim.ItemKind
	Paint  func(Pen, sim.Item) // nil for food
	Sparks func(*theme.Board) quad.Colour
	Hard   bool // it is not swallowed
}

// TwistRow returns the row of a single twist.
func TwistRow(twist sim.Twists) Twist {
	switch twist {
	case sim.BonusTwist:
		return Twist{
			Name: "Bonus", Listed: "bonus", Icon: "3252656747272532 0415 8475 3120 5160", Help: "A beetle drops by. The sooner you catch it, the more it is worth.",
			Item: ItemLook{Eaten: sound.Bonus, kind: sim.BonusItem, Paint: Beetle, Sparks: golden},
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
			Item: ItemLook{Eaten: sound.Poison, kind: sim.PoisonItem, Paint: Toadstool, Sparks: func(t *theme.Board) quad.Colour { return t.Poison }},
		}
	case sim.WingedTwist:
		return Twist{Name: "Winged", Listed: "winged", Icon: "0122456281 0445 8445", Help: "The food flies about.", UnderFood: Wings}
	case sim.FogTwist:
		return Twist{Name: "Fog", Listed: "fog", Icon: "0161 2484 0767", Help: "You see only near your head. Your eyes still find the food."}
	case sim.PeacefulTwist:
		return Twist{Name: "Peaceful", Listed: "peaceful", Icon: "48041131425171844848", Help: "You wait rather than crash."}
	}
	return foodTwistRow(twist)
}

func golden(t *theme.Board) quad.Colour { return t.Gold }

// LookOf finds a kind of item among the rows of a game's twists, or else of its level.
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
	return PlacedLook(kind)
}

// PlacedLook is the look of a piece that a level puts out. Any other kind is food.
func PlacedLook(kind sim.ItemKind) ItemLook {
	switch kind {
	case sim.ExitItem:
		return piece(kind, Exit, sound.Appear, "You hit the exit while it was shut.")
	case sim.DoorItem:
		return piece(kind, Door, sound.Thump, "You hit a door.")
	case sim.DoorKeyItem:
		return piece(kind, DoorKey, sound.Clink, "")
	case sim.BoxItem:
		return piece(kind, Box, sound.Scrape, "That crate could not be pushed.")
	case sim.SpotItem:
		return piece(kind, Spot, sound.Appear, "")
	case sim.OneWayItem:
		return piece(kind, OneWay, sound.Swish, "You went against an arrow.")
	case sim.MineItem:
		return TwistRow(sim.MinesTwist).Item
	case sim.BridgeItem:
		return TwistRow(sim.BridgesTwist).Item
	case sim.PoisonItem:
		return TwistRow(sim.PoisonTwist).Item
	}
	return ItemLook{Eaten: sound.Eat, Sparks: func(t *theme.Board) quad.Colour { return t.Food }}
}
