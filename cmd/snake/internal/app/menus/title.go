// Package menus holds the title menu and the pages that it leads to.
package menus

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// restAfter is how long the title menu moves when it is left alone.
const restAfter = 12 * time.Second

type title struct {
	screen.Base
	prefs      *screen.Preferences
	controls   *screen.Controls
	backdrop   *screen.Backdrop
	games      *attempt.Games
	savedGames func() []store.SavedGame

	vignettes []*sim.Game
	offered   store.GameID
}

// NewTitle is the menu at the bottom of the stack.
func NewTitle(
	prefs *screen.Preferences, controls *screen.Controls, backdrop *screen.Backdrop,
	games *attempt.Games, savedGames func() []store.SavedGame,
) screen.Screen {
	t := &title{prefs: prefs, controls: controls, backdrop: backdrop, games: games, savedGames: savedGames}
	for _, mode := range sim.Modes() {
		t.vignettes = append(t.vignettes, modeVignette(mode))
	}
	return t
}

func (t *title) Advance(elapsed time.Duration) (screen.Next, bool) {
	moving := !t.controls.Unfocused && !t.prefs.ReducedMotion && t.controls.Idle <= restAfter
	if moving {
		t.backdrop.Advance(elapsed)
	}
	return screen.Stay(), moving
}

func (t *title) Paint(u *screen.Canvas) {
	t.Base.Paint(u)
	u.Painter.Logo(u.Pixels(quad.R(0, 4, ui.PageWidth, 80)), &t.backdrop.Effects)
}

func (t *title) Widgets(u *screen.Canvas) (next screen.Next) {
	const continuePlace = 1
	saved := t.savedGames()
	if len(saved) > 0 && saved[0].ID != t.offered {
		t.offered = saved[0].ID
		t.Focus().Set(continuePlace)
	}
	body := u.Panel(screen.TitlePanel(), ui.Wide)
	if t.modeCards(u, ui.CutTop(&body, 92)) {
		return screen.Open(screen.Game{Plan: t.chosenPlan()})
	}
	help := ui.CutTop(&body, ui.LineHeight+ui.Gap/2)
	next = t.playRow(u, ui.CutTop(&body, ui.Row+ui.Wide), saved).Or(t.places(u, body))
	u.Label(help, u.Help(u.Say(words.ModeHelp(t.prefs.Mode))), ui.Small, ui.Middle, u.Theme.Muted)
	return next
}

func (t *title) modeCards(u *screen.Canvas, row quad.Rect) (pressed bool) {
	modes := sim.Modes()
	chosen := slices.Index(modes, t.prefs.Mode)
	pressed = u.Cards(row, &chosen, len(modes))
	if mode := modes[chosen]; mode != t.prefs.Mode {
		t.prefs.Change(func(s *settings.Settings) { s.Mode = mode })
	}
	for i, mode := range modes {
		card, ink := ui.Column(row, i, len(modes)).Inset(ui.Gap*2/3), u.Theme.Text
		if i == chosen {
			ink = u.Theme.OnAccent
		}
		u.Label(ui.CutBottom(&card, ui.LineHeight+1), u.Say(words.Mode(mode)), ui.Body, ui.Middle, ink)
		card.H += ui.Gap / 2
		u.Vignette(card, u.Theme.Roundness*0.7, t.vignettes[i], t.prefs.WorldOf(nil, mode))
	}
	return pressed
}

func (t *title) playRow(u *screen.Canvas, row quad.Rect, saved []store.SavedGame) (next screen.Next) {
	options := ui.CutRight(&row, ui.Column(row, 0, 4).W)
	play := u.Primary
	if len(saved) > 0 {
		next, play = continueButton(u, ui.CutLeft(&row, (row.W-ui.Gap)/2), saved), u.Button
	}
	if play(row, u.Say("Play {mode}", u.Say(words.Mode(t.prefs.Mode)))) {
		next = screen.Open(screen.Game{Plan: t.chosenPlan()})
	}
	if u.Button(options, u.Say("Options")) {
		next = screen.Open(screen.Options)
	}
	u.Explain(u.Say("Size, speed, edges and world for this mode."))
	return next
}

func (t *title) places(u *screen.Canvas, body quad.Rect) screen.Next {
	const above, below = 5, 7
	top, count := ui.CutTop(&body, (body.H-ui.Gap)/2), 0
	button := func(label, help words.Phrase) bool {
		place := ui.Column(top, count, above)
		if count >= above {
			place = ui.Column(body, count-above, below)
		}
		pressed := u.Button(place, u.Say(label))
		u.Explain(u.Say(help))
		count++
		return pressed
	}
	switch {
	case button("Campaign", "Sixty-four levels in eight worlds."):
		return screen.Open(screen.Campaign)
	case button("Puzzles", "No clock, and every move can be undone."):
		return screen.Open(screen.Puzzles)
	case button("Twists", "Changes to the rules, in any mix."):
		return screen.Open(screen.Twists)
	case button("Daily", "Today's challenge, the same for everyone."):
		return screen.Open(screen.Daily)
	case button("Versus", "Up to four people, and rivals to race."):
		return screen.Open(screen.Versus)
	case button("Watch", "See the autopilot play this mode."):
		plan := t.chosenPlan()
		plan.Autopilot = true
		return screen.Open(screen.Game{Plan: plan})
	case button("Records", "The top tens, their replays and ghosts to race."):
		return screen.Open(screen.Records)
	case button("Replays", ""):
		return screen.Open(screen.Replays)
	case button("Awards", ""):
		return screen.Open(screen.Awards)
	case button("My levels", "Play, draw and share levels of your own."):
		return screen.Open(screen.OwnLevels)
	case button("Settings", "Theme, sound, keys and comfort."):
		return screen.Open(screen.Settings)
	// The first Escape only points at Quit, so that one too many closes nothing.
	case button("Quit", "Close the game.") || u.Take(ui.Cancel) && !u.FocusLast():
		return screen.Quit()
	}
	return screen.Stay()
}

func (t *title) chosenPlan() attempt.Plan {
	c := *t.prefs.ChoiceFor(t.prefs.Mode)
	if c.Mode == sim.Rush {
		return t.games.Free(c, nil)
	}
	return t.games.Free(c, t.prefs.Board)
}

// continueButton leads to the saved game, or to the list if there are several.
func continueButton(u *screen.Canvas, r quad.Rect, saved []store.SavedGame) screen.Next {
	pressed := u.Primary(r, u.Say("Continue"))
	if len(saved) > 1 {
		u.Explain(u.Count("{n} game waits for you.", "{n} games wait for you.", len(saved)))
	} else {
		u.Explain(savedGameName(u, saved[0]))
	}
	switch {
	case !pressed:
		return screen.Stay()
	case len(saved) > 1:
		return screen.Open(screen.SavedGames)
	}
	return screen.Open(screen.SavedGame{Game: saved[0]})
}

func savedGameName(u *screen.Canvas, g store.SavedGame) words.Text {
	return u.Say("{game}, score {score}, {date}", screen.SetupName(&u.Writer, &g.Replay.Setup, g.Purpose), u.Number(g.Score), u.Date(g.Date))
}
