package library

import (
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// details is the layout of a page about one game: a picture over two lines of
// facts, a column of buttons beside them, and at the foot its name.
type details struct {
	picture, facts, buttons, naming quad.Rect
}

const buttonWidth = 27 * ui.Gap

// beginDetails draws the sheet of such a page.
func beginDetails(u *screen.Canvas, heading words.Phrase) ui.Page {
	return u.BeginLongPage(u.Say(heading), ui.Reflow{Rows: 13})
}

func layOutDetails(u *screen.Canvas, body quad.Rect, named bool) (d details) {
	if named {
		d.naming = ui.CutBottom(&body, u.RowHeight(2))
	}
	d.buttons = u.CutLast(&body, buttonWidth, ui.Rows(5))
	u.CutLast(&body, 0, 0)
	d.facts = ui.CutBottom(&body, 2*ui.LineHeight)
	d.picture = body
	return d
}

// watch is the first button.
func (d *details) watch(u *screen.Canvas) bool {
	return u.Primary(ui.CutTop(&d.buttons, ui.Row), u.Say("Watch"))
}

func (d *details) button(u *screen.Canvas, label, help words.Phrase) bool {
	pressed := u.Button(ui.CutTop(&d.buttons, ui.Row), u.Say(label))
	u.Explain(u.Say(help))
	return pressed
}

func (d *details) race(u *screen.Canvas) bool {
	return d.button(u, "Race", "Play the same game, with this run as a ghost.")
}

// tell writes the two lines under the picture.
func (d *details) tell(u *screen.Canvas, name, date, result words.Text) {
	first := cutLine(&d.facts)
	u.Label(ui.CutRight(&first, u.Width(date, ui.Small)), date, ui.Small, ui.End, u.Theme.Muted)
	u.Label(first, name, ui.Body, ui.Start, u.Theme.Text)
	u.Label(d.facts, result, ui.Small, ui.Start, u.Theme.Text)
}

// rename reports whether the button beside the name was pressed.
func (d *details) rename(u *screen.Canvas, name *string, most int) bool {
	button := u.CutLast(&d.naming, buttonWidth, ui.Row)
	d.naming.W -= u.Either(ui.Gap, 0)
	u.Field(d.naming, u.Say("Name"), name, most)
	return u.Button(button, u.Say("Rename"))
}

// entered reports whether a command ends the typing in a field, and keeps it.
func entered(c player.Command, focus *ui.Focus) bool { return focus.Editing() && c.Nav == ui.Confirm }

// result says how a game went.
func result(u *screen.Canvas, final still) words.Text {
	switch {
	case !final.whole():
		return words.Text{}
	case final.Puzzle && final.Status == sim.Won:
		return u.Count("Solved in {n} move", "Solved in {n} moves", final.Moves)
	case final.Puzzle:
		return u.Count("Unsolved after {n} move", "Unsolved after {n} moves", final.Moves)
	case final.Status == sim.Won:
		return u.Say("Won in {time}, with a score of {score}", u.Clock(final.Time), u.Number(final.Score))
	}
	return u.Say("A score of {score} in {time}", u.Number(final.Score), u.Clock(final.Time))
}

// summary names a game and its rules.
func summary(u *screen.Canvas, setup recording.Setup, purpose store.Purpose) words.Text {
	return u.Say("{game}: {rules}", describe.Game(&u.Writer, setup, purpose), describe.Rules(&u.Writer, setup))
}

// recordPage is all that can be done with one record.
type recordPage struct {
	stillsPage
	store  *store.Store
	record store.Record
	name   string // as it is being typed
}

func newRecordPage(table topTen, record store.Record) screen.Screen {
	return &recordPage{store: table.Store, stillsPage: stillsPage{stills: table.pictures}, record: record, name: record.Name}
}

func (p *recordPage) Advance(time.Duration) (screen.Next, bool) {
	return screen.Stay(), p.stills.want(p.record.Replay)
}

func (p *recordPage) Handle(c player.Command) (screen.Next, bool) {
	if entered(c, p.Focus()) && p.name != p.record.Name {
		return p.rename(), true
	}
	return screen.Stay(), false
}

func (p *recordPage) Widgets(u *screen.Canvas) (next screen.Next) {
	run := p.record.Replay
	page, final := beginDetails(u, "Record"), p.stills.of(run)
	d := layOutDetails(u, page.Body, true)
	final.paint(u, d.picture)
	d.tell(u, holder(u, p.record), u.Date(p.record.Date), result(u, final))
	if d.watch(u) {
		next = screen.Open(screen.Replay{Run: run})
	}
	if run.Setup().Terms().Raceable && d.race(u) {
		next = race(run, p.record.Purpose)
	}
	if d.button(u, "Save replay", "Keep this game among your replays, even once it is beaten.") {
		p.store.SaveReplay(run, p.record.Date)
	}
	if d.rename(u, &p.name, settings.MaxName) {
		next = p.rename()
	}
	return u.FinishPage(page, summary(u, run.Setup(), p.record.Purpose), next)
}

func (p *recordPage) rename() screen.Next {
	p.store.RenameRecord(p.record.ID, p.name)
	return screen.Back()
}
