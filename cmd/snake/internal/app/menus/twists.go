package menus

import (
	"math/rand/v2"
	"slices"
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// gallery shows every twist, and makes the mix of classic or retro.
type gallery struct {
	screen.Base
	prefs    *player.Preferences
	controls *player.Controls
	toasts   *feedback.Toasts
	games    *attempt.Games

	mode   sim.Mode
	twists []sim.Twists
	demo   demonstration
	tables map[sim.Twists]store.Table
	name   string // of the mix, as it is being typed
}

// NewTwists is the gallery, for retro if that is the chosen mode, and else for classic.
func NewTwists(prefs *player.Preferences, controls *player.Controls, toasts *feedback.Toasts, games *attempt.Games) screen.Screen {
	g := &gallery{
		prefs: prefs, controls: controls, toasts: toasts, games: games,
		mode: sim.Classic, twists: slices.Collect(sim.AllTwists().Each()), tables: map[sim.Twists]store.Table{},
	}
	if prefs.Mode == sim.Retro {
		g.mode = sim.Retro
	}
	g.demo.show(g.twists[0])
	g.name = prefs.Mixes.NameOf(g.mix())
	return g
}

func (g *gallery) mix() sim.Twists { return g.prefs.ChoiceFor(g.mode).Twists }

func (g *gallery) choose(mix sim.Twists) {
	g.prefs.Change(func(s *settings.Settings) { s.Mode, s.ChoiceFor(g.mode).Twists = g.mode, mix })
	g.name = g.prefs.Mixes.NameOf(mix)
}

func (g *gallery) Advance(elapsed time.Duration) (screen.Next, bool) {
	moving := !g.controls.Unfocused && !g.prefs.ReducedMotion && g.controls.Idle <= 2*restAfter
	if moving {
		g.demo.Advance(elapsed)
		g.demo.show(g.demo.twist)
	}
	return screen.Stay(), moving
}

func (g *gallery) Widgets(u *screen.Canvas) (next screen.Next) {
	page := u.BeginLongPage(u.Say("Twists"), ui.Reflow{Rows: describe.NarrowChipRows() + 10, Actions: 3})
	mixes := ui.CutBottom(&page.Body, u.RowHeight(3))
	shown := ui.CutBottom(&page.Body, u.Either(max(112, page.Body.H-4*(ui.Row+ui.Gap)-ui.LineHeight), ui.Rows(7)))
	g.chips(u, page.Body)
	g.demo.paint(u, u.CutFirst(&shown, min(shown.H*7/4, shown.W*0.45), ui.Rows(3)), g.prefs.WorldOf(nil, sim.Classic))
	g.describe(u, shown)
	g.mixRow(u, mixes)
	if u.Primary(page.Action(22*ui.Gap), u.Say("Play {mode}", u.Say(words.Mode(g.mode)))) {
		next = screen.Open(screen.Game{Plan: g.games.Free(*g.prefs.ChoiceFor(g.mode), g.prefs.Board)})
	}
	if u.Button(page.Action(15*ui.Gap), u.Say("Shuffle")) {
		g.choose(deal(g.twists, g.games.NewSeed()+sim.Seed(g.mix())))
	}
	u.Explain(u.Say("Deal a mix of two to four."))
	if u.Button(page.Action(13*ui.Gap), u.Say("Clear")) {
		g.choose(0)
	}
	return u.FinishPage(page, u.Say("Any mix can be played, and has a top ten of its own."), next)
}

func (g *gallery) chips(u *screen.Canvas, body quad.Rect) {
	mix, attended := describe.TwistChips(u, body, g.mix(), 6)
	if mix != g.mix() {
		g.choose(mix)
	}
	if attended != 0 {
		g.demo.show(attended)
	}
}

func (g *gallery) describe(u *screen.Canvas, r quad.Rect) {
	look := pieces.TwistRow(g.demo.twist)
	heading := ui.CutTop(&r, ui.LineHeight)
	if best, ok := g.best(g.demo.twist); ok {
		u.Label(ui.CutRight(&heading, heading.W/2), u.Say("Your best: {score}", u.Number(best)), ui.Small, ui.End, u.Theme.Muted)
	}
	u.Label(heading, u.Say(look.Name), ui.Body, ui.Start, u.Theme.Text)
	count := g.mix().Count()
	summary := u.Count("{n} twist in the mix.", "{n} twists in the mix.", count)
	if best, ok := g.best(g.mix()); ok {
		summary = u.Sentences(summary, u.Say("Your best: {score}", u.Number(best)))
	}
	u.Caption(ui.CutBottom(&r, u.Either(1, 2)*ui.LineHeight), summary, ui.Start, u.Theme.Text)
	u.Paragraph(r, u.Say(look.Help), ui.Start, u.Theme.Muted)
}

// best is the top score with some twists, and the other options as they are.
func (g *gallery) best(mix sim.Twists) (score int, ok bool) {
	if _, known := g.tables[mix]; !known {
		c := *g.prefs.ChoiceFor(g.mode)
		c.Twists = mix
		setup := sim.Setup{Rules: c.Rules()}
		if file := g.prefs.Board; file != nil {
			setup = file.Setup(c, 0)
		}
		g.tables[mix] = store.TableOf(grid.Setup(setup), store.Purpose{})
	}
	if records := g.games.Store.Records(g.tables[mix]); len(records) > 0 {
		return records[0].Score, true
	}
	return 0, false
}

func (g *gallery) mixRow(u *screen.Canvas, row quad.Rect) {
	mixes, mix, button := g.prefs.Mixes, g.mix(), u.CutLast(&row, 14*ui.Gap, ui.Row)
	cells := u.CutRow(&row, 2)
	kept, shown := mixes.NameOf(mix), u.Say("Kept mixes")
	if kept != "" {
		shown = words.Verbatim(kept)
	}
	if step := u.Chooser(cells.At(0), words.Text{}, shown); step != 0 {
		if all := mixes.Kept(); len(all) > 0 {
			g.choose(ui.Cycle(all, mix, step))
		}
	}
	u.Explain(u.Say("The mixes that you have kept by name."))
	u.Field(cells.At(1), u.Say("Name"), &g.name, settings.MaxName)
	name := settings.CleanName(g.name)
	if kept != "" && name == kept {
		if u.Button(button, u.Say("Forget")) {
			g.prefs.Change(func(s *settings.Settings) { s.Mixes.Forget(mix) })
		}
		return
	}
	pressed := u.Button(button, u.Say("Keep"))
	switch {
	case !pressed:
	case name == "" || mix == 0:
		g.toasts.ShowUntilNext(words.NewMessage("Choose some twists and type a name first."))
	case !mixes.Keep(name, mix):
		g.toasts.ShowUntilNext(words.NewMessage("There is no room for another mix. Forget one first."))
	default:
		g.prefs.Change(func(s *settings.Settings) { s.Mixes = mixes })
	}
}

// deal picks two to four twists. Peaceful is never one, since its games do not end.
func deal(twists []sim.Twists, seed sim.Seed) (mix sim.Twists) {
	dice := rand.New(rand.NewPCG(uint64(seed), 0))
	for count := 2 + dice.IntN(3); count > 0; {
		if twist := twists[dice.IntN(len(twists))]; !mix.Has(twist) && !twist.Traits().Forgiving {
			mix, count = mix|twist, count-1
		}
	}
	return mix
}

// demonstration is the autopilot playing one twist on a small board, over and over.
type demonstration struct {
	twist sim.Twists
	games sim.Seed
	screen.Demo
}

// show keeps to a twist. Each game begins a few bites in, so that even a still picture tells.
func (d *demonstration) show(twist sim.Twists) {
	const bitesIn, mostMovesIn, longest = 3, 90, 240
	if m := d.Match; m != nil && twist == d.twist && m.Game().Status() == sim.Playing && m.Game().Move() < longest {
		return
	}
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Edges, rules.Speed, rules.Twists = sim.Size{W: 16, H: 9}, sim.Walls, 5, twist
	d.twist, d.games = twist, d.games+1
	d.Start(sim.Setup{Rules: rules, Seed: d.games}, func(m *match.Match) {
		for i := 0; i < mostMovesIn && m.Game().Snake(0).Eaten() < bitesIn; i++ {
			m.Advance(m.Game().MoveTime())
		}
	})
}

func (d *demonstration) paint(u *screen.Canvas, r quad.Rect, world display.World) {
	moment := scene.Live(d.Match, &d.Effects)
	u.Painter.Wear(u.Look(world, sim.Classic))
	u.Painter.Demonstration(u.Pixels(r), &moment)
}
