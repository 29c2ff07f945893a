package library

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
)

// recordPage is all that can be done with one record.
type recordPage struct {
	screen.Base
	store  *store.Store
	stills *stills
	record store.Record
	name   string // as it is being typed
}

func newRecordPage(table topTen, record store.Record) screen.Screen {
	return &recordPage{store: table.Store, stills: table.stills, record: record, name: record.Name}
}

func (p *recordPage) Leave()   { p.stills.stop() }
func (p *recordPage) Suspend() { p.stills.stop() }

func (p *recordPage) Advance(time.Duration) (screen.Next, bool) {
	return screen.Stay(), p.stills.want(p.record.Replay)
}

func (p *recordPage) Handle(c screen.Command) (screen.Next, bool) {
	if entered(c, p.Focus()) && p.name != p.record.Name {
		return p.rename(), true
	}
	return screen.Stay(), false
}

func (p *recordPage) Widgets(u *screen.Canvas) (next screen.Next) {
	run := p.record.Replay
	page, final := u.BeginPage(u.Say("Record")), p.stills.of(run)
	d := layOutDetails(page.Body, true)
	final.paint(u, d.picture)
	d.tell(u, holder(u, p.record), u.Date(p.record.Date), result(u, final))
	if d.watch(u) {
		next = screen.Open(screen.Replay{Run: run})
	}
	if raceable(&run.Setup.Rules) && d.race(u) {
		next = race(run, p.record.Purpose)
	}
	if d.button(u, "Save replay", "Keep this game among your replays, even once it is beaten.") {
		p.store.SaveReplay(run, p.record.Date)
	}
	if d.rename(u, &p.name, settings.MaxName) {
		next = p.rename()
	}
	return u.FinishPage(page, describe(u, &run.Setup, p.record.Purpose), next)
}

func (p *recordPage) rename() screen.Next {
	p.store.RenameRecord(p.record.ID, p.name)
	return screen.Back()
}
