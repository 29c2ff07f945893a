package result

import (
	"cmp"

	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/kit/trophy"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

const (
	cardHeight = 2*ui.LineHeight + ui.Gap
	mostCards  = 3
)

// unlock is something that a game has opened: a stage, or else an achievement.
type unlock struct {
	stage       *campaign.Stage
	achievement rewards.Achievement
}

func unlocksOf(a *attempt.Attempt) (all []unlock) {
	if next := a.Result.NextStage; next != nil && a.Result.StarsBefore == 0 {
		all = append(all, unlock{stage: next})
	}
	for _, earned := range a.Result.Unlocked {
		all = append(all, unlock{achievement: earned})
	}
	return all
}

func (r *result) cards(u *screen.Canvas, room quad.Rect) {
	for i, opened := range r.unlocks[:min(mostCards, len(r.unlocks))] {
		card, toGo := ui.CutTop(&room, cardHeight), 1-r.ceremony.arrived(i)
		if toGo == 1 {
			return
		}
		card = card.Shift(quad.V(-toGo*toGo*card.W*1.5, 0))
		if opened.stage == nil {
			r.wearButton(u, ui.CutRight(&card, 10*ui.Gap), opened.achievement.Prize)
		}
		card = u.Panel(card, ui.Gap*2/3)
		picture := ui.CutLeft(&card, min(9*ui.Gap, card.W/5))
		kind, name := opened.picture(u, picture.Shift(quad.V(2, 0)))
		if more := len(r.unlocks) - mostCards; i == mostCards-1 && more > 0 {
			kind = u.Count("And {n} more", "And {n} more", more)
		}
		u.Label(quad.R(card.X+2, card.Y, card.W-ui.Gap, card.H/2), name, ui.Body, ui.Start, u.Theme.Text)
		u.Label(quad.R(card.X+2, card.Y+card.H/2, card.W-ui.Gap, card.H/2), kind, ui.Small, ui.Start, u.Theme.Muted)
	}
}

func (r *result) wearButton(u *screen.Canvas, place quad.Rect, prize rewards.Prize) {
	label := u.Say("Wear")
	if outfit := r.Preferences.Outfit; prize.Over(outfit) == outfit {
		label = u.Say("Worn")
	}
	if u.Button(place, label) {
		r.Preferences.Change(func(s *settings.Settings) { s.Outfit = prize.Over(s.Outfit) })
	}
}

func (o *unlock) picture(u *screen.Canvas, r quad.Rect) (kind, name words.Text) {
	s := o.stage
	if s == nil {
		trophy.Prize(u, r, o.achievement.Prize)
		return trophy.PrizeName(u, o.achievement.Prize), u.Say(o.achievement.Name)
	}
	snapshot.Thumbnail(u, r, s.File.Level, cmp.Or(s.File.Edges, sim.Wrap), s.World())
	if (s.Number-1)%s.Series.PerChapter() == 0 {
		return u.Say("A new chapter"), u.Say(s.Series.Chapters()[s.Chapter()].Name)
	}
	return u.Say("Up next"), u.BuiltIn(s.File.Level.Name)
}
