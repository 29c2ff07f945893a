package app

import (
	"time"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// restAfter is how long the title menu moves when it is left alone.
const restAfter = 12 * time.Second

type titleMenu struct {
	menu
	vignettes []*sim.Game
	board     *level.File // picked in the options; nil for an open one
	offered   store.GameID
}

func titlePanel() quad.Rect { return quad.R(ui.Margin, 100, ui.PageWidth-2*ui.Margin, 268) }

func newTitle(a *App) *titleMenu {
	t := &titleMenu{menu: menu{App: a}, board: a.launch.Level}
	for _, mode := range sim.Modes() {
		t.vignettes = append(t.vignettes, modeVignette(mode))
	}
	return t
}

func (t *titleMenu) advance(elapsed time.Duration) bool {
	if t.unfocused || t.settings.ReducedMotion || t.now-t.lastInput > restAfter {
		return false
	}
	t.backdrop.advance(elapsed)
	return true
}

func (t *titleMenu) paint() {
	t.menu.paint()
	t.painter.Logo(t.ui.Pixels(quad.R(0, ui.Gap, ui.PageWidth, 84)), &t.backdrop.match.Effects)
}

func (t *titleMenu) widgets() {
	const continueButton = 1
	u := &t.ui
	saved := t.store.SavedGames()
	if len(saved) > 0 && saved[0].ID != t.offered {
		t.offered = saved[0].ID
		t.focus.Set(continueButton)
	}
	body := u.Panel(titlePanel(), ui.Wide)
	t.modeCards(ui.CutTop(&body, 92))
	help := ui.CutTop(&body, ui.LineHeight+ui.Gap/2)
	t.playRow(ui.CutTop(&body, ui.Row+ui.Wide), saved)
	t.places(body)
	u.Label(help, u.Help(modeHelp(t.settings.Mode)), ui.Small, ui.Middle, t.theme.Muted)
}

func (t *titleMenu) modeCards(row quad.Rect) {
	u, modes := &t.ui, sim.Modes()
	chosen := modeIndex(t.settings.Mode)
	pressed := u.Cards(row, &chosen, len(modes))
	if modes[chosen] != t.settings.Mode {
		t.change(func(s *settings.Settings) { s.Mode = modes[chosen] })
	}
	for i, mode := range modes {
		card, ink := ui.Column(row, i, len(modes)).Inset(ui.Gap*2/3), t.theme.Text
		if i == chosen {
			ink = t.theme.OnAccent
		}
		u.Label(ui.CutBottom(&card, ui.LineHeight+1), modeName(mode), ui.Body, ui.Middle, ink)
		card.H += ui.Gap / 2
		t.painter.Vignette(u.Pixels(card), t.theme.Roundness*0.7*u.Unit(), t.vignettes[i])
	}
	if pressed {
		t.start(t.chosenBout())
	}
}

func (t *titleMenu) playRow(row quad.Rect, saved []store.SavedGame) {
	u := &t.ui
	options := ui.CutRight(&row, ui.Column(row, 0, 4).W)
	play := u.Primary
	if len(saved) > 0 {
		if u.Primary(ui.CutLeft(&row, (row.W-ui.Gap)/2), "Continue") {
			t.continueGames(saved)
		}
		u.Explain(savedGameText(saved))
		play = u.Button
	}
	if play(row, u.Join("Play ", modeName(t.settings.Mode))) {
		t.start(t.chosenBout())
	}
	if u.Button(options, "Options") {
		t.push(&optionsMenu{menu: menu{App: t.App}, board: &t.board, picture: t.vignettes[modeIndex(t.settings.Mode)]})
	}
	u.Explain("Size, speed, edges and twists for this mode.")
}

func (t *titleMenu) places(body quad.Rect) {
	u := &t.ui
	rows := [...]quad.Rect{ui.CutTop(&body, (body.H-ui.Gap)/2), body}
	for i, place := range [...]struct {
		label, help string
		open        func()
	}{
		{"Campaign", "Thirty-two levels in four chapters, and your own.", t.openCampaign},
		{"Daily", "Today's challenge, the same for everyone.", t.startDaily},
		{"Versus", "Up to four people, and rivals to race.", t.openVersus},
		{"Watch", "See the autopilot play this mode.", t.watch},
		{"Records", "The top tens, their replays and ghosts to race.", t.openRecords},
		{"Editor", "Draw levels of your own.", t.openEditorMenu},
		{"Settings", "Theme, sound, keys and comfort.", t.openSettings},
		{"Quit", "Close the game.", t.quit},
	} {
		if u.Button(ui.Column(rows[i/4], i%4, 4), place.label) {
			place.open()
		}
		u.Explain(place.help)
	}
	// The first Escape only points at Quit, so that one too many closes nothing.
	if u.Take(ui.Cancel) && !u.FocusLast() {
		t.quit()
	}
}

func (a *App) quit() { a.quitting = true }

func (t *titleMenu) watch() {
	b := t.chosenBout()
	b.autopilot = true
	t.start(b)
}

func (t *titleMenu) chosenBout() bout {
	c := t.lastChoice()
	if c.Mode == sim.Rush {
		return t.freeBout(c, nil)
	}
	return t.freeBout(c, t.board)
}
