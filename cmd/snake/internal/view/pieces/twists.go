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
func TwistRow(twist sim.Twists) Twist { return twistTable()[twist] }

// piece is the look of something that is not swallowed, with its sound and the sentence for a crash into it.
func piece(kind sim.ItemKind, paint func(Pen, sim.Item), acts sound.Effect, killed words.Phrase) ItemLook {
	return ItemLook{Eaten: acts, Killed: killed, kind: kind, Paint: paint, Sparks: golden, Hard: true}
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

// PlacedLook is the look of a piece that a level puts out. Any other kind looks like food.
func PlacedLook(kind sim.ItemKind) ItemLook {
	for _, look := range placedTable() {
		if look.kind == kind {
			return look
		}
	}
	return ItemLook{Eaten: sound.Eat, Sparks: func(t *theme.Board) quad.Colour { return t.Food }}
}
