package draft

import (
	"cmp"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/sim"
)

// keys are those of a level file that the editor can change.
type keys struct {
	name  string
	goal  int
	speed sim.Speed
	edges sim.Edges
	world display.World
}

// Name is the level's name.
func (d *Draft) Name() string { return d.keys.name }

// Goal is how many foods win the level, or 0 for no goal.
func (d *Draft) Goal() int { return d.keys.goal }

// Speed is the level's speed, or 0 for that of the mode.
func (d *Draft) Speed() sim.Speed { return d.keys.speed }

// Edges says what lies beyond the board.
func (d *Draft) Edges() sim.Edges { return cmp.Or(d.keys.edges, sim.Wrap) }

// SetName names the level, with as much of the text as a file can hold.
func (d *Draft) SetName(name string) { set(d, &d.keys.name, level.OneLine(name, level.MaxName)) }

// SetGoal sets the goal, or the nearest that a file can hold.
func (d *Draft) SetGoal(goal int) { set(d, &d.keys.goal, min(max(goal, 0), level.MaxGoal)) }

// SetSpeed sets the speed, or the nearest that a file can hold.
func (d *Draft) SetSpeed(speed sim.Speed) { set(d, &d.keys.speed, min(max(speed, 0), sim.MaxSpeed)) }

// SetEdges sets what lies beyond the board.
func (d *Draft) SetEdges(edges sim.Edges) { set(d, &d.keys.edges, edges) }

// World is the level's world, or none.
func (d *Draft) World() display.World { return d.keys.world }

// SetWorld sets it.
func (d *Draft) SetWorld(world display.World) { set(d, &d.keys.world, world) }

func set[Value comparable](d *Draft, field *Value, value Value) {
	if *field != value {
		d.begin(step{})
		*field = value
		d.changed()
	}
}
