package editor

import (
	"cmp"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

func (e *editor) view(u *screen.Canvas) camera.View {
	room := u.BoardRoom(ui.LineHeight + ui.Gap)
	view := u.Fit(room, e.draft.Size())
	if u.TooSmall(view) {
		return u.CloseUp(room, e.draft.Size()).Following(quad.V(float32(e.camera.X), float32(e.camera.Y)), sim.Walls)
	}
	return view
}

func (e *editor) Paint(u *screen.Canvas) {
	d := e.draft
	u.Wear(u.Look(cmp.Or(d.World(), display.GardenWorld), sim.Classic))
	e.shown = e.view(u)
	u.Painter.Sketch(e.shown, scene.Sketch{
		Level: d.Level(), Edges: d.Edges(), LonePortals: d.LonePortals(),
		IsWall: func(c sim.Cell) bool { return d.At(c) == draft.Wall },
	})
	for _, problem := range d.Problems() {
		u.Painter.Flag(problem.Cell)
	}
	u.Painter.Cursor(e.cursor)
}

func (e *editor) Widgets(u *screen.Canvas) screen.Next {
	if e.asking != noQuestion {
		return e.ask(u)
	}
	above, below := u.Bars(e.shown)
	e.palette(u, &above)
	next := e.tools(u, above)
	below.H = ui.LineHeight
	u.Plate(below)
	u.Label(below, u.Help(e.status(u)), ui.Small, ui.Middle, u.Theme.OnSurround)
	return next
}

func (e *editor) tools(u *screen.Canvas, bar quad.Rect) (next screen.Next) {
	tool := func(icon ui.Icon, label, help words.Phrase) bool {
		r := ui.CutRight(&bar, ui.Row+min(1, float32(len(label)))*3*ui.Gap)
		ink, clicked := u.Tool(r, false)
		u.Explain(u.Say(help))
		u.Icon(r.Centre(), icon, ink)
		u.Label(r, u.Say(label), ui.Small, ui.Middle, ink)
		return clicked
	}
	switch {
	case tool("", "Close", "Leave the editor (Escape)"):
		return e.close()
	case tool("", "Level", "Name, size, goal, speed, edges and world (Tab)"):
		return e.openMenu()
	case tool("", "Save", "Save (Ctrl+S)"):
		e.save()
	case tool(ui.PlayIcon, "", "Try the level (Enter or T)"):
		return e.test()
	case tool(ui.RedoIcon, "", "Redo (Ctrl+Y)"):
		e.draft.Redo()
	case tool(ui.UndoIcon, "", "Undo (Ctrl+Z)"):
		e.draft.Undo()
	}
	return screen.Stay()
}

func (e *editor) palette(u *screen.Canvas, bar *quad.Rect) {
	for i, brush := range draft.Brushes() {
		r := ui.CutLeft(bar, ui.Row+ui.Wide-1)
		ink, clicked := u.Tool(r, brush == e.brush)
		if clicked {
			e.brush = brush
		}
		u.Explain(u.Say("{brush} ({key})", u.Say(brushHelp(brush)), u.Number(i+1)))
		u.Label(ui.CutLeft(&r, ui.Margin-2), u.Number(i+1), ui.Small, ui.Middle, ink)
		swatch := u.Pixels(quad.Around(r.Centre().Sub(quad.V(ui.Gap-1, 0)), ui.Margin+4, ui.Margin+4))
		u.Batch.Box(swatch, swatch.W/5, u.Theme.Field)
		switch at, size := swatch.Centre(), swatch.W*0.8; brush {
		case draft.Wall:
			u.Batch.Box(quad.Around(at, size, size), size/5, u.Theme.Wall)
		case draft.Start:
			u.Painter.Start(at, size, sim.Start{}, 0)
		case draft.Food:
			u.Painter.Food(at, size)
		case draft.Portal:
			u.Batch.Disc(at, size/2, u.Theme.Portals[0])
			u.Batch.Disc(at, size/3, u.Theme.Pupil)
		}
	}
}

func brushHelp(b draft.Brush) words.Phrase {
	return [...]words.Phrase{
		draft.Floor: "Floor; the right button erases too", draft.Wall: "Wall", draft.Food: "A first food",
		draft.Start: "A start; paint it again to turn it", draft.Portal: "Portals, which pair up as you paint them",
	}[b]
}

// status is the problem under the cursor, else the first, else how to work.
func (e *editor) status(u *screen.Canvas) words.Text {
	problems := e.draft.Problems()
	if len(problems) == 0 {
		return u.Say("Arrows move, Space paints, Shift draws lines, Enter tries it out.")
	}
	shown := problems[0]
	for _, problem := range problems {
		if problem.Cell == e.cursor {
			shown = problem
		}
	}
	return u.Count("{n} problem: {first}", "{n} problems: {first}", len(problems), words.Verbatim(shown.Text))
}
