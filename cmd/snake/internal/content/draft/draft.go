// Package draft is a level while it is being edited. It knows nothing of
// screens or files, and its getters allocate only after a change.
package draft

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/content/level"
	"snake/sim"
	"snake/sim/gravity"
)

// Problem is a reason why the level cannot be played yet, in the terms of the editor.
type Problem = level.Fault

// Draft is a level that may be unfinished, with its history.
type Draft struct {
	Mirror Mirror // how all that is painted is repeated

	source level.File // holds the comments, and the keys that this build does not know
	keys   keys
	board  level.Map

	history
	lastPainted paintedCell

	// Worked out when asked for, and dropped by any change.
	file     *level.File
	lone     []sim.Cell
	bodies   [][]sim.Cell
	side     *gravity.Level
	problems []Problem
	checked  bool
	playable bool // its only problems are fatal starts
	changes  int
}

// New returns an open board with one start, so that it can be played at once.
func New(size sim.Size) *Draft {
	size = clampSize(size)
	d := &Draft{keys: keys{name: "Untitled"}, board: level.NewMap(size)}
	d.board.Row(size.H / 2)[size.W/4] = level.Start
	return d
}

// From returns a draft of a file, which may have problems and is left as it is.
func From(f *level.File) *Draft {
	board := f.Map()
	board.Marks = slices.Clone(board.Marks)
	return &Draft{source: *f, keys: keys{f.Level.Name, f.Keys}, board: board}
}

// Replace puts another level's map and keys in place of these, as one step of Undo.
func (d *Draft) Replace(f *level.File) {
	d.begin(step{board: d.board})
	other := From(f)
	d.board, d.keys = other.board, other.keys
	d.changed()
}

// Size is the size of the board.
func (d *Draft) Size() sim.Size { return d.board.Size }

// Level is the board to draw. It lacks the LonePortals, and is never changed.
func (d *Draft) Level() *sim.Level { return d.current().Level }

// Side is the level to draw if it is a gravity puzzle, and is likewise never changed.
func (d *Draft) Side() *gravity.Level {
	file := d.current()
	if d.side == nil {
		d.side = file.Side()
	}
	return d.side
}

// LonePortals lists the portals that wait for a partner.
func (d *Draft) LonePortals() []sim.Cell {
	d.current()
	return d.lone
}

// Problems lists what `snake check` would, in reading order.
func (d *Draft) Problems() []Problem {
	if !d.checked {
		d.problems, d.checked = d.current().Faults(), true
		d.playable = len(d.problems) == 0
		if d.playable {
			d.problems = d.current().FatalStarts()
		}
	}
	return d.problems
}

// File returns the level to play, which later changes leave alone. The error
// is the first of the Problems.
func (d *Draft) File() (*level.File, error) {
	problems := d.Problems()
	if !d.playable {
		return nil, problems[0]
	}
	file := *d.current()
	file.SetMap(d.keys.name, level.Map{Size: d.board.Size, Marks: slices.Clone(d.board.Marks)})
	return &file, nil
}

// Encode returns the text to save, even if the level has problems.
func (d *Draft) Encode() []byte { return d.current().Encode() }

func (d *Draft) current() *level.File {
	if d.file == nil {
		file := d.source
		file.Keys = d.keys.Keys
		file.SetMap(d.keys.name, d.board)
		d.file, d.lone, d.bodies, d.side = &file, d.board.LonePortals(), nil, nil
	}
	return d.file
}

// Changes is a number that rises with every change, an undo included.
func (d *Draft) Changes() int { return d.changes }

func (d *Draft) changed() { d.file, d.checked, d.changes = nil, false, d.changes+1 }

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
	k.Body = d.keys.Body // which only Curl changes
	d.set(keys{d.keys.name, k})
}

func (d *Draft) set(k keys) {
	if k != d.keys {
		d.begin(step{})
		d.keys = k
		d.changed()
	}
}
