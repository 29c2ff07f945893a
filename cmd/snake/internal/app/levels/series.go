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
	chapter  int
	progress campaign.Progress
	stale    bool // another screen has been on top, and may have earned stars
}

// NewSeries opens at the first stage that has not been won: on the campaign's map, or on a page of puzzles.
func NewSeries(series campaign.Series, kept *store.Store) screen.Screen {
	if series == campaign.Levels {
		return newJourney(kept)
	}
	s := &seriesPage{store: kept, series: series, chapters: series.Chapters(), stages: series.Stages(), stale: true}
	if next := slices.IndexFunc(s.stages, func(stage campaign.Stage) bool { return kept.Stars(store.LevelID(stage.ID)) == 0 }); next >= 0 {
		s.chapter = next / series.PerChapter()
		s.Focus().Set(1 + next%series.PerChapter())
	}
	return s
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
	page, chapter, stages := u.BeginLongPage(u.Say("Puzzles"), ui.Reflow{Rows: 18, Actions: 1}), s.chapters[s.chapter], s.shown()
	_, stars := s.progress.Totals()
	u.Label(page.Header.Shift(quad.V(u.Either(-ui.Gap, 0), 0)), u.Count("{n} star", "{n} stars", stars), ui.Body, ui.End, u.Theme.Muted)
	name := u.Say("Chapter {number}: {name}", u.Number(s.chapter+1), u.Say(chapter.Name))
	s.chapter = (s.chapter + u.Chooser(ui.CutTop(&page.Body, ui.Row), words.Text{}, name) + len(s.chapters)) % len(s.chapters)
	for i := range stages {
		stage := &stages[i]
		picture, foot, pressed := stageTile(u, stage).card(u, place(u, page.Body, i, len(stages)), ui.Wide+2)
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
