package sim

// hooks are the places where a twist, a clock or a thick body joins the step. Any may be nil. A cloned game shares them, so
// what they must remember goes in a state.
type hooks struct {
	begin func(*Game)                     // before the first food is put out
	aim   func(*Game, *Snake, *plan)      // before a plan is judged, even one that ends in a wall
	fed   func(*Game, *Snake, Item)       // after a snake has eaten food
	spare func(*Game, *Snake, Crash) bool // reports whether it stood in for the crash
	after func(*Game)                     // after the set-up and after every move

	cover  func(*Game, *Item)             // puts a cover on a new food, which has room round it
	took   func(*Game, *Snake, Item)      // after a snake has entered an item that is not food
	opens  func(*Game, *Snake, Cell) bool // reports whether the body on a cell can be crossed
	deters func(*Game, *Snake, Step) bool // reports whether a step is fatal, or in vain

	position func(*Game, digest) digest // adds what Game.Position cannot see, and no state holds
}

func hooksFor(setup *Setup, twists []twist) (all []hooks) {
	r := &setup.Rules
	if r.Girth > 1 {
		all = append(all, hooks{aim: touch})
	}
	if r.SuddenDeath {
		all = append(all, suddenDeathHooks())
	}
	for _, t := range twists {
		all = append(all, t.hooks)
	}
	if setup.keepsFoodInReach() {
		all = append(all, hooks{begin: trustLevelFood, after: rescueFood})
	}
	if r.Clock != (Clock{}) {
		all = append(all, hooks{after: runClock})
	}
	return all
}

// state is what one twist remembers from move to move.
type state interface {
	clone() state
	hash(digest) digest
	position(*Game, digest) digest // adds all that decides the rest of the game; see Game.Position
}

// remember adds a twist's state to a game. A twist calls it from its begin hook.
func (g *Game) remember(s state) { g.states = append(g.states, s) }

// stateOf finds a state that the game was given, by its type.
func stateOf[S state](g *Game) (found S) {
	for _, s := range g.states {
		if found, ok := s.(S); ok {
			return found
		}
	}
	return found
}

// Traits are what twists do, as far as a bot, a picture or a replay must allow
// for it. They ask this, never which twist is on.
type Traits struct {
	Forgiving bool // no crash kills
	Reversing bool // a meal turns the snake round
	Restless  bool // the food that can be seen changes with no event
	Burrowing bool // a body may jump between cells that no edge or portal joins
	Building  bool // the walls change
	Meddling  bool // a move that crashes into nothing may differ from plain Snake's
	Crossing  bool // bodies may lie over each other; see Game.Crossable
	Hazardous bool // there is more to avoid than walls and bodies; see Game.Deters
	Anchored  bool // tails stay where they are
	Effort    int  // about how many plain moves one move can cost; 0 counts as 1
}

// Traits are those of every twist in the set.
func (t Twists) Traits() Traits { return traitsOf(t.rows()) }

func traitsOf(rows []twist) Traits {
	all := Traits{Effort: 1}
	for _, row := range rows {
		own, h := row.traits, row.hooks
		all.Forgiving = all.Forgiving || own.Forgiving
		all.Reversing = all.Reversing || own.Reversing
		all.Restless = all.Restless || own.Restless
		all.Burrowing = all.Burrowing || own.Burrowing
		all.Building = all.Building || own.Building
		all.Meddling = all.Meddling || h.begin != nil || h.aim != nil || h.fed != nil || h.after != nil || h.cover != nil
		all.Crossing = all.Crossing || h.opens != nil
		all.Hazardous = all.Hazardous || own.Hazardous || h.deters != nil || h.cover != nil
		all.Anchored = all.Anchored || own.Anchored
		all.Effort = max(all.Effort, own.Effort)
	}
	return all
}
