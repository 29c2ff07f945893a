package sim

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
		all.Meddling = all.Meddling || h.begin != nil || h.aim != nil || h.fed != nil || h.after != nil || h.dress != nil
		all.Crossing = all.Crossing || h.opens != nil
		all.Hazardous = all.Hazardous || own.Hazardous || h.deters != nil || h.dress != nil
		all.Anchored = all.Anchored || own.Anchored
		all.Effort = max(all.Effort, own.Effort)
	}
	return all
}
