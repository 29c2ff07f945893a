package sim

// CheeseTwist makes a hole of every other segment, and food give twice the
// growth. The holes keep to their cells, so that a crossing can be planned.
const CheeseTwist Twists = 1 << 8

func cheeseTwist() twist {
	return twist{bit: CheeseTwist, name: "cheese", since: 2, hooks: hooks{aim: doubleGrowth, opens: isHole}}
}

func doubleGrowth(_ *Game, _ *Snake, p *plan) {
	if p.eats && p.meal.Kind == FoodItem {
		p.meal.Growth *= 2
	}
}

func isHole(_ *Game, _ *Snake, c Cell) bool { return (c.X+c.Y)%2 == 1 }
