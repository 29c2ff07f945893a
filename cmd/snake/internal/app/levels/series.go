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

// stagesAhead is how many unfinished stages are open, so that one hard level does not bar the way.
const stagesAhead = 3

// seriesPage shows the campaign or the puzzles, a chapter at a time.
type seriesPage struct {
	screen.Base
	store    *store.Store
	series   campaign.Series
	chapters []campaign.Chapter
	stages   []campaign.Stage
	chapter  int
}

// NewSeries opens at the first stage that has not been won.
func NewSeries(series campaign.Series, kept *store.Store) screen.Screen {
	s := &seriesPage{store: kept, series: series, chapters: series.Chapters(), stages: series.Stages()}
	if next := slices.IndexFunc(s.stages, func(stage campaign.Stage) bool { return kept.Stars(store.LevelID(stage.ID)) == 0 }); next >= 0 {
		s.chapter = next / series.PerChapter()
		s.Focus().Set(1 + next%series.PerChapter())
	}
	return s
}

func (s *seriesPage) shown() []campaign.Stage {
	return s.stages[s.chapter*s.series.PerChapter():][:s.series.PerChapter()]
}

// Paint shows each chapter in its own world.
func (s *seriesPage) Paint(u *screen.Canvas) {
	u.Wear(u.Look(s.shown()[0].World(), sim.Classic))
	s.Base.Paint(u)
}

func (s *seriesPage) Widgets(u *screen.Canvas) (next screen.Next) {
	heading := u.Say("Campaign")
	if s.series == campaign.Puzzles {
		heading = u.Say("Puzzles")
	}
	page, chapter, stages := u.BeginPage(heading), s.chapters[s.chapter], s.shown()
	done, stars := 0, 0
	for _, stage := range s.stages {
		won := s.store.Stars(store.LevelID(stage.ID))
		done, stars = done+min(1, won), stars+won
	}
	u.Label(page.Header.Shift(quad.V(-ui.Gap, 0)), u.Count("{n} star", "{n} stars", stars), ui.Body, ui.End, u.Theme.Muted)
	name := u.Say("Chapter {number}: {name}", u.Number(s.chapter+1), u.Say(chapter.Name))
	s.chapter = (s.chapter + u.Chooser(ui.CutTop(&page.Body, ui.Row), words.Text{}, name) + len(s.chapters)) % len(s.chapters)
	for i := range stages {
		stage := &stages[i]
		picture, foot, pressed := stageTile(u, stage).card(u, place(page.Body, i, len(stages)), ui.Wide+2)
		if stage.Number > done+stagesAhead {
			u.Batch.Fill(u.Pixels(picture), u.Theme.Button.Fade(0.6))
			u.Icon(foot.Centre(), ui.LockIcon, u.Theme.Muted)
			u.Explain(u.Say("Finish earlier levels to open this one."))
			continue
		}
		u.Stars(foot, s.store.Stars(store.LevelID(stage.ID)), u.Theme.Muted)
		if pressed {
			next = screen.Open(screen.Game{Plan: attempt.Stage(*stage)})
		}
	}
	return u.FinishPage(page, u.Say(chapter.Idea), next)
}
