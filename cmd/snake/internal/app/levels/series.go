package levels

import (
	"slices"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// seriesPage shows the puzzles, a chapter at a time.
type seriesPage struct {
	screen.Base
	store    *store.Store
	series   campaign.Series
	chapters []campaign.Chapter
	stages   []campaign.Stage
	tiles    []tile
	chapter  int
	progress campaign.Progress
	stale    bool // another screen has been on top, and may have earned stars
}

// NewSeries opens at the first stage that has not been won: on the campaign's map, or on a page of puzzles.
func NewSeries(series campaign.Series, kept *store.Store) screen.Screen {
	if series == campaign.Levels {
		return newJourney(kept)
	}
	const firstTile = 2 // in the order of focus
	s := &seriesPage{store: kept}
	s.Focus().Set(firstTile + s.show(series))
	return s
}

// show turns to the chapter of a series' first stage that is not won, and returns that stage's place in it.
func (s *seriesPage) show(series campaign.Series) (place int) {
	s.series, s.chapters, s.stages, s.progress = series, series.Chapters(), series.Stages(), progressOf(series, s.store)
	s.tiles = s.tiles[:0]
	for i := range s.stages {
		s.tiles = append(s.tiles, tileOf(s.stages[i].File, s.stages[i].World()))
	}
	next := s.progress.Next() - 1
	s.chapter = next / series.PerChapter()
	return next % series.PerChapter()
}

func (s *seriesPage) tabs(u *screen.Canvas, cells ui.Cells) {
	both := [...]campaign.Series{campaign.Puzzles, campaign.Gravity}
	chosen := slices.Index(both[:], s.series)
	u.Tabs(cells, &chosen, "From above", "Gravity")
	if both[chosen] != s.series {
		s.show(both[chosen])
	}
}

func progressOf(series campaign.Series, kept *store.Store) campaign.Progress {
	return series.Progress(func(id campaign.ID) int { return kept.Stars(store.LevelID(id)) })
}

func (s *seriesPage) Suspend() { s.stale = true }

func (s *seriesPage) shown() []campaign.Stage {
	return s.stages[s.chapter*s.series.PerChapter():][:s.series.PerChapter()]
}

// Paint shows each chapter in its own world.
func (s *seriesPage) Paint(u *screen.Canvas) {
	u.Wear(u.Look(s.shown()[0].World(), sim.Classic))
	s.Base.Paint(u)
}

func (s *seriesPage) Widgets(u *screen.Canvas) (next screen.Next) {
	if s.stale {
		s.progress, s.stale = progressOf(s.series, s.store), false
	}
	page := u.BeginLongPage(u.Say("Puzzles"), ui.Reflow{Rows: 20, Actions: 1})
	row := ui.CutTop(&page.Body, u.RowHeight(3))
	s.tabs(u, u.Cells(u.CutFirst(&row, row.W*0.46, ui.Rows(2)), 2, 2))
	chapter, stages := s.chapters[s.chapter], s.shown()
	_, stars := s.progress.Totals()
	u.Label(page.Header.Shift(quad.V(u.Either(-ui.Gap, 0), 0)), u.Count("{n} star", "{n} stars", stars), ui.Body, ui.End, u.Theme.Muted)
	name := u.Say("Chapter {number}: {name}", u.Number(s.chapter+1), u.Say(chapter.Name))
	s.chapter = (s.chapter + u.Chooser(row, words.Text{}, name) + len(s.chapters)) % len(s.chapters)
	for i := range stages {
		stage := &stages[i]
		picture, foot, pressed := s.tiles[stage.Number-1].builtIn(u).card(u, place(u, page.Body, i, len(stages)), ui.Wide+2)
		if !s.progress.Open(stage.Number) {
			u.Batch.Fill(u.Pixels(picture), u.Theme.Button.Fade(0.6))
			u.Icon(foot.Centre(), ui.LockIcon, u.Theme.Muted)
			u.Explain(u.Say("Finish earlier levels to open this one."))
			continue
		}
		u.Stars(foot, s.progress.Stars(stage.Number), u.Theme.Muted)
		if pressed {
			next = screen.Open(screen.Game{Plan: attempt.Stage(*stage)})
		}
	}
	return u.FinishPage(page, u.Say(chapter.Idea), next)
}
