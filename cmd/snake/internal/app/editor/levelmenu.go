package editor

import (
	"cmp"
	"math"
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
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
	name string
	size sim.Size
	keys level.Keys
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
	if m.size != d.Size() {
		d.Resize(m.size)
		m.editor.fitToDraft()
	}
}

func (m *levelMenu) Paint(u *screen.Canvas)           { m.editor.Paint(u) }
func (m *levelMenu) Title(w *words.Writer) words.Text { return m.editor.Title(w) }

func (*levelMenu) HoldsWork() bool { return true }

func (m *levelMenu) Advance(time.Duration) (screen.Next, bool) {
	m.editor.updateFiles()
	return screen.Stay(), m.search.follow(&m.keys)
}

func (m *levelMenu) Leave() {
	m.search.job.Cancel()
	m.apply()
}

func (m *levelMenu) Widgets(u *screen.Canvas) (next screen.Next) {
	page := u.BeginLongPage(u.Say("Level"), ui.Reflow{Rows: [...]int{9, 16, describe.NarrowChipRows() + 2, 9}[m.tab], Actions: 4})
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
	sideChooser(u, row(), u.Say("Width"), &m.size.W)
	sideChooser(u, row(), u.Say("Height"), &m.size.H)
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
	u.Explain(u.Say("The level grows or is cut at its right and bottom."))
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

// rules is the tab of the keys that decide how a level plays.
func (m *levelMenu) rules(u *screen.Canvas, body quad.Rect) {
	k, count := &m.keys, 0
	verdict := ui.CutBottom(&body, u.Either(1, 3)*ui.LineHeight)
	cell := func() quad.Rect { count++; return u.Cells(body, 12, 2).At(count - 1) }
	if u.Toggle(cell(), u.Say("Puzzle"), bool(k.Puzzle)) {
		k.Puzzle = !k.Puzzle
		if k.Puzzle {
			k.Win, k.Goal, k.Rivals = "", 0, 0
		}
	}
	u.Explain(u.Say("One move for each key press, with undo."))
	quest := (&level.File{Level: m.editor.draft.Level(), Keys: *k}).Quest()
	if step := u.Chooser(cell(), words.Text{}, u.Say(words.Quest(quest))); step != 0 {
		m.setQuest(ui.Cycle(sim.Quests(), quest, step))
	}
	u.Explain(u.Say("What wins the level."))
	ui.Counter(&u.UI, cell(), u.Say("Goal"), &k.Goal, level.MaxGoal, "None", 0, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 200, 300, 500)
	u.Explain(u.Say("Foods to eat, or moves to last. Any number can be typed."))
	ui.Counter(&u.UI, cell(), u.Say("Speed"), &k.Speed, sim.MaxSpeed, "Usual")
	edges := cmp.Or(k.Edges, sim.Wrap)
	if u.Chooser(cell(), u.Say("Edges"), u.Say(words.Edges(edges))) != 0 {
		k.Edges = choice.OtherEdges(edges)
	}
	ui.Counter(&u.UI, cell(), u.Say("Food"), &k.Food, sim.MaxFood, "Usual")
	u.Explain(u.Say("How many foods are out at once."))
	ui.Counter(&u.UI, cell(), u.Say("Rivals"), &k.Rivals, sim.MaxSnakes-1, "None")
	u.Explain(u.Say("Snakes that the computer steers."))
	strength := cmp.Or(k.Strength, sim.Medium)
	if step := u.Chooser(cell(), u.Say("Strength"), u.Say(words.Difficulty(strength))); step != 0 {
		k.Strength = ui.Cycle(choice.Difficulties(), strength, step)
	}
	ui.Counter(&u.UI, cell(), u.Say("Length"), &k.Length, level.MaxLength, "Usual")
	u.Explain(u.Say("Segments at the start."))
	ui.Counter(&u.UI, cell(), u.Say("Seed"), &k.Seed, math.MaxUint64, "Any")
	u.Explain(u.Say("With a seed, food appears in the same places every time."))
	ui.Counter(&u.UI, cell(), u.Say("Par"), &k.Par, level.MaxPar, "None")
	u.Explain(u.Say("The most moves that earn three stars."))
	if u.Button(cell(), u.Say("Set par")) {
		m.apply()
		m.search.begin(m.editor.draft)
	}
	u.Explain(u.Say("Ask the solver or the autopilot whether the level can be won."))
	u.Caption(verdict, u.Tell(m.search.verdict), ui.Middle, u.Theme.Text)
}

// setQuest adds a rival if the quest needs one. It leaves the key out if the level implies the quest.
func (m *levelMenu) setQuest(quest sim.Quest) {
	k := &m.keys
	k.Win = ""
	if (&level.File{Level: m.editor.draft.Level(), Keys: *k}).Quest() != quest {
		k.Win = quest
	}
	if quest == sim.Outlive || quest == sim.Outscore {
		k.Rivals = max(k.Rivals, 1)
	}
}
