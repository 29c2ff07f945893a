package app

import (
	"errors"
	"fmt"

	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/sim"
	"snake/sim/replay"
)

func savedGameText(saved []store.SavedGame) string {
	if len(saved) > 1 {
		return counted(len(saved), "game") + " wait for you."
	}
	return savedGameName(saved[0])
}

func savedGameName(g store.SavedGame) string {
	setup := &g.Replay.Setup
	return fmt.Sprintf("%s, score %d, %s", gameName(&setup.Rules, levelName(setup), g.Purpose), g.Score, dateText(g.Date))
}

func (a *App) continueGames(saved []store.SavedGame) {
	if len(saved) == 1 {
		a.resume(saved[0])
	} else {
		a.push(&savedGames{menu: menu{App: a}})
	}
}

// resume opens a saved game, paused.
func (a *App) resume(saved store.SavedGame) {
	recorder, err := replay.Resume(saved.Replay)
	if err == nil && recorder.Game().Status() != sim.Playing {
		err = errors.New("it has ended already")
	}
	if err != nil {
		a.store.SetGameAside(saved.ID)
		a.complain("That game cannot be continued", err)
		return
	}
	p := newPlay(a, a.pastBout(saved.Replay.Setup, saved.Purpose), recorder, saved.ID)
	p.phase = paused
	a.push(p)
}

// savedGames lets a player pick one of several games to continue.
type savedGames struct {
	menu
	page int
}

func (s *savedGames) widgets() {
	const rowsPerPage = 7
	u, saved := &s.ui, s.store.SavedGames()
	page := u.BeginPage("Continue")
	pages := max(1, (len(saved)+rowsPerPage-1)/rowsPerPage)
	s.page = min(s.page, pages-1)
	for _, game := range saved[s.page*rowsPerPage : min(len(saved), (s.page+1)*rowsPerPage)] {
		row := ui.CutTop(&page.Body, ui.Row)
		end := ui.CutRight(&row, 15*ui.Gap)
		if u.Button(row, savedGameName(game)) {
			s.pop()
			s.resume(game)
			return
		}
		u.Explain(rulesText(&game.Replay.Setup.Rules))
		if u.Button(end, "Give up") {
			s.giveUp(game)
		}
		u.Explain("End this game. Its score still counts.")
	}
	if pages > 1 {
		step := u.Chooser(ui.CutBottom(&page.Body, ui.Row), "", fmt.Sprintf("Page %d of %d", s.page+1, pages))
		s.page = (s.page + step + pages) % pages
	}
	s.endPage(page, "A game is saved whenever you leave it.")
}

func (s *savedGames) giveUp(saved store.SavedGame) {
	if final, err := saved.Replay.Verify(); err == nil && final.Seats() == 1 {
		s.store.AddRecord(saved.Purpose, s.settings.Name, saved.Date, saved.Replay, final)
	}
	s.store.DropGame(saved.ID)
}
