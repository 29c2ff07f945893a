package sim

import "slices"

// Quest is what the first snake must do to win a level. Any others are in its way.
type Quest string

// The quests.
const (
	Eat      Quest = "eat"      // Goal foods
	Clear    Quest = "clear"    // all the food that is on the map or in its crates; no more comes
	Exit     Quest = "exit"     // enter an exit, which opens after Goal foods, or with no Goal as for Clear
	Last     Quest = "last"     // for Goal moves
	Outlive  Quest = "outlive"  // every rival
	Outscore Quest = "outscore" // be the first to have eaten Goal foods
)

// Quests lists the quests in the order of the menu.
func Quests() []Quest { return []Quest{Eat, Clear, Exit, Last, Outlive, Outscore} }

// ParseQuest reads a quest's name in any letter case.
func ParseQuest(text string) (Quest, error) { return parseName(text, Quests()...) }

// Restocks reports whether new food appears.
func (r *Rules) Restocks() bool { return r.Quest != Clear && (r.Quest != Exit || r.Goal > 0) }

// Wanting counts the foods, moves or rivals that the quest still asks for. An exit opens when that is 0.
func (g *Game) Wanting() int {
	switch r := &g.setup.Rules; {
	case r.Quest == Last:
		return r.Goal - g.move
	case r.Quest == Outlive:
		return countLiving(g.snakes[1:r.Snakes()])
	case r.Restocks():
		return max(0, r.Goal-g.snakes[0].eaten)
	}
	return g.countItems(FoodItem) + g.countMarks(SpotItem)
}

// Chaser is the most foods that a rival has eaten.
func (g *Game) Chaser() (eaten int) {
	for seat := 1; seat < g.setup.Rules.Snakes(); seat++ {
		eaten = max(eaten, g.snakes[seat].eaten)
	}
	return eaten
}

func countLiving(snakes []Snake) (n int) {
	for i := range snakes {
		if snakes[i].Alive() {
			n++
		}
	}
	return n
}

func (g *Game) judgeQuest(full bool) {
	r, hero := &g.setup.Rules, &g.snakes[0]
	switch {
	case !hero.Alive() || r.Quest == Outscore && g.Chaser() >= r.Goal && g.Chaser() > hero.eaten:
		g.status = Over
	case full || g.questIsDone():
		g.status = Won
	default:
		g.removeDeadSnakes()
	}
}

func (g *Game) questIsDone() bool {
	switch r := &g.setup.Rules; r.Quest {
	case Exit:
		return slices.ContainsFunc(g.events, func(e Event) bool { return e.Kind == Ate && e.Item.Kind == ExitItem })
	case Eat:
		return r.Goal > 0 && g.Wanting() == 0
	case Outscore:
		return g.Wanting() == 0 && g.snakes[0].eaten > g.Chaser()
	}
	return g.Wanting() == 0
}

func (s *Setup) checkQuest() error {
	r := &s.Rules
	switch known, _ := ParseQuest(string(r.Quest)); {
	case r.Quest != known:
		return &RuleError{"quest", "must be one of " + joinNames(Quests(), ", ")}
	case r.Quest == "" && !r.Puzzle:
		return nil
	case s.Level == nil || r.Diagonals:
		return &RuleError{"quest", "needs a level, in classic or retro"}
	case r.Puzzle && (r.Snakes() > 1 || r.Quest == "" || r.Restocks()):
		return &RuleError{"puzzle", "needs one snake, and a quest in which no new food comes"}
	case r.Goal == 0 && (r.Quest == Last || r.Quest == Outscore):
		return &RuleError{"quest", string(r.Quest) + " needs a goal"}
	case r.Snakes() == 1 && (r.Quest == Outlive || r.Quest == Outscore):
		return &RuleError{"quest", string(r.Quest) + " needs rivals"}
	}
	return nil
}
