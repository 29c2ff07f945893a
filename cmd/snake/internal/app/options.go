package app

import (
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

func speeds() []sim.Speed { return []sim.Speed{2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30} }

func difficulties() []sim.Difficulty { return []sim.Difficulty{sim.Easy, sim.Medium, sim.Hard} }

func otherEdges(edges sim.Edges) sim.Edges { return cycle([]sim.Edges{sim.Wrap, sim.Walls}, edges, 1) }

// gridsFor offers a mode's own size with smaller and larger ones of its shape.
func gridsFor(own sim.Size) (grids []sim.Size) {
	for _, quarters := range [...]int{2, 3, 4, 6, 8, 16} {
		grids = append(grids, sim.Size{W: own.W * quarters / 8 * 2, H: own.H * quarters / 8 * 2})
	}
	return grids
}

// optionsMenu changes the mode that is chosen on the title menu.
type optionsMenu struct {
	menu
	board   **level.File
	picture *sim.Game
}

func (o *optionsMenu) set(alter func(*choice.Choice)) {
	index := modeIndex(o.settings.Mode)
	o.change(func(s *settings.Settings) { alter(&s.Choices[index]) })
}

func (o *optionsMenu) widgets() {
	u, c := &o.ui, o.lastChoice()
	page := u.BeginPage(u.Join(modeName(c.Mode), " options"))
	rules := c.Rules()
	if c.Mode == sim.Rush {
		if step := u.Chooser(ui.CutTop(&page.Body, ui.Row), "Difficulty", capitalised(rules.Difficulty)); step != 0 {
			next := cycle(difficulties(), rules.Difficulty, step)
			o.set(func(c *choice.Choice) { c.Difficulty, c.Speed = next, 0 })
		}
		u.Explain("Harder is faster, with less time and quicker growth.")
		o.sizeRow(ui.CutTop(&page.Body, ui.Row), c)
		o.speedRow(ui.CutTop(&page.Body, ui.Row), rules)
	} else {
		o.boardRows(&page.Body, c)
	}
	if c.Mode == sim.Classic || c.Mode == sim.Retro {
		o.twists(page.Body, c.Twists)
	} else {
		o.painter.Vignette(u.Pixels(page.Body), o.theme.Roundness*u.Unit(), o.picture)
	}
	if u.Button(ui.CutRight(&page.Header, 15*ui.Gap), "Reset") {
		*o.board = nil
		o.set(func(c *choice.Choice) { *c = choice.Choice{Mode: c.Mode} })
	}
	u.Explain("Put this mode back as it came.")
	o.endPage(page, "Every set of options has a top ten of its own.")
}

func (o *optionsMenu) boardRows(body *quad.Rect, c choice.Choice) {
	u, rules := &o.ui, c.Rules()
	if file := *o.board; file != nil {
		rules = file.Setup(c, 0).Rules
	} else {
		o.sizeRow(ui.CutTop(body, ui.Row), c)
	}
	o.speedRow(ui.CutTop(body, ui.Row), rules)
	if u.Chooser(ui.CutTop(body, ui.Row), "Edges", edgesName(rules.Edges)) != 0 {
		o.set(func(c *choice.Choice) { c.Edges = otherEdges(rules.Edges) })
	}
	u.Explain("Leave by one side and come back by the other, or crash.")
	if step := u.Chooser(ui.CutTop(body, ui.Row), "Food", u.Number(rules.Food)); step != 0 {
		next := climb([]int{1, 2, 3, 5, 10}, rules.Food, step)
		o.set(func(c *choice.Choice) { c.Food = next })
	}
	u.Explain("How many foods are out at once.")
	o.boardButton(ui.CutTop(body, ui.Row), *o.board, func(file *level.File, _ string) { *o.board = file })
}

func (o *optionsMenu) sizeRow(r quad.Rect, c choice.Choice) {
	grid := c.Rules().Grid
	if step := o.ui.Chooser(r, "Size", grid.String()); step != 0 {
		next := cycle(gridsFor(c.Base().Grid), grid, step)
		o.set(func(c *choice.Choice) {
			if c.Grid = next; c.Length >= next.Area() {
				c.Length = 0
			}
		})
	}
	o.ui.Explain("The board, in cells.")
}

func (o *optionsMenu) speedRow(r quad.Rect, rules sim.Rules) {
	if step := o.ui.Chooser(r, "Speed", o.ui.Number(int(rules.Speed))); step != 0 {
		next := climb(speeds(), rules.Speed, step)
		o.set(func(c *choice.Choice) { c.Speed = next })
	}
	o.ui.Explain("Cells a second.")
}

func (o *optionsMenu) twists(body quad.Rect, chosen sim.Twists) {
	u := &o.ui
	ui.CutTop(&body, 0)
	u.Label(ui.CutTop(&body, ui.Row-ui.Gap), "Twists, in any mix", ui.Body, ui.Start, o.theme.Text)
	var row quad.Rect
	for i, twist := 0, sim.BonusTwist; twist != 0; i, twist = i+1, twist<<1 {
		if i%4 == 0 {
			row = ui.CutTop(&body, ui.Row)
		}
		if u.Toggle(ui.Column(row, i%4, 4), capitalised(twist.String()), chosen.Has(twist)) {
			o.set(func(c *choice.Choice) { c.Twists = c.Twists&^twist | ^chosen&twist })
		}
		u.Explain(twistHelp(twist))
	}
}
