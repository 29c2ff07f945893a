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

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/view/film"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// filming makes a GIF of a replay, for as long as it is open.
type filming struct {
	screen.Base
	Needs
	final   still
	percent atomic.Int32
	job     *background.Job[string] // answers with the path of the GIF
	ended   bool                    // as Advance last saw, so that a frame does not change half way
}

func newFilming(needs Needs, entry filelist.Entry[tape], final still) screen.Screen {
	f, run := &filming{Needs: needs, final: final}, entry.Thing.run
	theme, world := needs.Preferences.Theme, *needs.Preferences.WorldFor(run.Setup.Rules.Mode)
	f.job = background.Begin(func(ctx context.Context) (string, error) {
		var gif bytes.Buffer
		err := film.WriteGIFContext(ctx, &gif, run, theme, world, func(done, total int) { f.percent.Store(int32(100 * done / total)) })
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
	f.final.paint(u, quad.Around(page.Body.Centre(), page.Body.H*1.45, page.Body.H))
	headline := ui.CutTop(&status, ui.Row)
	if !f.ended {
		percent := f.percent.Load()
		u.Label(headline, u.Say("Filming: {share}%", u.Number(int(percent))), ui.Body, ui.Middle, u.Theme.Text)
		if u.Progress(quad.Around(status.Centre(), status.W*3/4, ui.Margin), float32(percent)/100); u.Button(button, u.Say("Cancel")) {
			next = screen.Back()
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
		u.Paragraph(status, words.Cause(err), ui.Middle, u.Theme.Muted)
		return u.FinishPage(page, words.Text{}, next)
	}
	u.Label(headline, u.Say("Your GIF is ready."), ui.Body, ui.Middle, u.Theme.Text)
	u.Label(status, words.Verbatim(stem(path)), ui.Small, ui.Middle, u.Theme.Muted)
	if u.Primary(button, u.Say("Show in folder")) {
		screen.ShowFolder(f.Desktop, f.Toasts, filepath.Dir(path))
	}
	return u.FinishPage(page, u.Say("It is saved beside the replay."), next)
}
