package pieces

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

func piece(kind sim.ItemKind, paint func(Pen, sim.Item), acts sound.Effect, killed words.Phrase) ItemLook {
	return ItemLook{Eaten: acts, Killed: killed, kind: kind, Paint: paint, Sparks: golden, Hard: true}
}

// foodTwistRow has the twists that change how food is got.
func foodTwistRow(twist sim.Twists) Twist {
	switch twist {
	case sim.KeysTwist:
		return Twist{
			Name: "Keys", Listed: "keys", Icon: "2204264422 4484 8486 6466",
			Help: "Food is locked in a block until you fetch a key.",
			Item: piece(sim.KeyItem, Key, sound.Clink, ""),
			Part: piece(sim.LockItem, Lock, sound.Appear, "You hit a locked block."),
		}
	case sim.CratesTwist:
		return Twist{
			Name: "Crates", Listed: "crates", Icon: "1171771711 1177 7117",
			Help: "Push a crate onto its mark to get at the food.",
			Item: piece(sim.CrateItem, Crate, sound.Scrape, ""),
		}
	case sim.ShieldsTwist:
		return Twist{
			Name: "Shields", Listed: "shields", Icon: "107074481410 4145",
			Help: "Food is armoured. Enter it from an open side.",
			Item: piece(sim.ShieldItem, Shield, sound.Clink, "You hit a shield."),
		}
	case sim.MagnetTwist:
		return Twist{
			Name: "Magnet", Listed: "magnet", Icon: "1015385875 7570 1232 5272",
			Help: "Food near your head is drawn to it.",
		}
	case sim.OrderTwist:
		return Twist{
			Name: "Order", Listed: "order", Icon: "022026 51718253568686",
			Help: "Eat the foods by their numbers. Later ones are solid.",
			Item: piece(sim.NumberItem, Number, sound.Clink, "You hit a food before its turn."),
		}
	case sim.QuickenTwist:
		return Twist{
			Name: "Quicken", Listed: "quicken", Icon: "5014447438",
			Help: "Every bite makes the game faster.",
		}
	}
	return boardTwistRow(twist)
}

// boardTwistRow has the twists that leave things on the board.
func boardTwistRow(twist sim.Twists) Twist {
	switch twist {
	case sim.MinesTwist:
		return Twist{
			Name: "Mines", Listed: "mines", Icon: "4048 0484 1177 7117",
			Help: "A bite lays a mine. Pass it, and be clear in three moves.",
			Item: piece(sim.MineItem, Mine, sound.Blast, "A mine got you."),
		}
	case sim.StatuesTwist:
		return Twist{
			Name: "Statues", Listed: "statues", Icon: "1878 2824426468 4240",
			Help: "A bite leaves your shape in stone, which later crumbles.",
			Item: piece(sim.StoneItem, Stone, sound.Thump, "You hit a statue."),
			Part: piece(sim.CastItem, Cast, sound.Thump, ""),
		}
	case sim.ArrowsTwist:
		return Twist{
			Name: "Arrows", Listed: "arrows", Icon: "18144484 628466",
			Help: "A turn leaves an arrow, which steers the next head on it.",
			Item: piece(sim.ArrowItem, Arrow, sound.Swish, ""),
		}
	case sim.GatesTwist:
		return Twist{
			Name: "Gates", Listed: "gates", Icon: "1018 7078 1373",
			Help: "A bite raises two posts. Pass between them to score.",
			Item: piece(sim.GateItem, Gate, sound.Bonus, ""),
			Part: piece(sim.PostItem, Post, sound.Thump, "You hit a gatepost."),
		}
	case sim.BridgesTwist:
		return Twist{
			Name: "Bridges", Listed: "bridges", Icon: "07236387 4347",
			Help: "A bite lays a bridge, on which you can cross a body.",
			Item: piece(sim.BridgeItem, Bridge, sound.Thump, ""),
		}
	}
	return bodyTwistRow(twist)
}

// bodyTwistRow has the twists that change the snake.
func bodyTwistRow(twist sim.Twists) Twist {
	switch twist {
	case sim.CheeseTwist:
		return Twist{
			Name: "Cheese", Listed: "cheese", Icon: "0787825107 35 64",
			Help:     "Every other segment is a hole that a head may cross.",
			OverBody: Hole,
		}
	case sim.MirrorTwist:
		return Twist{
			Name: "Mirror", Listed: "mirror", Icon: "4048 220426 628466",
			Help: "A double copies you. Both eat, and neither may crash.",
		}
	case sim.PhaseTwist:
		return Twist{
			Name: "Phase", Listed: "phase", Icon: "0050550500 3383883833",
			Help:     "Each bite swaps layers. Pass through your faint parts.",
			OverBody: Faint,
		}
	case sim.ThornsTwist:
		return Twist{
			Name: "Thorns", Listed: "thorns", Icon: "0484 2412 4457 6471",
			Help:      "The cells beside a body are deadly.",
			Item:      piece(sim.ThornItem, nil, sound.Crash, "You ran into thorns."),
			UnderBody: Thorns,
		}
	case sim.TrailTwist:
		return Twist{
			Name: "Trail", Listed: "trail", Icon: "080343478780",
			Help: "Your tail stays put. A bite clears the oldest part.",
		}
	}
	return Twist{}
}
