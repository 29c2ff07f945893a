package library

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
)

func savedGameName(u *screen.Canvas, g store.SavedGame) words.Text {
	return u.Say("{game}, score {score}, {date}", screen.SetupName(&u.Writer, &g.Replay.Setup, g.Purpose), u.Number(g.Score), u.Date(g.Date))
}

type savedGames struct {
	screen.Base
	list func() []store.SavedGame
	page int
}

// NewSavedGames lets a player pick one of several games to continue.
func NewSavedGames(needs Needs) screen.Screen {
	return &savedGames{list: needs.Store.SavedGames}
}

func (s *savedGames) Widgets(u *screen.Canvas) screen.Next {
	const rowsPerPage = 7
	saved := s.list()
	page := u.BeginPage(u.Say("Continue"))
	s.page = min(s.page, max(0, len(saved)-1)/rowsPerPage)
	for _, game := range saved[s.page*rowsPerPage : min(len(saved), (s.page+1)*rowsPerPage)] {
		row := ui.CutTop(&page.Body, ui.Row)
		end := ui.CutRight(&row, 15*ui.Gap)
		if u.Button(row, savedGameName(u, game)) {
			return screen.Replace(screen.SavedGame{Game: game})
		}
		u.Explain(screen.RulesList(&u.Writer, &game.Replay.Setup.Rules))
		if u.Button(end, u.Say("Give up")) {
			return screen.Open(screen.SavedGame{Game: game, GiveUp: true})
		}
		u.Explain(u.Say("End this game. Its score still counts."))
	}
	u.Pager(ui.CutBottom(&page.Body, ui.Row), &s.page, len(saved), rowsPerPage)
	return u.FinishPage(page, u.Say("A game is saved whenever you leave it."), screen.Stay())
}
