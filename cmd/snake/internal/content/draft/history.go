package draft

import (
	"slices"

	"snake/cmd/snake/internal/content/level"
)

// historyBytes bounds what Undo remembers. The oldest steps go first.
const historyBytes = 32 << 20

// revision numbers the states that a draft has been in.
type revision int

type history struct {
	undos, redos       []step
	stroking           bool // Paint adds to the last step
	now, saved, newest revision
}

// step is the difference between the draft and the state before or after it. Swapping it with the draft takes the step, and
// leaves the step that would undo that.
type step struct {
	revision revision
	keys     keys
	board    level.Map  // the whole board, if its size differs
	cells    []cellMark // otherwise these, to be put back last first
}

type cellMark struct {
	index int32
	mark  level.Mark
}

func (s *step) bytes() int {
	const perStep, perMark, perCell = 256, 4, 8
	return perStep + perMark*len(s.board.Marks) + perCell*cap(s.cells)
}

// EndStroke makes all that was painted since the last call one step of Undo.
func (d *Draft) EndStroke() { d.stroking = false }

// Undo takes the last step back, and reports whether there was one.
func (d *Draft) Undo() bool { return d.takeStep(&d.undos, &d.redos) }

// Redo takes an undone step again, and reports whether there was one.
func (d *Draft) Redo() bool { return d.takeStep(&d.redos, &d.undos) }

// Dirty reports whether there is work that has not been saved.
func (d *Draft) Dirty() bool { return d.now != d.saved }

// MarkSaved records that the draft as it stands is safe in a file.
func (d *Draft) MarkSaved() { d.saved, d.stroking = d.now, false }

// MarkUnsaved records that no file has the draft as it stands.
func (d *Draft) MarkUnsaved() { d.saved = -1 }

// begin opens a step, before the draft is changed.
func (d *Draft) begin(s step) {
	s.revision, s.keys = d.now, d.keys
	d.newest++
	d.now, d.stroking = d.newest, false
	d.undos, d.redos = append(d.undos, s), nil
	total := 0
	for i := len(d.undos) - 1; i >= 0; i-- {
		total += d.undos[i].bytes()
		if total > historyBytes {
			d.undos = slices.Delete(d.undos, 0, i+1)
			break
		}
	}
}

func (d *Draft) takeStep(from, to *[]step) bool {
	d.stroking = false
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	s := (*from)[last]
	d.swap(&s)
	*from, *to = slices.Delete(*from, last, last+1), append(*to, s)
	return true
}

func (d *Draft) swap(s *step) {
	d.now, s.revision = s.revision, d.now
	d.keys, s.keys = s.keys, d.keys
	if s.board.Marks != nil {
		d.board, s.board = s.board, d.board
	}
	slices.Reverse(s.cells)
	for i := range s.cells {
		c := &s.cells[i]
		d.board.Marks[c.index], c.mark = c.mark, d.board.Marks[c.index]
	}
	d.changed()
}
