package editor

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// commands are what the level menu may ask of the editor under it.
type commands struct {
	paint   func(*screen.Canvas)
	test    func() screen.Next
	save    func()
	tend    func()
	resized func()
}

// levelMenu edits a level's keys. It also offers the editor's commands, for a gamepad.
type levelMenu struct {
	screen.Base
	draft   *draft.Draft
	editor  commands
	name    string
	size    sim.Size // applied on leaving, so that trying a smaller one cuts nothing
	applied bool
}

func newLevelMenu(d *draft.Draft, editor commands) *levelMenu {
	return &levelMenu{draft: d, editor: editor, name: d.Name(), size: d.Size()}
}

func (m *levelMenu) Paint(u *screen.Canvas) { m.editor.paint(u) }

func (*levelMenu) Title(w *words.Writer) words.Text { return w.Say("Snake - Editor") }

func (m *levelMenu) Advance(time.Duration) (screen.Next, bool) {
	m.editor.tend()
	return screen.Stay(), false
}

func (m *levelMenu) Leave() { m.apply() }

func (m *levelMenu) apply() {
	if m.applied {
		return
	}
	m.applied = true
	if m.name != m.draft.Name() {
		m.draft.SetName(m.name)
	}
	if m.size != m.draft.Size() {
		m.draft.Resize(m.size)
		m.editor.resized()
	}
}

func (m *levelMenu) Widgets(u *screen.Canvas) screen.Next {
	d, page := m.draft, u.BeginPage(u.Say("Level"))
	row := func() quad.Rect { return ui.CutTop(&page.Body, ui.Row) }
	u.Field(row(), u.Say("Name"), &m.name, level.MaxName)
	sideChooser(u, row(), u.Say("Width"), &m.size.W)
	sideChooser(u, row(), u.Say("Height"), &m.size.H)
	if step := u.Chooser(row(), u.Say("Goal"), numberOr(u, d.Goal(), "None")); step != 0 {
		d.SetGoal(ui.Climb([]int{0, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100}, d.Goal(), step))
	}
	u.Explain(u.Say("How many foods win the level."))
	if step := u.Chooser(row(), u.Say("Speed"), numberOr(u, int(d.Speed()), "As the mode")); step != 0 {
		d.SetSpeed(ui.Climb(append([]sim.Speed{0}, choice.Speeds()...), d.Speed(), step))
	}
	if u.Chooser(row(), u.Say("Edges"), u.Say(words.Edges(d.Edges()))) != 0 {
		d.SetEdges(choice.OtherEdges(d.Edges()))
	}
	name := u.Say("As the player likes")
	if d.World() != "" {
		name = u.Say(u.Look(d.World(), sim.Classic).Name)
	}
	if step := u.Chooser(row(), u.Say("World"), name); step != 0 {
		d.SetWorld(ui.Cycle(append([]display.World{""}, display.Worlds()...), d.World(), step))
	}
	return u.FinishPage(page, words.Text{}, m.commandRow(u, ui.CutBottom(&page.Body, ui.Row)))
}

// commandRow closes the menu, and works on the level as the menu leaves it.
func (m *levelMenu) commandRow(u *screen.Canvas, row quad.Rect) screen.Next {
	pressed := func(column int, label words.Phrase) bool {
		if !u.Button(ui.Column(row, column, 4), u.Say(label)) {
			return false
		}
		m.apply()
		return true
	}
	switch {
	case pressed(0, "Try it"):
		return screen.Replace(m.editor.test().Open)
	case pressed(1, "Save"):
		m.editor.save()
	case pressed(2, "Undo"):
		m.draft.Undo()
	case pressed(3, "Redo"):
		m.draft.Redo()
	default:
		return screen.Stay()
	}
	return screen.Back()
}

// sideChooser steps by one, or by more where that would take all day.
func sideChooser(u *screen.Canvas, r quad.Rect, label words.Text, cells *int) {
	step := u.Chooser(r, label, u.Number(*cells))
	if *cells+step > 64 {
		step *= 16
	}
	*cells = min(max(sim.MinSide, *cells+step), sim.MaxSide)
	u.Explain(u.Say("The level grows or is cut at its right and bottom."))
}

func numberOr(u *screen.Canvas, n int, zero words.Phrase) words.Text {
	if n == 0 {
		return u.Say(zero)
	}
	return u.Number(n)
}
