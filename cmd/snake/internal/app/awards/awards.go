// Package awards is the page of what a player has earned: achievements, the looks
// that they unlock, and statistics.
package awards

import (
	"time"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const (
	achievementsTab = iota
	looksTab
	statisticsTab
)

type page struct {
	screen.Base
	store *store.Store
	prefs *player.Preferences
	tab   int

	lifetime     rewards.Lifetime
	achievements achievements
	looks        looks
}

// New opens at the achievements that are nearest.
func New(kept *store.Store, prefs *player.Preferences) screen.Screen {
	p := &page{store: kept, prefs: prefs, achievements: achievements{store: kept, prefs: prefs}}
	p.looks = newLooks(kept, prefs, p.Focus())
	p.gather()
	return p
}

func (p *page) gather() {
	p.lifetime = rewards.LifetimeOf(p.store)
	p.achievements.gather()
}

func (p *page) Handle(player.Command) (screen.Next, bool) {
	p.looks.model.rouse()
	return screen.Stay(), false
}

func (p *page) Suspend() { p.looks.model.rest() }

func (p *page) Advance(elapsed time.Duration) (screen.Next, bool) {
	if !p.lifetime.Current(p.store) { // the records have been counted meanwhile
		p.gather()
	}
	return screen.Stay(), p.tab == looksTab && !p.prefs.ReducedMotion && p.looks.model.advance(elapsed)
}

func (p *page) Widgets(u *screen.Canvas) screen.Next {
	sheet, note := u.BeginPage(u.Say("Awards")), words.Text{}
	earned, all := rewards.Count(p.store)
	total := ui.CutRight(&sheet.Header, min(sheet.Header.W, 250))
	u.Progress(thinned(ui.CutRight(&total, 110), 14), float32(earned)/float32(all))
	u.Label(total, u.Say("{earned} of {all}", u.Number(earned), u.Number(all)), ui.Body, ui.End, u.Theme.Muted)
	u.Tabs(ui.CutTop(&sheet.Body, ui.Row), &p.tab, "Achievements", "Looks", "Statistics")
	switch p.tab {
	case achievementsTab:
		note = p.achievements.show(u, sheet.Body)
	case looksTab:
		note = p.looks.show(u, sheet.Body)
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
