package editor

import (
	"cmp"
	"math"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// rules is the tab of the keys that decide how a level plays.
func (m *levelMenu) rules(u *screen.Canvas, body quad.Rect) {
	k, count := &m.keys, 0
	verdict := ui.CutBottom(&body, u.Either(1, 3)*ui.LineHeight)
	cell := func() quad.Rect { count++; return u.Cells(body, 13, 2).At(count - 1) }
	m.kindToggles(u, cell(), cell())
	if !k.Gravity {
		m.flatRules(u, cell)
	}
	ui.Counter(&u.UI, cell(), u.Say("Par"), &k.Par, level.MaxPar, "None")
	u.Explain(u.Say("The most moves that earn three stars."))
	if u.Button(cell(), u.Say("Set par")) {
		m.apply()
		m.search.begin(m.editor.draft)
	}
	u.Explain(u.Say("Ask the solver or the autopilot whether the level can be won."))
	u.Caption(verdict, u.Tell(m.search.verdict), ui.Middle, u.Theme.Text)
}

// flatRules are the keys that mean nothing under gravity.
func (m *levelMenu) flatRules(u *screen.Canvas, cell func() quad.Rect) {
	k := &m.keys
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
}

// kindToggles clear the keys that the chosen kind of level cannot have.
func (m *levelMenu) kindToggles(u *screen.Canvas, puzzle, falling quad.Rect) {
	k, was := &m.keys, m.keys.Puzzle
	if u.Toggle(puzzle, u.Say("Puzzle"), bool(k.Puzzle)) {
		k.Puzzle, k.Gravity = !k.Puzzle, false
	}
	u.Explain(u.Say("One move for each key press, with undo."))
	if u.Toggle(falling, u.Say("Gravity"), bool(k.Gravity)) {
		k.Puzzle, k.Gravity, k.Twists = true, !k.Gravity, 0
	}
	u.Explain(u.Say("A puzzle that is seen from the side, in which things fall."))
	if k.Puzzle && !was {
		k.Win, k.Goal, k.Rivals = "", 0, 0
	}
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
