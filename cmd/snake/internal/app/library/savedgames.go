package library

import (
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const gamesPerPage = 4

type savedGames struct {
	stillsPage
	list   func() []store.SavedGame
	paging paging
}

// NewSavedGames lets a player pick one of several games to continue.
func NewSavedGames(needs Needs) screen.Screen {
	return &savedGames{list: needs.Store.SavedGames, stillsPage: stillsPage{stills: newStills(needs)}, paging: paging{perPage: gamesPerPage}}
}

func (s *savedGames) Handle(c player.Command) (screen.Next, bool) {
	return screen.Stay(), s.paging.turn(c)
}

func (s *savedGames) Advance(time.Duration) (screen.Next, bool) {
	var runs [gamesPerPage]recording.Recording
	saved := s.list()
	from, to := s.paging.span(len(saved))
	for i, game := range saved[from:to] {
		runs[i] = game.Replay
	}
	return screen.Stay(), s.stills.want(runs[:]...)
}

func (s *savedGames) Widgets(u *screen.Canvas) (next screen.Next) {
	s.paging.holdFocus(s.Focus())
	page, saved := u.BeginLongPage(u.Say("Continue"), ui.Reflow{Rows: 17}), s.list()
	if len(saved) == 0 {
		invite(u, page.Body, u.Say("No games are waiting."), words.Text{})
	}
	pager := s.paging.cutPager(&page.Body, len(saved))
	from, to := s.paging.span(len(saved))
	for i, game := range saved[from:to] {
		next = next.Or(s.row(u, ui.Cell(page.Body, i, 1, max(3, min(len(saved), gamesPerPage))), game))
	}
	s.paging.pager(u, pager, len(saved), 2)
	return u.FinishPage(page, u.Say("A game is saved whenever you leave it."), next)
}

func (s *savedGames) row(u *screen.Canvas, r quad.Rect, game store.SavedGame) (next screen.Next) {
	end, setup := u.CutLast(&r, 15*ui.Gap, ui.Row), game.Replay.Setup()
	if u.Card(r) {
		next = screen.Replace(screen.SavedGame{Game: game})
	}
	u.Explain(describe.Rules(&u.Writer, setup))
	if game.Scoreless {
		u.Explain(u.Say("Of games with no score, only the newest is kept."))
	}
	r = r.Inset(ui.Gap * 2 / 3)
	s.stills.of(game.Replay).paintLeft(u, &r)
	if u.Narrow() {
		u.Caption(ui.CutTop(&r, r.H/2-ui.Gap/2), standing(u, game), ui.Start, u.Theme.Text)
	} else {
		r = lines(r, 2).Inset(-1)
		u.Label(cutLine(&r), standing(u, game), ui.Body, ui.Start, u.Theme.Text)
	}
	when := u.Date(game.Date)
	if final := s.stills.of(game.Replay); final.picture != nil && !final.Puzzle && !final.Versus {
		when = u.Say("{date}, after {time} of play", when, u.Clock(final.Time))
	}
	u.Caption(r, when, ui.Start, u.Theme.Muted)
	if u.Button(quad.Around(end.Centre(), end.W, ui.Row), u.Say("Give up")) {
		next = screen.Open(screen.SavedGame{Game: game, GiveUp: true})
	}
	u.Explain(u.Say("End this game. Its score still counts."))
	return next
}

// standing names a game, and says how far it has come.
func standing(u *screen.Canvas, game store.SavedGame) words.Text {
	setup := game.Replay.Setup()
	name, terms := describe.Game(&u.Writer, setup, game.Purpose), setup.Terms()
	switch {
	case terms.Puzzle:
		return u.Count("{game}, {n} move", "{game}, {n} moves", game.Replay.Moves(), name)
	case terms.Versus:
		return u.Say("{game}, round {round}", name, u.Number(terms.Round+1))
	default:
		return u.Say("{game}, score {score}", name, u.Number(game.Score))
	}
}
