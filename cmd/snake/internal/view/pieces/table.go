package pieces

import (
	"sync"

	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Twist is all that a player sees, hears or reads of one twist.
type Twist struct {
	Name, Listed words.Phrase // on a button, and in a list
	Help         words.Phrase
	Family       Family
	Picture      art.Sprite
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

// AnyIn reports whether a game's level or twists put out anything with a shape of its own.
func AnyIn(g *sim.Game) bool {
	for twist := range g.Rules().Twists.Each() {
		if row := TwistRow(twist); row.Item.Paint != nil || row.UnderBody != nil {
			return true
		}
	}
	level := g.Setup().Level
	return level != nil && len(level.Pieces) > 0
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

// twistTable has one row for each twist. It is built once, and only read.
var twistTable = sync.OnceValue(func() map[sim.Twists]Twist {
	return map[sim.Twists]Twist{
		sim.BonusTwist: {
			Name: "Bonus", Listed: "bonus", Family: Treats, Picture: bonusPicture(), Help: "A beetle drops by. The sooner you catch it, the more it is worth.",
			Item: ItemLook{Eaten: sound.Bonus, kind: sim.BonusItem, Paint: Beetle, Sparks: golden},
		},
		sim.WallsTwist:  {Name: "Walls", Listed: "walls", Family: Paths, Picture: wallsPicture(), Help: "Every bite raises a wall somewhere."},
		sim.PortalTwist: {Name: "Portal", Listed: "portal", Family: Treats, Picture: portalPicture(), Help: "Food comes in pairs: enter one and you leave by the other."},
		sim.TwinTwist:   {Name: "Twin", Listed: "twin", Family: Bodies, Picture: twinPicture(), Help: "Eating swaps your head and your tail."},
		sim.PoisonTwist: {
			Name: "Poison", Listed: "poison", Family: Dangers, Picture: poisonPicture(), Help: "Toadstools grow among the food, and shrink you.",
			Item: ItemLook{Eaten: sound.Poison, kind: sim.PoisonItem, Paint: Toadstool, Sparks: func(t *theme.Board) quad.Colour { return t.Poison }},
		},
		sim.WingedTwist:   {Name: "Winged", Listed: "winged", Family: Treats, Picture: wingedPicture(), Help: "The food flies about.", UnderFood: Wings},
		sim.FogTwist:      {Name: "Fog", Listed: "fog", Family: Moods, Picture: fogPicture(), Help: "You see only near your head. Your eyes still find the food."},
		sim.PeacefulTwist: {Name: "Peaceful", Listed: "peaceful", Family: Moods, Picture: peacefulPicture(), Help: "You wait rather than crash."},
		sim.KeysTwist: {
			Name: "Keys", Listed: "keys", Family: Riddles, Picture: keysPicture(),
			Help: "Food is locked in a block until you fetch a key.",
			Item: piece(sim.KeyItem, Key, sound.Clink, ""),
			Part: piece(sim.LockItem, Lock, sound.Appear, "You hit a locked block."),
		},
		sim.CratesTwist: {
			Name: "Crates", Listed: "crates", Family: Riddles, Picture: cratesPicture(),
			Help: "Push a crate onto its mark to get at the food.",
			Item: piece(sim.CrateItem, Crate, sound.Scrape, ""),
		},
		sim.ShieldsTwist: {
			Name: "Shields", Listed: "shields", Family: Riddles, Picture: shieldsPicture(),
			Help: "Food is armoured. Enter it from an open side.",
			Item: piece(sim.ShieldItem, Shield, sound.Clink, "You hit a shield."),
		},
		sim.MagnetTwist: {
			Name: "Magnet", Listed: "magnet", Family: Treats, Picture: magnetPicture(),
			Help: "Food near your head is drawn to it.",
		},
		sim.OrderTwist: {
			Name: "Order", Listed: "order", Family: Riddles, Picture: orderPicture(),
			Help: "Eat the foods by their numbers. Later ones are solid.",
			Item: piece(sim.NumberItem, Number, sound.Clink, "You hit a food before its turn."),
		},
		sim.QuickenTwist: {
			Name: "Quicken", Listed: "quicken", Family: Moods, Picture: quickenPicture(),
			Help: "Every bite makes the game faster.",
		},
		sim.MinesTwist: {
			Name: "Mines", Listed: "mines", Family: Dangers, Picture: minesPicture(),
			Help: "A bite lays a mine. Pass it, and be clear in three moves.",
			Item: piece(sim.MineItem, Mine, sound.Blast, "A mine got you."),
		},
		sim.StatuesTwist: {
			Name: "Statues", Listed: "statues", Family: Dangers, Picture: statuesPicture(),
			Help: "A bite leaves your shape in stone, which later crumbles.",
			Item: piece(sim.StoneItem, Stone, sound.Thump, "You hit a statue."),
			Part: piece(sim.CastItem, Cast, sound.Thump, ""),
		},
		sim.ArrowsTwist: {
			Name: "Arrows", Listed: "arrows", Family: Paths, Picture: arrowsPicture(),
			Help: "A turn leaves an arrow, which steers the next head on it.",
			Item: piece(sim.ArrowItem, Arrow, sound.Swish, ""),
		},
		sim.GatesTwist: {
			Name: "Gates", Listed: "gates", Family: Paths, Picture: gatesPicture(),
			Help: "A bite raises two posts. Pass between them to score.",
			Item: piece(sim.GateItem, Gate, sound.Bonus, ""),
			Part: piece(sim.PostItem, Post, sound.Thump, "You hit a gatepost."),
		},
		sim.BridgesTwist: {
			Name: "Bridges", Listed: "bridges", Family: Paths, Picture: bridgesPicture(),
			Help: "A bite lays a bridge, on which you can cross a body.",
			Item: piece(sim.BridgeItem, Bridge, sound.Thump, ""),
		},
		sim.CheeseTwist: {
			Name: "Cheese", Listed: "cheese", Family: Bodies, Picture: cheesePicture(),
			Help:     "Every other segment is a hole that a head may cross.",
			OverBody: Hole,
		},
		sim.MirrorTwist: {
			Name: "Mirror", Listed: "mirror", Family: Bodies, Picture: mirrorPicture(),
			Help: "A double copies you. Both eat, and neither may crash.",
		},
		sim.PhaseTwist: {
			Name: "Phase", Listed: "phase", Family: Bodies, Picture: phasePicture(),
			Help:     "Each bite swaps layers. Pass through your faint parts.",
			OverBody: Faint,
		},
		sim.ThornsTwist: {
			Name: "Thorns", Listed: "thorns", Family: Dangers, Picture: thornsPicture(),
			Help:      "The cells beside a body are deadly.",
			Item:      piece(sim.ThornItem, nil, sound.Crash, "You ran into thorns."),
			UnderBody: Thorns,
		},
		sim.TrailTwist: {
			Name: "Trail", Listed: "trail", Family: Moods, Picture: trailPicture(),
			Help:     "Your tail stays put. A bite clears the oldest part.",
			OverBody: Track,
		},
	}
})

// placedTable has the look of each piece that a level can put out. It is built once, and only read.
var placedTable = sync.OnceValue(func() []ItemLook {
	return []ItemLook{
		piece(sim.ExitItem, Exit, sound.Appear, "You hit the exit while it was shut."),
		piece(sim.DoorItem, Door, sound.Thump, "You hit a door."),
		piece(sim.DoorKeyItem, DoorKey, sound.Clink, ""),
		piece(sim.BoxItem, Box, sound.Scrape, "That crate could not be pushed."),
		piece(sim.SpotItem, Spot, sound.Appear, ""),
		piece(sim.OneWayItem, OneWay, sound.Swish, "You went against an arrow."),
		TwistRow(sim.MinesTwist).Item,
		TwistRow(sim.BridgesTwist).Item,
		TwistRow(sim.PoisonTwist).Item,
	}
})
