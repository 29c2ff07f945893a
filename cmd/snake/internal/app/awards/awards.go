// Package awards holds the pages of what a player has earned: achievements, the looks
// that they unlock, and statistics.
package awards

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/kit/trophy"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const (
	achievementsTab = iota
	statisticsTab
)

type page struct {
	screen.Base
	store *store.Store
	tab   int

	lifetime     rewards.Lifetime
	achievements achievements
}

// New opens at the achievements that are nearest.
func New(kept *store.Store, prefs *player.Preferences) screen.Screen {
	p := &page{store: kept, achievements: achievements{store: kept, prefs: prefs}}
	p.gather()
	return p
}

func (p *page) gather() {
	p.lifetime = rewards.LifetimeOf(p.store)
	p.achievements.gather()
}

func (p *page) Advance(time.Duration) (screen.Next, bool) {
	if !p.lifetime.Current(p.store) { // the records have been counted meanwhile
		p.gather()
	}
	return screen.Stay(), false
}

func (p *page) Widgets(u *screen.Canvas) screen.Next {
	sheet, note := u.BeginLongPage(u.Say("Awards"), ui.Reflow{Rows: 19, Actions: 1}), words.Text{}
	earned, all := rewards.Count(p.store)
	total := sheet.Action(min(sheet.Header.W, 250))
	u.Progress(thinned(ui.CutRight(&total, 110), 14), float32(earned)/float32(all))
	u.Label(total, u.Say("{earned} of {all}", u.Number(earned), u.Number(all)), ui.Body, ui.End, u.Theme.Muted)
	u.Tabs(u.CutRow(&sheet.Body, 2), &p.tab, "Achievements", "Statistics")
	switch p.tab {
	case achievementsTab:
		note = p.achievements.show(u, sheet.Body)
	case statisticsTab:
		note = showStatistics(u, sheet.Body, &p.lifetime)
	}
	return u.FinishPage(sheet, note, screen.Stay())
}

// thinned is a strip along the middle of a rectangle.
func thinned(r quad.Rect, height float32) quad.Rect { return quad.Around(r.Centre(), r.W, height) }

// bar is a thin track, filled to a share. Any share above none shows.
func bar(u *screen.Canvas, r quad.Rect, share float32) {
	box := u.Pixels(r)
	radius := min(box.H/2, u.Theme.Roundness*u.Unit())
	u.Batch.Box(box, radius, u.Theme.Button.Mix(u.Theme.Text, 0.2))
	box.W = max(box.H, box.W*share)
	if share > 0 {
		u.Batch.Box(box, radius, u.Theme.Accent)
	}
}

// badge is an icon on a disc, in the lower right corner of a picture.
func badge(u *screen.Canvas, picture quad.Rect, icon ui.Icon, fill, ink quad.Colour) {
	const radius = 10
	at := picture.Max().Sub(quad.V(radius-2, radius-2))
	u.Batch.Disc(u.Point(at), radius*u.Unit(), fill)
	u.Icon(at, icon, ink)
}

const cardColumns, cardRows = 2, 3

// achievements shows a group at a time, after a page of those that are nearest.
type achievements struct {
	store *store.Store
	prefs *player.Preferences
	pages []rewards.Group
	page  int
}

func (a *achievements) gather() {
	a.pages = rewards.Groups()
	if open := rewards.Nearest(a.store); len(open) > 0 {
		a.pages = slices.Concat([]rewards.Group{{Name: "Next up", Achievements: open[:min(len(open), cardColumns*cardRows)]}}, a.pages)
	}
	a.page = min(a.page, len(a.pages)-1)
}

func (a *achievements) show(u *screen.Canvas, body quad.Rect) (note words.Text) {
	group := a.pages[a.page]
	name := u.Say("{name} ({page} of {pages})", u.Say(group.Name), u.Number(a.page+1), u.Number(len(a.pages)))
	a.page = (a.page + u.Chooser(ui.CutTop(&body, ui.Row-2), words.Text{}, name) + len(a.pages)) % len(a.pages)
	for i, goal := range group.Achievements {
		a.card(u, u.Cells(body, cardColumns*cardRows, cardColumns).At(i), goal)
	}
	return u.Say("Each one unlocks a new look.")
}

// card puts the prize on when it is pressed, once that is earned.
func (a *achievements) card(u *screen.Canvas, r quad.Rect, goal rewards.Achievement) {
	earned := goal.Earned(a.store)
	if u.Card(r) && earned {
		a.prefs.Change(func(s *settings.Settings) { s.Outfit = goal.Prize.Over(s.Outfit) })
	}
	prize := trophy.PrizeName(u, goal.Prize)
	switch {
	case !earned:
		u.Explain(u.Say("{prize}. Earn this to wear it.", prize))
	case goal.Prize.Over(a.prefs.Outfit) == a.prefs.Outfit:
		u.Explain(u.Say("{prize}. You are wearing it.", prize))
	default:
		u.Explain(u.Say("{prize}. Press to wear it.", prize))
	}
	r = r.Inset(min(ui.Gap, r.H/15))
	picture := ui.CutLeft(&r, r.W*0.28)
	if earned {
		trophy.Prize(u, picture, goal.Prize)
		badge(u, picture, ui.TickIcon, u.Theme.Accent, u.Theme.OnAccent)
	} else {
		a.progress(u, &picture, goal)
		trophy.Prize(u, picture, goal.Prize)
	}
	help := u.Say(goal.Help)
	r = thinned(r, float32(1+min(2, u.Lines(help, r.W)))*ui.LineHeight+2)
	u.Label(quad.R(r.X, r.Y, r.W, ui.LineHeight+2), u.Say(goal.Name), ui.Body, ui.Start, u.Theme.Text)
	u.Paragraph(quad.R(r.X, r.Y+ui.LineHeight+2, r.W, 2*ui.LineHeight), help, ui.Start, u.Theme.Muted)
}

// progress takes its room from the foot of a picture.
func (a *achievements) progress(u *screen.Canvas, picture *quad.Rect, goal rewards.Achievement) {
	const barHeight, countHeight = 5, 17
	done := goal.Progress(a.store)
	picture.H -= barHeight + countHeight + 2
	foot := quad.R(picture.X, picture.Y+picture.H+3, picture.W, barHeight)
	bar(u, foot, float32(done)/float32(goal.Target))
	u.Label(quad.R(foot.X-2, foot.Y+barHeight+1, foot.W+4, countHeight), u.Say("{done}/{target}", u.Number(done), u.Number(goal.Target)), ui.Small, ui.Middle, u.Theme.Muted)
}
