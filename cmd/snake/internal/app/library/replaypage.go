package library

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/film"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// replayPage is all that can be done with one replay.
type replayPage struct {
	stillsPage
	library *replays
	entry   filelist.Entry[replayFile]
	name    string // as it is being typed
}

func newReplayPage(library *replays, entry filelist.Entry[replayFile]) screen.Screen {
	return &replayPage{stillsPage: stillsPage{stills: library.stills}, library: library, entry: entry, name: entry.Thing.name}
}

func (p *replayPage) Advance(time.Duration) (screen.Next, bool) {
	return screen.Stay(), p.stills.want(p.entry.Thing.run)
}

func (p *replayPage) Handle(c player.Command) (screen.Next, bool) {
	if entered(c, p.Focus()) && p.name != p.entry.Thing.name {
		return p.rename(), true
	}
	return screen.Stay(), false
}

func (p *replayPage) Widgets(u *screen.Canvas) screen.Next {
	run, isFile := p.entry.Thing.run, p.entry.Path != unsaved
	page, final := beginDetails(u, "Replay"), p.stills.of(run)
	d := layOutDetails(u, page.Body, isFile)
	picture(u, d.picture, &p.entry, final)
	d.tell(u, replayName(u, &p.entry), replayDate(u, &p.entry), result(u, final))
	var next screen.Next
	if run != nil {
		next = p.playButtons(u, &d, final)
	}
	if isFile {
		next = next.Or(p.fileButtons(u, &d))
	}
	if err := cmp.Or(p.entry.Err, final.err); err != nil {
		return u.FinishPage(page, fault(u, err, final), next)
	}
	return u.FinishPage(page, summary(u, run.Setup(), store.Purpose{}), next)
}

// fault says why a replay does not play to its end.
func fault(u *screen.Canvas, err error, final still) words.Text {
	switch unreadable, ok := errors.AsType[*fs.PathError](err); {
	case ok:
		return u.Say("The file could not be read: {reason}.", words.Cause(unreadable.Err))
	case errors.Is(err, recording.ErrNewer):
		return u.Say("This replay needs a newer version of the game.")
	case final.picture != nil:
		return u.Say("This replay is damaged, and plays only as far as move {move}.", u.Number(final.Moves))
	}
	return u.Say("This file is damaged, or is not a replay.")
}

func (p *replayPage) playButtons(u *screen.Canvas, d *details, final still) (next screen.Next) {
	run := p.entry.Thing.run
	if d.watch(u) {
		next = screen.Open(screen.Replay{Run: run})
	}
	if final.err == nil && run.Setup().Terms().Raceable && d.race(u) {
		next = race(run, store.Purpose{})
	}
	switch {
	case p.entry.Path == unsaved:
		if d.button(u, "Save", "Keep this game, or the next one will replace it.") {
			p.library.Store.SaveReplay(run, time.Now())
			next = screen.Back()
		}
	case final.err == nil && d.button(u, "Make a GIF", "Make an animation to share, in the same folder."):
		next = screen.Open(screen.Child{Screen: newFilming(p.library.Needs, p.entry, final)})
	}
	return next
}

func (p *replayPage) fileButtons(u *screen.Canvas, d *details) (next screen.Next) {
	if d.button(u, "Show in folder", "") {
		feedback.ShowFolder(p.library.Desktop, p.library.Toasts, filepath.Dir(p.entry.Path))
	}
	if d.button(u, "Delete", "You can undo this in the list.") {
		p.library.files.Delete(p.entry.Path)
		next = screen.Back()
	}
	if d.rename(u, &p.name, longestName) {
		next = p.rename()
	}
	return next
}

func (p *replayPage) rename() screen.Next {
	name := fileName(p.name)
	if name == "" {
		p.library.Toasts.ShowUntilNext(words.NewMessage("Type a name first."))
		return screen.Stay()
	}
	p.library.files.Rename(p.entry.Path, name, nil)
	return screen.Back()
}

// filming makes a GIF of a replay, for as long as it is open.
type filming struct {
	screen.Base
	Needs
	final   still
	percent atomic.Int32
	job     *background.Job[string] // answers with the path of the GIF
	ended   bool                    // as Advance last saw, so that a frame does not change half way
}

func newFilming(needs Needs, entry filelist.Entry[replayFile], final still) screen.Screen {
	f, run := &filming{Needs: needs, final: final}, entry.Thing.run
	order := film.Order{Of: run, Theme: needs.Preferences.Theme, World: *needs.Preferences.WorldFor(run.Setup().Terms().Mode)}
	order.Progress = func(done, total int) { f.percent.Store(int32(100 * done / total)) }
	f.job = background.Begin(func(ctx context.Context) (string, error) {
		var gif bytes.Buffer
		err := film.WriteGIF(ctx, &gif, needs.Kinds, order)
		if err != nil || ctx.Err() != nil {
			return "", cmp.Or(err, ctx.Err())
		}
		path := safefile.FreePath(strings.TrimSuffix(entry.Path, filepath.Ext(entry.Path)) + ".gif")
		return path, safefile.Write(path, gif.Bytes())
	})
	return f
}

func (f *filming) Leave() { f.job.Cancel() }

func (f *filming) Advance(time.Duration) (screen.Next, bool) {
	f.ended = !f.job.Running()
	return screen.Stay(), !f.ended
}

func (f *filming) Widgets(u *screen.Canvas) (next screen.Next) {
	page := u.BeginPage(u.Say("Make a GIF"))
	button := quad.Around(ui.CutBottom(&page.Body, ui.Row).Centre(), buttonWidth, ui.Row)
	status := ui.CutBottom(&page.Body, 2*ui.Row)
	status = quad.Around(status.Centre(), status.W*0.9, status.H-ui.Gap)
	f.final.paint(u, quad.Around(page.Body.Centre(), min(page.Body.W, page.Body.H*1.45), page.Body.H))
	headline := ui.CutTop(&status, ui.Row)
	if !f.ended {
		percent := f.percent.Load()
		u.Label(headline, u.Say("Filming: {share}%", u.Number(int(percent))), ui.Body, ui.Middle, u.Theme.Text)
		u.Progress(quad.Around(status.Centre(), status.W*3/4, ui.Margin), float32(percent)/100)
		if u.Button(button, u.Say("Cancel")) {
			next = screen.Back()
		}
		if f.final.Continuous {
			return u.FinishPage(page, u.Say("It shows the last eight seconds."), next)
		}
		return u.FinishPage(page, u.Say("A game longer than half a minute is speeded up."), next)
	}
	path, err := f.job.Answer()
	if err != nil {
		u.Label(headline, u.Say("The GIF could not be made."), ui.Body, ui.Middle, u.Theme.Text)
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err // a long path would leave no room for it
		}
		status.H += ui.Row
		u.Paragraph(status, u.Reason(words.Cause(err)), ui.Middle, u.Theme.Muted)
		return u.FinishPage(page, words.Text{}, next)
	}
	u.Label(headline, u.Say("Your GIF is ready."), ui.Body, ui.Middle, u.Theme.Text)
	u.Label(status, words.Verbatim(stem(path)), ui.Small, ui.Middle, u.Theme.Muted)
	if u.Primary(button, u.Say("Show in folder")) {
		feedback.ShowFolder(f.Desktop, f.Toasts, filepath.Dir(path))
	}
	return u.FinishPage(page, u.Say("It is saved beside the replay."), next)
}
