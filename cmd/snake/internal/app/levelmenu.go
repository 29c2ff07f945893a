package app

import (
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// levelMenu edits a level's keys. It also holds the editor's commands, for a gamepad.
type levelMenu struct {
	menu
	editor *editor
	name   string
	size   sim.Size // applied on leaving, so that trying a smaller one cuts nothing
}

func newLevelMenu(e *editor) *levelMenu {
	return &levelMenu{menu: menu{App: e.App}, editor: e, name: e.draft.Name(), size: e.draft.Size()}
}

func (m *levelMenu) paint() { m.editor.paint() }

func (m *levelMenu) title() Title { return m.editor.title() }

func (m *levelMenu) leave() {
	d := m.editor.draft
	if m.name != d.Name() {
		d.SetName(m.name)
	}
	if m.size != d.Size() {
		d.Resize(m.size)
		m.editor.moveCursor(m.editor.cursor)
	}
}

func (m *levelMenu) widgets() {
	u, d := &m.ui, m.editor.draft
	page := u.BeginPage("Level")
	row := func() quad.Rect { return ui.CutTop(&page.Body, ui.Row) }
	u.Field(row(), "Name", &m.name, level.MaxName)
	m.side(row(), "Width", &m.size.W)
	m.side(row(), "Height", &m.size.H)
	if step := u.Chooser(row(), "Goal", m.numberOr(d.Goal(), "None")); step != 0 {
		d.SetGoal(climb([]int{0, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100}, d.Goal(), step))
	}
	u.Explain("How many foods win the level.")
	if step := u.Chooser(row(), "Speed", m.numberOr(int(d.Speed()), "As the mode")); step != 0 {
		d.SetSpeed(climb(append([]sim.Speed{0}, speeds()...), d.Speed(), step))
	}
	if u.Chooser(row(), "Edges", edgesName(d.Edges())) != 0 {
		d.SetEdges(otherEdges(d.Edges()))
	}
	commands := ui.CutBottom(&page.Body, ui.Row)
	for i, command := range [...]struct {
		label string
		run   func()
	}{
		{"Try it", m.editor.test},
		{"Save", func() { m.editor.save(m.App) }},
		{"Undo", func() { d.Undo() }},
		{"Redo", func() { d.Redo() }},
	} {
		if u.Button(ui.Column(commands, i, 4), command.label) {
			m.pop()
			command.run()
			return
		}
	}
	m.endPage(page, "")
}

// side steps by one, or by more where that would take all day.
func (m *levelMenu) side(r quad.Rect, label string, cells *int) {
	step := m.ui.Chooser(r, label, m.ui.Number(*cells))
	if *cells+step > 64 {
		step *= 16
	}
	*cells = min(max(sim.MinSide, *cells+step), sim.MaxSide)
	m.ui.Explain("The level grows or is cut at its right and bottom.")
}

func (m *levelMenu) numberOr(n int, zero string) string {
	if n == 0 {
		return zero
	}
	return m.ui.Number(n)
}
