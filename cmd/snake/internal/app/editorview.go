package app

import (
	"fmt"

	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

func (e *editor) paint() {
	d, view := e.draft, e.view()
	e.painter.Sketch(view, scene.Sketch{
		Level: d.Level(), Edges: d.Edges(), LonePortals: d.LonePortals(),
		IsWall: func(c sim.Cell) bool { return d.At(c) == draft.Wall },
	})
	for _, problem := range d.Problems() {
		e.painter.Flag(problem.Cell)
	}
	e.painter.Cursor(e.cursor)
}

func (e *editor) widgets() {
	u, view := &e.ui, e.view()
	above, below := e.bars(view)
	if e.asking {
		e.askToSave(view)
		return
	}
	e.palette(&above)
	for _, tool := range [...]struct {
		icon        ui.Icon
		label, help string
		use         func()
	}{
		{"", "Close", "Leave the editor (Escape)", e.close},
		{"", "Level", "Name, size, goal, speed and edges (Tab)", func() { e.push(newLevelMenu(e)) }},
		{"", "Save", "Save (Ctrl+S)", func() { e.save(e.App) }},
		{ui.PlayIcon, "", "Try the level (Enter or T)", e.test},
		{ui.RedoIcon, "", "Redo (Ctrl+Y)", func() { e.draft.Redo() }},
		{ui.UndoIcon, "", "Undo (Ctrl+Z)", func() { e.draft.Undo() }},
	} {
		r := ui.CutRight(&above, ui.Row+min(1, float32(len(tool.label)))*3*ui.Gap)
		ink, clicked := u.Tool(r, false)
		u.Explain(tool.help)
		u.Icon(r.Centre(), tool.icon, ink)
		if u.Label(r, tool.label, ui.Small, ui.Middle, ink); clicked {
			tool.use()
		}
	}
	below.H = ui.LineHeight
	u.Label(below, u.Help(e.status()), ui.Small, ui.Middle, e.theme.OnSurround)
}

func (e *editor) palette(bar *quad.Rect) {
	u := &e.ui
	for i, brush := range draft.Brushes() {
		r := ui.CutLeft(bar, ui.Row+ui.Wide-1)
		ink, clicked := u.Tool(r, brush == e.brush)
		if clicked {
			e.brush = brush
		}
		u.Explain(fmt.Sprintf("%s (%d)", brushHelp(brush), i+1))
		u.Label(ui.CutLeft(&r, ui.Margin-2), u.Number(i+1), ui.Small, ui.Middle, ink)
		swatch := u.Pixels(quad.Around(r.Centre().Sub(quad.V(ui.Gap-1, 0)), ui.Margin+4, ui.Margin+4))
		e.batch.Box(swatch, swatch.W/5, e.theme.Field)
		switch at, size := swatch.Centre(), swatch.W*0.8; brush {
		case draft.Wall:
			e.batch.Box(quad.Around(at, size, size), size/5, e.theme.Wall)
		case draft.Start:
			e.painter.Start(at, size, sim.Start{}, 0)
		case draft.Food:
			e.painter.Apple(at, size)
		case draft.Portal:
			e.batch.Ring(at, size/2, size/4, e.theme.Portals[0])
		}
	}
}

func brushHelp(b draft.Brush) string {
	return [...]string{
		draft.Floor: "Floor; the right button erases too", draft.Wall: "Wall", draft.Food: "A first food",
		draft.Start: "A start; paint it again to turn it", draft.Portal: "Portals, which pair up as you paint them",
	}[b]
}

// status is the problem under the cursor, else the first, else how to work.
func (e *editor) status() string {
	problems := e.draft.Problems()
	if len(problems) == 0 {
		return "Arrows move, Space paints, Shift draws lines, Enter tries it out."
	}
	shown := problems[0]
	for _, problem := range problems {
		if problem.Cell == e.cursor {
			shown = problem
		}
	}
	return fmt.Sprintf("%s: %s", counted(len(problems), "problem"), shown.Text)
}

func (e *editor) askToSave(view scene.View) {
	u := &e.ui
	box := u.Panel(quad.Around(u.Units(view.Area).Centre(), dialogWidth, 2*ui.Row+3*ui.Wide), ui.Wide)
	u.Label(ui.CutTop(&box, ui.Row), "Save your changes?", ui.Heading, ui.Middle, e.theme.Text)
	row := ui.CutBottom(&box, ui.Row)
	switch {
	case u.Primary(ui.Column(row, 0, 3), "Save"):
		e.save(e.App)
		e.asking, e.closing = false, true
	case u.Button(ui.Column(row, 1, 3), "Discard"):
		e.discarded = true
		e.pop()
	case u.Button(ui.Column(row, 2, 3), "Keep editing") || u.Take(ui.Cancel):
		e.asking = false
	}
}
