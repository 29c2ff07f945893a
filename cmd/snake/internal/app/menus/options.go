package menus

import (
	"slices"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// gridsFor offers a mode's own size with smaller and larger ones of its shape.
func gridsFor(own sim.Size) (grids []sim.Size) {
	for _, quarters := range [...]int{2, 3, 4, 6, 8, 16} {
		grids = append(grids, sim.Size{W: own.W * quarters / 8 * 2, H: own.H * quarters / 8 * 2})
	}
	return grids
}

type options struct {
	screen.Base
	prefs *player.Preferences
	games *attempt.Games
	modes modePictures
}

// NewOptions picks a mode, and changes its rules.
func NewOptions(prefs *player.Preferences, games *attempt.Games) screen.Screen {
	return &options{prefs: prefs, games: games, modes: modePictures{}}
}

func (o *options) set(alter func(*choice.Choice)) {
	mode := o.prefs.Mode
	o.prefs.Change(func(s *settings.Settings) { alter(s.ChoiceFor(mode)) })
}

func (o *options) Widgets(u *screen.Canvas) (next screen.Next) {
	page := u.BeginLongPage(u.Say("Mode and rules"), ui.Reflow{Rows: 15, Actions: 1})
	last := u.CutLastRow(&page.Body, 2)
	plays := o.modeCards(u, ui.CutTop(&page.Body, page.Body.H-u.Either(4, 7)*(ui.Row+ui.Gap)))
	c := *o.prefs.ChoiceFor(o.prefs.Mode)
	rules := c.Rules()
	if c.Mode == sim.Rush {
		if step := u.Chooser(ui.CutTop(&page.Body, ui.Row), u.Say("Difficulty"), u.Say(words.Difficulty(rules.Difficulty))); step != 0 {
			picked := ui.Cycle(choice.Difficulties(), rules.Difficulty, step)
			o.set(func(c *choice.Choice) { c.Difficulty, c.Speed = picked, 0 })
		}
		u.Explain(u.Say("Harder is faster, with less time and quicker growth."))
		o.sizeRow(u, ui.CutTop(&page.Body, ui.Row), c)
		o.speedRow(u, ui.CutTop(&page.Body, ui.Row), rules)
		o.worldRow(u, ui.CutTop(&page.Body, ui.Row))
	} else {
		next = o.boardRows(u, &page.Body, c)
	}
	if c.Mode == sim.Classic || c.Mode == sim.Retro {
		if u.Button(ui.CutTop(&page.Body, ui.Row), u.Count("{n} twist", "{n} twists", c.Twists.Count())) {
			next = screen.Open(screen.Twists)
		}
		u.Explain(u.Say("Changes to the rules, in any mix."))
	}
	watches := u.Button(last.At(0), u.Say("Watch"))
	u.Explain(u.Say("See the autopilot play this mode."))
	if u.Primary(last.At(1), u.Say("Play {mode}", u.Say(words.Mode(c.Mode)))) || plays || watches {
		plan := o.prefs.Chosen(o.games)
		plan.Autopilot = watches
		next = screen.Open(screen.Game{Plan: plan})
	}
	if u.Button(page.Action(15*ui.Gap), u.Say("Reset")) {
		o.prefs.Board = nil
		o.prefs.Change(func(s *settings.Settings) { *s.WorldFor(c.Mode) = "" })
		o.set(func(c *choice.Choice) { *c = choice.Choice{Mode: c.Mode} })
	}
	u.Explain(u.Say("Put this mode back as it came."))
	return u.FinishPage(page, u.Say("Every set of options has a top ten of its own."), next)
}

func (o *options) modeCards(u *screen.Canvas, row quad.Rect) (pressed bool) {
	modes := sim.Modes()
	chosen := slices.Index(modes, o.prefs.Mode)
	cards := u.Cells(row, len(modes), len(modes))
	pressed = u.Cards(cards, &chosen)
	if mode := modes[chosen]; mode != o.prefs.Mode {
		o.prefs.Change(func(s *settings.Settings) { s.Mode = mode })
	}
	u.Explain(u.Say(words.ModeHelp(o.prefs.Mode)))
	for i, mode := range modes {
		card, ink := cards.At(i).Inset(ui.Gap*2/3), u.Theme.Text
		if i == chosen {
			ink = u.Theme.OnAccent
		}
		u.Label(ui.CutBottom(&card, ui.LineHeight+1), u.Say(words.Mode(mode)), ui.Body, ui.Middle, ink)
		card.H += ui.Gap / 2
		snapshot.Vignette(u, card, u.Theme.Roundness*0.7, o.modes.of(mode), o.prefs.WorldOf(nil, mode))
	}
	return pressed
}

func (o *options) boardRows(u *screen.Canvas, body *quad.Rect, c choice.Choice) screen.Next {
	rules, top, middle := c.Rules(), u.CutRow(body, 2), u.CutRow(body, 2)
	speed := top.At(1)
	if file := o.prefs.Board; file != nil {
		rules = file.Setup(c, 0).Rules
		speed = quad.R(top.Area.X, speed.Y, top.Area.W, speed.H)
	} else {
		o.sizeRow(u, top.At(0), c)
	}
	o.speedRow(u, speed, rules)
	if u.Chooser(middle.At(0), u.Say("Edges"), u.Say(words.Edges(rules.Edges))) != 0 {
		o.set(func(c *choice.Choice) { c.Edges = choice.OtherEdges(rules.Edges) })
	}
	u.Explain(u.Say("Leave by one side and come back by the other, or crash."))
	if step := u.Chooser(middle.At(1), u.Say("Food"), u.Number(rules.Food)); step != 0 {
		next := ui.Climb([]int{1, 2, 3, 5, 10}, rules.Food, step)
		o.set(func(c *choice.Choice) { c.Food = next })
	}
	u.Explain(u.Say("How many foods are out at once."))
	count := 2
	if c.Mode == sim.Retro { // which has a screen of its own, and so no world
		count = 1
	}
	row := u.CutRow(body, count)
	var next screen.Next
	if u.Button(row.At(0), describe.Board(&u.Writer, o.prefs.Board)) {
		next = screen.Open(screen.BoardPicker{Picked: func(file *level.File, _ string) { o.prefs.Board = file }})
	}
	u.Explain(u.Say("Play on an open field or on any level."))
	if c.Mode != sim.Retro {
		o.worldRow(u, row.At(1))
	}
	return next
}

func (o *options) worldRow(u *screen.Canvas, r quad.Rect) {
	mode := o.prefs.Mode
	now := o.prefs.WorldOf(nil, mode)
	if step := u.Chooser(r, u.Say("World"), u.Say(u.Look(now, sim.Classic).Name)); step != 0 {
		o.prefs.Change(func(s *settings.Settings) { *s.WorldFor(mode) = ui.Cycle(display.Worlds(), now, step) })
	}
	u.Explain(u.Say("The scenery and the music, unless a level has its own."))
}

func (o *options) sizeRow(u *screen.Canvas, r quad.Rect, c choice.Choice) {
	grid := c.Rules().Grid
	if step := u.Chooser(r, u.Say("Size"), u.Grid(grid)); step != 0 {
		next := ui.Cycle(gridsFor(c.Base().Grid), grid, step)
		o.set(func(c *choice.Choice) {
			c.Grid = next
			if c.Length >= next.Area() {
				c.Length = 0
			}
		})
	}
	u.Explain(u.Say("The board, in cells."))
}

func (o *options) speedRow(u *screen.Canvas, r quad.Rect, rules sim.Rules) {
	if step := u.Chooser(r, u.Say("Speed"), u.Number(int(rules.Speed))); step != 0 {
		next := ui.Climb(choice.Speeds(), rules.Speed, step)
		o.set(func(c *choice.Choice) { c.Speed = next })
	}
	u.Explain(u.Say("Cells a second."))
}
