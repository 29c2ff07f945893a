package editor

import (
	"cmp"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/gravity"
)

// paletteHeight allows for the tools, if a narrow window has room for them there. They are in the level's menu too.
func paletteHeight(u *screen.Canvas) float32 {
	if u.Short() {
		return ui.Row
	}
	return u.RowHeight(2)
}

func statusHeight(u *screen.Canvas) float32 { return u.Either(1, 3) * ui.LineHeight }

// fromTheSide is false of a map that is too large for gravity, so that it can still be scrolled and cut.
func (e *editor) fromTheSide() bool {
	size := e.draft.Size()
	return bool(e.draft.Keys().Gravity) && max(size.W, size.H) <= gravity.MaxSide
}

func (e *editor) view(u *screen.Canvas) camera.View {
	room := u.BoardRoom(paletteHeight(u) + statusHeight(u) + 2*ui.Gap)
	if e.fromTheSide() {
		return u.SideView(room, e.draft.Size())
	}
	view := u.Fit(room, e.draft.Size())
	if u.TooSmall(view) {
		return u.CloseUp(room, e.draft.Size()).Following(quad.V(float32(e.camera.X), float32(e.camera.Y)), sim.Walls)
	}
	return view
}

func (e *editor) Paint(u *screen.Canvas) {
	d := e.draft
	look := u.Look(cmp.Or(d.Keys().World, display.GardenWorld), sim.Classic)
	u.Wear(look)
	e.shown = e.view(u)
	if e.fromTheSide() {
		u.Side.Sketch(&u.Painter, look, e.shown, d.Side())
	} else {
		u.Painter.Sketch(e.shown, scene.Sketch{
			Level: d.Level(), Edges: d.Edges(), LonePortals: d.LonePortals(), Bodies: d.Bodies(),
			IsWall: func(c sim.Cell) bool { return d.At(c) == draft.Wall },
		})
	}
	over := overlay{&u.Painter, &e.shown}
	over.grid()
	over.axes(d.Mirror&draft.Across != 0, d.Mirror&draft.Down != 0)
	for _, problem := range d.Problems() {
		over.flag(problem.Cell)
	}
	for _, doubt := range e.warnings.found {
		over.flag(doubt.Cell)
	}
	if e.selected {
		over.cursor(e.selection.Min, e.selection.Max)
	}
	area := e.area()
	if e.anchored && e.tool == selector {
		over.cursor(area.Min, area.Max)
	} else if e.anchored {
		for c := range e.shape() {
			over.shade(c)
		}
	}
	over.cursor(e.cursor, e.cursor)
}

func (e *editor) Widgets(u *screen.Canvas) screen.Next {
	if e.asking != noQuestion {
		return e.ask(u)
	}
	above, below := u.Bars(e.shown.Area)
	hotkeys := e.controls.Hotkeys()
	u.Backing(above)
	if !u.Narrow() {
		e.toolButtons(u, &above, hotkeys)
	}
	next := e.commands(u, above, hotkeys)
	below = quad.Around(below.Centre(), min(below.W, ui.PageWidth-ui.Margin), below.H)
	u.Backing(quad.R(below.X, below.Y, below.W, paletteHeight(u)))
	if e.selected {
		e.selectionButtons(u, below)
	} else {
		e.palette(u, below, hotkeys)
	}
	if paletteHeight(u) > ui.Row {
		e.toolButtons(u, new(below.Shift(quad.V(0, ui.Row+ui.Gap))), hotkeys)
	}
	status := quad.R(below.X, below.Y+paletteHeight(u)+ui.Gap, below.W, statusHeight(u))
	u.Plate(status)
	u.Caption(status, u.Help(e.status(u)), ui.Middle, u.Theme.OnSurround)
	return next
}

func (e *editor) toolButtons(u *screen.Canvas, bar *quad.Rect, hotkeys player.Hotkeys) {
	button := func(icon ui.Icon, chosen bool, name words.Text, hotkey player.Hotkey) bool {
		r := ui.CutLeft(bar, ui.Row)
		ink, clicked := u.Tool(r, chosen)
		u.Icon(r.Centre(), icon, ink)
		u.Explain(u.Say("{brush} ({key})", name, hotkeys.Name(hotkey)))
		return clicked
	}
	for i, tool := range allTools() {
		if button(tool.icon, e.tool == toolKind(i), u.Say(tool.name), tool.hotkey) {
			e.use(toolKind(i))
		}
	}
	icon := [...]ui.Icon{"4048 220426 628466", "4048 220426 628466", "0484 224062 264866", "4048 0484 11 71 17 77"}[e.draft.Mirror]
	if button(icon, e.draft.Mirror != 0, u.Say("Mirror: {ways}", u.Say(mirrorName(e.draft.Mirror))), player.MirrorKey) {
		e.nextMirror(1)
	}
}

func mirrorName(m draft.Mirror) words.Phrase {
	return [...]words.Phrase{"Off", "Left and right", "Top and bottom", "Both ways"}[m]
}

func (e *editor) commands(u *screen.Canvas, bar quad.Rect, hotkeys player.Hotkeys) (next screen.Next) {
	tool := func(icon ui.Icon, label words.Phrase, help words.Text) bool {
		r := ui.CutRight(&bar, ui.Row+min(1, float32(len(label)))*5*ui.Gap)
		ink, clicked := u.Tool(r, false)
		u.Explain(help)
		u.Icon(r.Centre(), icon, ink)
		u.Label(r, u.Say(label), ui.Small, ui.Middle, ink)
		return clicked
	}
	switch {
	case tool("", "Close", u.Say("Leave the editor (Escape)")):
		return e.close()
	case tool("", "Level", u.Say("Name, size, rules, twists and sharing (Tab)")):
		return e.openMenu()
	case tool("", "short|Save", u.Say("Save (Ctrl+S)")):
		e.save()
	case tool(ui.PlayIcon, "", u.Say("Try the level (Enter or {key})", hotkeys.Name(player.TryKey))):
		return e.test()
	case tool(ui.RedoIcon, "", u.Say("Redo (Ctrl+Y)")):
		e.redo()
	case tool(ui.UndoIcon, "", u.Say("Undo (Ctrl+Z)")):
		e.undo()
	}
	return screen.Stay()
}

// status is the problem under the cursor, else the first, else a warning, else how to work.
func (e *editor) status(u *screen.Canvas) words.Text {
	problems := e.draft.Problems()
	if len(problems) == 0 && len(e.warnings.found) > 0 {
		return u.Say("Warning: {doubt}", u.Tell(e.warnings.found[0].Says))
	}
	if len(problems) == 0 && e.tool == pencil && e.brush == draft.Start {
		return u.Say("Drag from a head, or hold Shift, to curl its body.")
	}
	if len(problems) == 0 {
		return u.Say(allTools()[e.tool].help)
	}
	shown := problems[0]
	for _, problem := range problems {
		if problem.Cell == e.cursor {
			shown = problem
		}
	}
	return u.Count("{n} problem: {first}", "{n} problems: {first}", len(problems), u.Tell(shown.Says))
}
