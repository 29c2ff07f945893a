package menus

import (
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim/arena"
)

type arenaPage struct {
	screen.Base
	prefs *player.Preferences
	games *attempt.Games
}

// NewArena sets a game of the arena up, and shows what the player has done there.
func NewArena(prefs *player.Preferences, games *attempt.Games) screen.Screen {
	return &arenaPage{prefs: prefs, games: games}
}

func (p *arenaPage) Paint(u *screen.Canvas) {
	u.Wear(u.Look(p.prefs.WorldOf(nil, arena.Mode), arena.Mode))
	p.Base.Paint(u)
}

func (p *arenaPage) Widgets(u *screen.Canvas) (next screen.Next) {
	page, chosen := u.BeginLongPage(u.Say("Arena"), ui.Reflow{Rows: 14}), p.prefs.Arena
	figures := ui.CutBottom(&page.Body, u.Either(1, 2.2)*(2*ui.LineHeight+ui.Gap))
	options := ui.CutBottom(&page.Body, 3*(u.RowHeight(2)+ui.Gap)-ui.Gap)
	plays := p.lead(u, page.Body)
	watches := p.options(u, options, &chosen)
	p.figures(u, figures)
	if chosen != p.prefs.Arena {
		p.prefs.Change(func(s *settings.Settings) { s.Arena = chosen })
	}
	if plays || watches {
		setup := arena.Usual(chosen.Round, chosen.Difficulty)
		setup.Bots = chosen.Bots
		plan := p.games.Arena(setup)
		plan.AtOnce, plan.Autopilot = true, watches
		next = screen.Open(screen.Game{Plan: plan})
	}
	return u.FinishPage(page, u.Say("Every set of options has a top ten of its own."), next)
}

func (p *arenaPage) lead(u *screen.Canvas, r quad.Rect) (pressed bool) {
	ink, pressed := u.Lead(r)
	u.Explain(u.Say("Point, or turn with Left and Right. A click or Space boosts."))
	r = r.Inset(ui.Gap)
	snapshot.Arena(u, u.CutFirst(&r, r.H*1.3, r.H*0.35), p.prefs.WorldOf(nil, arena.Mode))
	aim := u.Say(words.ArenaAim(p.prefs.Arena.Round))
	r = quad.Around(r.Centre(), r.W-ui.Wide, ui.Row+ui.Gap+float32(min(3, u.Lines(aim, r.W-ui.Wide)))*ui.LineHeight)
	u.Label(ui.CutTop(&r, ui.Row), u.Say("Play"), ui.Heading, ui.Middle, ink)
	u.Paragraph(r, aim, ui.Middle, ink)
	return pressed
}

func (p *arenaPage) options(u *screen.Canvas, r quad.Rect, chosen *settings.Arena) (watches bool) {
	cell := u.Cells(r, 6, 2).At
	step := u.Chooser(cell(0), words.Text{}, u.Say(words.ArenaRound(chosen.Round)))
	u.Explain(u.Say(words.ArenaAim(chosen.Round)))
	chosen.Round = ui.Cycle(arena.Rounds(), chosen.Round, step)

	step = u.Chooser(cell(1), u.Say("Difficulty"), u.Say(words.Difficulty(chosen.Difficulty)))
	u.Explain(u.Say("Harder rivals react sooner, and more of them hunt."))
	chosen.Difficulty = ui.Cycle(choice.Difficulties(), chosen.Difficulty, step)

	step = u.Chooser(cell(2), u.Say("Rivals"), u.Number(chosen.Bots))
	u.Explain(u.Say("The field grows with them. Awards need at least 100."))
	if step != 0 {
		chosen.Bots = ui.Climb([]int{10, 25, 50, 100, 200, 300, 400, 500}, chosen.Bots, step)
	}

	world := p.prefs.WorldOf(nil, arena.Mode)
	step = u.Chooser(cell(3), u.Say("World"), u.Say(u.Look(world, arena.Mode).Name))
	if step != 0 {
		chosen.World = ui.Cycle(display.Worlds(), world, step)
	}

	if u.Toggle(cell(4), u.Say("Toggle the boost"), chosen.ToggleBoost) {
		chosen.ToggleBoost = !chosen.ToggleBoost
	}
	u.Explain(u.Say("A press turns the boost on, and the next turns it off."))
	watches = u.Button(cell(5), u.Say("Watch"))
	u.Explain(u.Say("See the autopilot play this mode."))
	return watches
}

func (p *arenaPage) figures(u *screen.Canvas, row quad.Rect) {
	done := rewards.ArenaOf(p.games.Store)
	figures := [...]struct {
		name  words.Phrase
		value words.Text
	}{{"Games", u.Number(done.Games)}, {"Greatest mass", u.Number(done.PeakMass)}, {"Cut off", u.Number(done.Kills)}, {"Longest life", u.Clock(done.LongestLife)}}
	for i, f := range figures {
		cell := u.Cells(row, len(figures), len(figures)).At(i)
		u.Label(quad.R(cell.X, cell.Y+ui.Gap, cell.W, ui.LineHeight), f.value, ui.Body, ui.Middle, u.Theme.Text)
		u.Label(quad.R(cell.X, cell.Y+ui.Gap+ui.LineHeight, cell.W, ui.LineHeight), u.Say(f.name), ui.Small, ui.Middle, u.Theme.Muted)
	}
}
