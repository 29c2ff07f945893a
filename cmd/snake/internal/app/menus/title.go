// Package menus holds the title menu and the pages that it leads to.
package menus

import (
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/kit/snapshot"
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
	prefs    *player.Preferences
	controls *player.Controls
	backdrop *screen.Backdrop
	games    *attempt.Games

	modes   modePictures
	cards   cards
	offered store.GameID
}

// NewTitle is the menu at the bottom of the stack.
func NewTitle(prefs *player.Preferences, controls *player.Controls, backdrop *screen.Backdrop, games *attempt.Games) screen.Screen {
	return &title{prefs: prefs, controls: controls, backdrop: backdrop, games: games, modes: modePictures{}, cards: newCards(games)}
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
	u.Painter.Logo(u.Pixels(quad.R(0, u.Sheet().Y, ui.PageWidth, 80)), &t.backdrop.Effects)
}

func (t *title) Widgets(u *screen.Canvas) (next screen.Next) {
	body := u.Panel(u.TitlePanel(), ui.Wide)
	body.H += ui.Gap
	help, links := ui.CutBottom(&body, ui.LineHeight), ui.CutBottom(&body, ui.Row-ui.Gap).Shift(quad.V(0, ui.Gap/2))
	next = t.lead(u, ui.CutTop(&body, max(2*ui.Row+ui.Gap, body.H*0.34)))
	ui.CutTop(&body, 0)
	next = next.Or(t.cards.widgets(u, body)).Or(t.links(u, links))
	u.Label(help, u.Help(words.Text{}), ui.Small, ui.Middle, u.Theme.Muted)
	return next
}

// lead is the one next thing, and beside it the ways to another game.
func (t *title) lead(u *screen.Canvas, row quad.Rect) (next screen.Next) {
	side, saved := ui.CutRight(&row, row.W*0.31), t.games.Store.SavedGames()
	play, mode := u.Say("Play {mode}", u.Say(words.Mode(t.prefs.Mode))), t.prefs.Mode
	var pressed bool
	if len(saved) > 0 {
		next = t.continueRow(u, row, saved)
		pressed = u.Button(ui.Cell(side, 0, 1, 2), play)
	} else {
		ink, led := u.Lead(row)
		u.Explain(u.Say(words.ModeHelp(mode)))
		row = row.Inset(ui.Gap)
		snapshot.Vignette(u, ui.CutLeft(&row, row.H*1.7), u.Theme.Roundness*0.7, t.modes.of(mode), t.prefs.WorldOf(nil, mode))
		u.Label(row, play, ui.Heading, ui.Middle, ink)
		t.modeChooser(u, ui.Cell(side, 0, 1, 2))
		pressed = led
	}
	u.Explain(u.Say(words.ModeHelp(mode)))
	if pressed {
		next = screen.Open(screen.Game{Plan: t.prefs.Chosen(t.games)})
	}
	if u.Button(ui.Cell(side, 1, 1, 2), u.Say("Mode and rules")) {
		next = screen.Open(screen.Options)
	}
	u.Explain(u.Say("Four ways to play, each with its size, speed, edges and world."))
	return next
}

func (t *title) modeChooser(u *screen.Canvas, r quad.Rect) {
	mode := t.prefs.Mode
	if step := u.Chooser(r, words.Text{}, u.Say(words.Mode(mode))); step != 0 {
		t.prefs.Change(func(s *settings.Settings) { s.Mode = ui.Cycle(sim.Modes(), mode, step) })
	}
}

func (t *title) continueRow(u *screen.Canvas, row quad.Rect, saved []store.SavedGame) (next screen.Next) {
	newest, all := saved[0], ui.CutRight(&row, 14*ui.Gap)
	if newest.ID != t.offered {
		t.offered = newest.ID
		t.Focus().Set(0)
	}
	ink, pressed := u.Lead(row)
	u.Explain(describe.Rules(&u.Writer, newest.Replay.Setup()))
	if pressed {
		next = screen.Open(screen.SavedGame{Game: newest})
	}
	row = quad.Around(row.Centre(), row.W-ui.Wide, ui.Row+ui.LineHeight)
	u.Label(ui.CutTop(&row, ui.Row-ui.Gap/2), u.Say("Continue"), ui.Heading, ui.Middle, ink)
	name := describe.Game(&u.Writer, newest.Replay.Setup(), newest.Purpose)
	u.Label(row, u.Say("{game}, score {score}", name, u.Number(newest.Score)), ui.Small, ui.Middle, ink)
	if u.Button(all, u.Count("{n} saved", "{n} saved", len(saved))) {
		next = screen.Open(screen.SavedGames)
	}
	u.Explain(u.Say("Every game that waits to be continued."))
	return next
}

func (t *title) links(u *screen.Canvas, row quad.Rect) (next screen.Next) {
	links := [...]struct {
		label, help words.Phrase
		next        screen.Next
	}{
		{"Records", "The top tens, and their ghosts to race.", screen.Open(screen.Records)},
		{"Replays", "Games that you saved, to watch and to share.", screen.Open(screen.Replays)},
		{"Awards", "Achievements, the looks that they unlock, and your statistics.", screen.Open(screen.Awards)},
		{"My levels", "Play, draw and share levels of your own.", screen.Open(screen.OwnLevels)},
		{"Settings", "Theme, sound, keys and comfort.", screen.Open(screen.Settings)},
		{"Quit", "Close the game.", screen.Quit()},
	}
	var all float32
	for _, link := range links {
		all += u.Width(u.Say(link.label), ui.Small) + ui.Gap
	}
	stretch := (row.W - ui.Gap*float32(len(links)-1)) / all
	for _, link := range links {
		if label := u.Say(link.label); u.Link(ui.CutLeft(&row, (u.Width(label, ui.Small)+ui.Gap)*stretch), label) {
			next = link.next
		}
		u.Explain(u.Say(link.help))
	}
	// The first Escape only points at Quit, so that one too many closes nothing.
	if u.Take(ui.Cancel) && !u.FocusLast() {
		return screen.Quit()
	}
	return next
}
