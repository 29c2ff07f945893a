package library

import (
	"errors"
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim/replay"
)

const tapesPerPage = 6

type replays struct {
	screen.Base
	Needs
	tapes  tapes
	files  *filelist.FileList[tape]
	stills *stills
	paging paging
	stale  bool // another screen has been on top, and may have changed the folder
}

// NewReplays shows the player's replays folder, and the last game if it is not in there.
func NewReplays(needs Needs) screen.Screen {
	r := &replays{Needs: needs, stills: newStills(needs.Preferences), paging: paging{perPage: tapesPerPage}}
	r.tapes.last.Store(needs.Store.LastGame())
	r.files = filelist.New(needs.Store.Disk(), needs.Store.Dirs().Replays, r.tapes.list, r.tapes.load)
	return r
}

func (r *replays) Leave() { r.stills.stop() }

func (r *replays) Suspend() {
	r.stale = true
	r.stills.stop()
}

func (r *replays) Handle(c screen.Command) (screen.Next, bool) {
	switch entries, at := r.view(), r.Focus().Index(); {
	case c.IsShortcut("Z"):
		r.files.Undo()
	case c.Is(input.Delete) && !c.Repeat && at < len(entries) && entries[at].Ready && entries[at].Path != unsaved:
		r.files.Delete(entries[at].Path)
	default:
		return screen.Stay(), r.paging.turn(c)
	}
	return screen.Stay(), true
}

func (r *replays) view() []filelist.Entry[tape] {
	from, _ := r.paging.span(len(r.files.Paths))
	return r.files.View(from, tapesPerPage)
}

func (r *replays) Advance(time.Duration) (screen.Next, bool) {
	if last := r.Store.LastGame(); r.tapes.last.Swap(last) != last || r.stale {
		r.stale = false
		r.files.Refresh()
	}
	var runs [tapesPerPage]*replay.Replay
	for i, entry := range r.view() {
		runs[i] = entry.Thing.run
	}
	return screen.Stay(), r.stills.want(runs[:]...)
}

func (r *replays) Widgets(u *screen.Canvas) (next screen.Next) {
	r.paging.holdFocus(r.Focus())
	page, entries, count := u.BeginPage(u.Say("Replays")), r.view(), len(r.files.Paths)
	if r.files.Listed && count == 0 {
		invite(u, page.Body, u.Say("No replays yet."), u.Say("Save a game when it ends. You can then watch it here, race its ghost, or make a GIF of it."))
	}
	pager := r.paging.cutPager(&page.Body, count)
	for i := range entries {
		if r.card(u, ui.Cell(page.Body, i, tapesPerPage/2, 2), &entries[i]) && entries[i].Ready {
			next = screen.Open(screen.Child{Screen: newTapePage(r, entries[i])})
		}
	}
	r.paging.pager(u, pager, count, 1)
	if count > 0 {
		if u.Button(ui.CutRight(&page.Header, 15*ui.Gap), u.Say("Folder")) {
			screen.ShowFolder(r.Desktop, r.Toasts, r.files.Dir())
		}
		u.Explain(u.Say("Show these files in the file manager."))
	}
	if r.files.CanUndo() {
		if u.Button(ui.CutRight(&page.Header, 24*ui.Gap), u.Say("Undo delete")) {
			r.files.Undo()
		}
		u.Explain(u.Say("Bring back the replay that you deleted last."))
	}
	return u.FinishPage(page, words.Text{}, next)
}

func (r *replays) card(u *screen.Canvas, box quad.Rect, entry *filelist.Entry[tape]) (pressed bool) {
	pressed = u.Card(box)
	box = box.Inset(ui.Gap * 2 / 3)
	text, final := ui.CutBottom(&box, 2*ui.LineHeight), r.stills.of(entry.Thing.run)
	box.H += ui.Gap / 2
	if !entry.Ready {
		final.paint(u, box)
		return pressed
	}
	if picture(u, box, entry, final); entry.Err == nil {
		u.Explain(describe(u, &entry.Thing.run.Setup, store.Purpose{}))
	}
	text.X, text.W = text.X+2, text.W-4
	u.Label(cutLine(&text), tapeName(u, entry), ui.Body, ui.Start, u.Theme.Text)
	if final.game != nil && final.err == nil {
		u.Painter.Food(u.Point(quad.V(text.X+ui.Gap+1, text.Centre().Y)), 14*u.Unit())
		ui.CutLeft(&text, ui.Wide)
		score := u.Number(final.score())
		u.Label(ui.CutLeft(&text, u.Width(score, ui.Small)), score, ui.Small, ui.Start, u.Theme.Text)
	}
	u.Label(text, tapeDate(u, entry), ui.Small, ui.End, u.Theme.Muted)
	return pressed
}

// picture shows the last position of a replay, or why there is none.
func picture(u *screen.Canvas, r quad.Rect, entry *filelist.Entry[tape], final still) {
	var flaw words.Phrase
	switch {
	case errors.Is(entry.Err, replay.ErrNewer):
		flaw = "Too new"
	case entry.Err != nil:
		flaw = "Will not open"
	case final.err != nil:
		flaw, final = "Damaged", still{}
	}
	final.paint(u, r)
	u.Label(r, u.Say(flaw), ui.Small, ui.Middle, u.Theme.Text)
}

func tapeName(u *screen.Canvas, entry *filelist.Entry[tape]) words.Text {
	switch t := &entry.Thing; {
	case entry.Path == unsaved:
		return u.Say("Last game")
	case t.run == nil:
		return words.Verbatim(stem(entry.Path))
	case t.name != "":
		return words.Verbatim(t.name)
	default:
		return screen.SetupName(&u.Writer, &t.run.Setup, store.Purpose{})
	}
}

func tapeDate(u *screen.Canvas, entry *filelist.Entry[tape]) words.Text {
	switch {
	case entry.Path == unsaved:
		return u.Say("Not saved")
	case entry.Thing.date.IsZero():
		return words.Text{}
	}
	return u.Date(entry.Thing.date)
}
