package library

import (
	"errors"
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const replaysPerPage = 6

type replays struct {
	stillsPage
	Needs
	folder replayFolder
	files  *filelist.FileList[replayFile]
	paging paging
	stale  bool // another screen has been on top, and may have changed the folder
}

// NewReplays shows the player's replays folder, and the last game if it is not in there.
func NewReplays(needs Needs) screen.Screen {
	r := &replays{Needs: needs, stillsPage: stillsPage{stills: newStills(needs)}, paging: paging{perPage: replaysPerPage}}
	r.folder.read = needs.Store.Decode
	r.folder.setLast(needs.Store.LastGame())
	r.files = filelist.New(needs.Store.Disk(), needs.Store.Dirs().Replays, r.folder.list, r.folder.load)
	return r
}

func (r *replays) Suspend() {
	r.stale = true
	r.stills.stop()
}

func (r *replays) Handle(c player.Command) (screen.Next, bool) {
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

func (r *replays) view() []filelist.Entry[replayFile] {
	from, _ := r.paging.span(len(r.files.Paths))
	return r.files.View(from, replaysPerPage)
}

func (r *replays) Advance(time.Duration) (screen.Next, bool) {
	changed := r.folder.setLast(r.Store.LastGame())
	if changed || r.stale {
		r.stale = false
		r.files.Refresh()
	}
	var runs [replaysPerPage]recording.Recording
	for i, entry := range r.view() {
		runs[i] = entry.Thing.run
	}
	return screen.Stay(), r.stills.want(runs[:]...)
}

func (r *replays) Widgets(u *screen.Canvas) (next screen.Next) {
	r.paging.holdFocus(r.Focus())
	entries, count := r.view(), len(r.files.Paths)
	narrow := ui.Reflow{Rows: 21, Actions: min(1, count)}
	if r.files.CanUndo() {
		narrow.Actions++
	}
	page := u.BeginLongPage(u.Say("Replays"), narrow)
	if r.files.Listed && count == 0 {
		invite(u, page.Body, u.Say("No replays yet."), u.Say("Save a game when it ends. You can then watch it here, race its ghost, or make a GIF of it."))
	}
	pager := r.paging.cutPager(&page.Body, count)
	for i := range entries {
		if r.card(u, u.Cells(page.Body, replaysPerPage, replaysPerPage/2).At(i), &entries[i]) && entries[i].Ready {
			next = screen.Open(screen.Child{Screen: newReplayPage(r, entries[i])})
		}
	}
	r.paging.pager(u, pager, count, 1)
	if count > 0 {
		if u.Button(page.Action(15*ui.Gap), u.Say("Folder")) {
			feedback.ShowFolder(r.Desktop, r.Toasts, r.files.Dir())
		}
		u.Explain(u.Say("Show these files in the file manager."))
	}
	if r.files.CanUndo() {
		if u.Button(page.Action(24*ui.Gap), u.Say("Undo delete")) {
			r.files.Undo()
		}
		u.Explain(u.Say("Bring back the replay that you deleted last."))
	}
	return u.FinishPage(page, words.Text{}, next)
}

func (r *replays) card(u *screen.Canvas, box quad.Rect, entry *filelist.Entry[replayFile]) (pressed bool) {
	pressed = u.Card(box)
	box = box.Inset(ui.Gap * 2 / 3)
	text, final := ui.CutBottom(&box, 2*ui.LineHeight), r.stills.of(entry.Thing.run)
	box.H += ui.Gap / 2
	if !entry.Ready {
		final.paint(u, box)
		return pressed
	}
	picture(u, box, entry, final)
	if entry.Err == nil {
		u.Explain(summary(u, entry.Thing.run.Setup(), store.Purpose{}))
	}
	text.X, text.W = text.X+2, text.W-4
	u.Label(cutLine(&text), replayName(u, entry), ui.Body, ui.Start, u.Theme.Text)
	if final.whole() {
		u.Painter.Food(u.Point(quad.V(text.X+ui.Gap+1, text.Centre().Y)), 14*u.Unit())
		ui.CutLeft(&text, ui.Wide)
		score := u.Number(final.Score)
		u.Label(ui.CutLeft(&text, u.Width(score, ui.Small)), score, ui.Small, ui.Start, u.Theme.Text)
	}
	u.Label(text, replayDate(u, entry), ui.Small, ui.End, u.Theme.Muted)
	return pressed
}

// picture shows the last position of a replay, or why there is none.
func picture(u *screen.Canvas, r quad.Rect, entry *filelist.Entry[replayFile], final still) {
	var flaw words.Phrase
	switch {
	case errors.Is(entry.Err, recording.ErrNewer):
		flaw = "Too new"
	case entry.Err != nil:
		flaw = "Will not open"
	case final.err != nil:
		flaw, final = "Damaged", still{}
	}
	final.paint(u, r)
	u.Label(r, u.Say(flaw), ui.Small, ui.Middle, u.Theme.Text)
}

func replayName(u *screen.Canvas, entry *filelist.Entry[replayFile]) words.Text {
	switch t := &entry.Thing; {
	case entry.Path == unsaved:
		return u.Say("Last game")
	case t.run == nil:
		return words.Verbatim(stem(entry.Path))
	case t.name != "":
		return words.Verbatim(t.name)
	default:
		return describe.Game(&u.Writer, t.run.Setup(), store.Purpose{})
	}
}

func replayDate(u *screen.Canvas, entry *filelist.Entry[replayFile]) words.Text {
	switch {
	case entry.Path == unsaved:
		return u.Say("Not saved")
	case entry.Thing.date.IsZero():
		return words.Text{}
	}
	return u.Date(entry.Thing.date)
}
