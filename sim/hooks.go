package sim

// hooks are where a twist, a clock or a thick body joins the step. Any may be
// nil. They keep no state of their own, so a cloned game shares them.
type hooks struct {
	begin func(*Game)                // before the first food is put out
	aim   func(*Game, *Snake, *plan) // before a plan is judged
	fed   func(*Game, *Snake, Item)  // after a snake has eaten food
	spare func(*Game, *Snake)        // instead of a crash
	after func(*Game)                // after the set-up and after every move
}

func hooksFor(r *Rules) (all []hooks) {
	if r.Girth > 1 {
		all = append(all, hooks{aim: touch})
	}
	for _, t := range twistTable() {
		if r.Twists.Has(t.twist) {
			all = append(all, t.hooks)
		}
	}
	if r.Clock != (Clock{}) {
		all = append(all, hooks{after: runClock})
	}
	return all
}
