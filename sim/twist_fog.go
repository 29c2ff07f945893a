package sim

// FogTwist lets a player see only near the head. Nothing else changes.
const FogTwist Twists = 1 << 6

func fogTwist() twist {
	return twist{
		bit: FogTwist, name: "fog", since: 1, traits: Traits{Restless: true},
		hooks: hooks{begin: limitSight},
	}
}

func limitSight(g *Game) { g.sight = max(4, min(g.board.size.W, g.board.size.H)/3) }
