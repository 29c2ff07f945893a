package sim

import "time"

// QuickenTwist makes each move 3% shorter with every bite, up to three times the speed.
const QuickenTwist Twists = 1 << 23

func quickenTwist() twist {
	return twist{bit: QuickenTwist, name: "quicken", since: 2, hooks: hooks{fed: quicken}}
}

func quicken(g *Game, _ *Snake, _ Item) {
	g.moveTime = max(g.moveTime*97/100, time.Second/time.Duration(min(3*g.setup.Rules.Speed, MaxSpeed)))
}
