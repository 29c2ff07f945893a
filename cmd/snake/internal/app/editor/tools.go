package editor

import (
	"iter"
	"slices"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// toolKind is a way to use the brush.
type toolKind uint8

const (
	pencil toolKind = iota
	line
	rectangle
	fill
	selector
)

type toolLook struct {
	name, help words.Phrase
	icon       ui.Icon
	hotkey     player.Hotkey
}

func allTools() [5]toolLook {
	return [...]toolLook{
		pencil:    {"Pencil", "Arrows move, Space paints, Shift draws lines, Enter tries it out.", "1715608237 17 1737", player.PencilKey},
		line:      {"Line", "Drag, or press Space at each end.", "1771", player.LineKey},
		rectangle: {"Rectangle", "Drag, or press Space at two corners.", "1171771711", player.RectangleKey},
		fill:      {"Fill", "Click or press Space to fill all that is alike.", "40835764 4014265764 1474 87", player.FillKey},
		selector:  {"Select", "Select by two corners. Then drag it, or Ctrl+C, Ctrl+X, Ctrl+V, Delete.", "021020 608082 868868 280806", player.SelectKey},
	}
}

// toolbox is the chosen brush and tool, and the stroke or selection that is under way.
type toolbox struct {
	brush draft.Brush
	tool  toolKind

	dragging, erasing bool
	anchor            sim.Cell // where a shape, a selection or a move began
	anchored          bool
	curl              []sim.Cell // the body that is being led, from its head
	turnsHead         bool       // if it is let go before it has been led anywhere

	selection draft.Area
	selected  bool
	carrying  bool // the selection, from the anchor
}

// pick chooses a brush of the palette, or turns it if it is already chosen.
func (t *toolbox) pick(brush draft.Brush) {
	if t.brush.Family() == brush {
		brush = t.brush.Turned()
	}
	t.brush = brush
	if t.tool == selector {
		t.use(pencil)
	}
}

func (e *editor) stepBrush(step int) { e.pick(ui.Cycle(e.draft.Brushes(), e.brush.Family(), step)) }

func (t *toolbox) use(tool toolKind) {
	t.tool, t.anchored, t.selected, t.carrying = tool, false, false, false
}

// drop cancels the shape or move that is under way, or else clears the selection.
func (t *toolbox) drop() { t.selected, t.anchored, t.carrying = t.selected && t.anchored, false, false }

func (t *toolbox) ink() draft.Brush {
	if t.erasing {
		return draft.Floor
	}
	return t.brush
}

func (e *editor) nextMirror(step int) {
	e.draft.Mirror = (e.draft.Mirror + draft.Mirror(step)) & draft.Both
}

// begin starts to use the tool at the cursor.
func (e *editor) begin(erasing bool) {
	e.draft.EndStroke()
	e.erasing = erasing
	switch {
	case e.tool == selector:
		e.carrying = e.selected && e.selection.Contains(e.cursor)
		e.anchor, e.anchored, e.selected = e.cursor, true, e.carrying
	case e.ink() == draft.Start:
		e.takeBody()
	case e.tool == pencil || e.ink().Single():
		e.draft.Paint(e.cursor, e.ink())
	case e.tool == fill:
		e.draft.Stamp(e.draft.Region(e.cursor), e.ink())
	default:
		e.anchor, e.anchored = e.cursor, true
	}
}

// takeBody takes hold of the snake at the cursor, or paints a head to take hold of.
func (e *editor) takeBody() {
	body, found := e.draft.BodyAt(e.cursor)
	e.turnsHead = len(body) == 1
	if !found {
		e.draft.Paint(e.cursor, draft.Start)
		body, _ = e.draft.BodyAt(e.cursor)
	}
	e.curl = body
}

// leadBody goes by way of a corner where the pointer has cut one.
func (e *editor) leadBody(to sim.Cell) {
	if end := e.curl[len(e.curl)-1]; end != to {
		e.curl, e.turnsHead = e.draft.Curl(e.draft.Curl(e.curl, sim.Cell{X: to.X, Y: end.Y}), to), false
	}
}

func (e *editor) dropBody() {
	if e.turnsHead {
		e.draft.Paint(e.curl[0], draft.Start)
	}
	e.curl, e.turnsHead = nil, false
}

func (e *editor) turnSelection() {
	if e.selected {
		e.selection = e.draft.Turn(e.selection)
	}
}

func (e *editor) flipAcross() { e.flip(draft.Across) }
func (e *editor) flipDown()   { e.flip(draft.Down) }

func (e *editor) flip(way draft.Mirror) {
	if e.selected {
		e.draft.Flip(e.selection, way)
	}
}

// finish completes a line, a rectangle, a selection or a move.
func (e *editor) finish() {
	area := e.area()
	switch {
	case e.tool != selector:
		e.draft.Stamp(e.shape(), e.ink())
	case e.carrying:
		e.draft.Move(e.selection, area.Min)
		e.selection = area
	default:
		e.selection, e.selected = area, true
	}
	e.anchored, e.carrying = false, false
}

func (e *editor) shape() iter.Seq[sim.Cell] {
	if e.tool == line {
		return draft.Line(e.anchor, e.cursor)
	}
	return draft.Rectangle(e.anchor, e.cursor)
}

// area is what the selection would be if the tool were lifted now.
func (e *editor) area() draft.Area {
	if e.carrying {
		return e.selection.Shifted(e.anchor, e.cursor, e.draft.Size())
	}
	return draft.Between(e.anchor, e.cursor)
}

func (e *editor) selectAll() {
	e.use(selector)
	e.selection, e.selected = e.draft.Whole(), true
}

func (e *editor) undo() {
	e.draft.Undo()
	e.fitToDraft()
}

func (e *editor) redo() {
	e.draft.Redo()
	e.fitToDraft()
}

// fitToDraft clears the selection and keeps the cursor on the board, after a change that may have resized it.
func (e *editor) fitToDraft() {
	e.use(e.tool)
	e.curl, e.turnsHead = nil, false
	if !slices.Contains(e.draft.Brushes(), e.brush.Family()) {
		e.brush = draft.Wall
	}
	if !e.draft.Size().Contains(e.cursor) {
		e.moveCursor(e.cursor)
	}
}
