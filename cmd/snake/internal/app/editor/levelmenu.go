package editor

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// levelMenu edits a level's keys, on tabs. It also offers the editor's commands, for a gamepad.
type levelMenu struct {
	screen.Base
	editor *editor
	tab    int
	search parSearch

	// These are applied on leaving, so that trying a smaller size cuts nothing, and Undo takes them back together.
	name  string
	size  sim.Size
	sides draft.Sides
	keys  level.Keys
}

func (e *editor) openMenu() screen.Next {
	m := &levelMenu{editor: e}
	m.read()
	return screen.Open(screen.Child{Screen: m})
}

func (m *levelMenu) read() {
	d := m.editor.draft
	m.name, m.size, m.keys = d.Name(), d.Size(), d.Keys()
}

func (m *levelMenu) apply() {
	d := m.editor.draft
	d.SetName(m.name)
	d.SetKeys(m.keys)
	if m.size != d.Size() || !slices.Contains(d.Brushes(), m.editor.brush.Family()) {
		d.Resize(m.size, m.sides)
		m.editor.fitToDraft()
	}
}

func (m *levelMenu) Paint(u *screen.Canvas)           { m.editor.Paint(u) }
func (m *levelMenu) Title(w *words.Writer) words.Text { return m.editor.Title(w) }

func (*levelMenu) HoldsWork() bool { return true }

func (m *levelMenu) Advance(time.Duration) (screen.Next, bool) {
	m.editor.updateFiles()
	solution, running := m.search.follow(&m.keys)
	if solution != nil { // so that its maker sees any shortcut
		return screen.Open(screen.Replay{Run: solution}), true
	}
	return screen.Stay(), running
}

func (m *levelMenu) Leave() {
	m.search.job.Cancel()
	m.apply()
}

func (m *levelMenu) Widgets(u *screen.Canvas) (next screen.Next) {
	page := u.BeginLongPage(u.Say("Level"), ui.Reflow{Rows: [...]int{11, 17, describe.NarrowChipRows() + 2, 9}[m.tab], Actions: 4})
	u.Tabs(u.Cells(page.Header, 4, 4), &m.tab, "About", "Rules", "Twists", "Tools")
	var note words.Text
	foot := u.CutLastRow(&page.Body, 4)
	switch m.tab {
	case 0:
		m.about(u, page.Body)
	case 1:
		m.rules(u, page.Body)
	case 2:
		var attended sim.Twists
		m.keys.Twists, attended = describe.TwistChips(u, page.Body, m.keys.Twists, 4)
		note = u.Say(pieces.TwistRow(attended).Help)
	default:
		next = m.tools(u, page.Body)
	}
	return u.FinishPage(page, note, next.Or(m.commandRow(u, foot)))
}

func (m *levelMenu) about(u *screen.Canvas, body quad.Rect) {
	row := func() quad.Rect { return ui.CutTop(&body, ui.Row) }
	u.Field(row(), u.Say("Name"), &m.name, level.MaxName)
	u.Field(row(), u.Say("Author"), &m.keys.Author, level.MaxName)
	u.Field(ui.CutTop(&body, u.RowHeight(2)), u.Say("Hint"), &m.keys.Hint, level.MaxHint)
	u.Explain(u.Say("Shown before the level starts."))
	across, down := u.CutRow(&body, 2), u.CutRow(&body, 2)
	sideChooser(u, across.At(0), u.Say("Width"), &m.size.W)
	edgeChooser(u, across.At(1), &m.sides.Left, "At the right", "At the left")
	sideChooser(u, down.At(0), u.Say("Height"), &m.size.H)
	edgeChooser(u, down.At(1), &m.sides.Top, "At the bottom", "At the top")
	name := u.Say("As the player likes")
	if m.keys.World != "" {
		name = u.Say(u.Look(m.keys.World, sim.Classic).Name)
	}
	if step := u.Chooser(row(), u.Say("World"), name); step != 0 {
		m.keys.World = ui.Cycle(append([]display.World{""}, display.Worlds()...), m.keys.World, step)
	}
}

// sideChooser edits a width or a height. It steps by 16 above 64 cells.
func sideChooser(u *screen.Canvas, r quad.Rect, label words.Text, cells *int) {
	step := u.Bounded(r, label, cells, sim.MinSide, sim.MaxSide)
	if *cells+step > 64 {
		step *= 16
	}
	if step != 0 {
		*cells = min(max(sim.MinSide, *cells+step), sim.MaxSide)
	}
}

func edgeChooser(u *screen.Canvas, r quad.Rect, other *bool, name, otherName words.Phrase) {
	if *other {
		name = otherName
	}
	step := u.Chooser(r, words.Text{}, u.Say(name))
	u.Explain(u.Say("Where the level grows or is cut."))
	*other = *other != (step != 0)
}

func (m *levelMenu) tools(u *screen.Canvas, body quad.Rect) screen.Next {
	e, tools := m.editor, allTools()
	row := func() quad.Rect { return ui.CutTop(&body, ui.Row) }
	if step := u.Chooser(row(), u.Say("Tool"), u.Say(tools[e.tool].name)); step != 0 {
		e.use(toolKind((int(e.tool) + step + len(tools)) % len(tools)))
	}
	e.nextMirror(u.Chooser(row(), u.Say("Mirror"), u.Say(mirrorName(e.draft.Mirror))))
	if u.Button(row(), u.Say("Turn the brush")) {
		e.brush = e.brush.Turned()
		return screen.Back()
	}
	u.Explain(u.Say("The next heading of an arrow, or set of keys and doors."))
	edits := u.CutRow(&body, 3)
	switch {
	case m.run(u, edits.At(0), "Cut", e.cut), m.run(u, edits.At(1), "Copy", e.copy):
	case m.run(u, edits.At(2), "Paste", e.paste), m.run(u, row(), "Copy the level as text", e.copyLevel):
	default:
		return screen.Stay()
	}
	return screen.Back()
}

// run draws a button for a command. It applies the menu's changes before the command runs.
func (m *levelMenu) run(u *screen.Canvas, r quad.Rect, label words.Phrase, command func()) bool {
	if !u.Button(r, u.Say(label)) {
		return false
	}
	m.apply()
	command()
	m.read()
	return true
}

func (m *levelMenu) commandRow(u *screen.Canvas, row ui.Cells) (next screen.Next) {
	e := m.editor
	if m.run(u, row.At(0), "Try it", func() { next.Open = e.test().Open }) || m.run(u, row.At(1), "Save", e.save) ||
		m.run(u, row.At(2), "Undo", e.undo) || m.run(u, row.At(3), "Redo", e.redo) {
		next.Close = screen.CloseScreen
	}
	return next
}
