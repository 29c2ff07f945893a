package draft

import (
	"cmp"

	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

// keys are all of a level file but its map and its comments.
type keys struct {
	name string
	level.Keys
}

// Name is the level's name.
func (d *Draft) Name() string { return d.keys.name }

// Keys are the level's other keys.
func (d *Draft) Keys() level.Keys { return d.keys.Keys }

// Edges says what lies beyond the board.
func (d *Draft) Edges() sim.Edges { return cmp.Or(d.keys.Edges, sim.Wrap) }

// Quest is what wins the level.
func (d *Draft) Quest() sim.Quest { return d.current().Quest() }

// SetName names the level, with as much of the text as a file can hold.
func (d *Draft) SetName(name string) { d.set(keys{level.OneLine(name, level.MaxName), d.keys.Keys}) }

// SetKeys sets the keys, or the nearest that a file can hold.
func (d *Draft) SetKeys(k level.Keys) {
	upTo := func(n, most int) int { return min(max(n, 0), most) }
	k.Author, k.Hint = level.OneLine(k.Author, level.MaxName), level.OneLine(k.Hint, level.MaxHint)
	k.Goal, k.Par, k.Speed = upTo(k.Goal, level.MaxGoal), upTo(k.Par, level.MaxPar), sim.Speed(upTo(int(k.Speed), sim.MaxSpeed))
	k.Food, k.Length, k.Rivals = upTo(k.Food, sim.MaxFood), upTo(k.Length, level.MaxLength), upTo(k.Rivals, sim.MaxSnakes-1)
	d.set(keys{d.keys.name, k})
}

func (d *Draft) set(k keys) {
	if k != d.keys {
		d.begin(step{})
		d.keys = k
		d.changed()
	}
}
