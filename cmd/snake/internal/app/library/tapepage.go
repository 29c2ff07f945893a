package library

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim/replay"
)

// tapePage is all that can be done with one replay.
type tapePage struct {
	screen.Base
	library *replays
	entry   filelist.Entry[tape]
	name    string // as it is being typed
}

func newTapePage(library *replays, entry filelist.Entry[tape]) screen.Screen {
	return &tapePage{library: library, entry: entry, name: entry.Thing.name}
}

func (p *tapePage) Suspend() { p.library.stills.stop() }
func (p *tapePage) Leave()   { p.library.stills.stop() }

func (p *tapePage) Advance(time.Duration) (screen.Next, bool) {
	return screen.Stay(), p.library.stills.want(p.entry.Thing.run)
}

func (p *tapePage) Handle(c screen.Command) (screen.Next, bool) {
	if entered(c, p.Focus()) && p.name != p.entry.Thing.name {
		return p.rename(), true
	}
	return screen.Stay(), false
}

func (p *tapePage) Widgets(u *screen.Canvas) screen.Next {
	run, isFile := p.entry.Thing.run, p.entry.Path != unsaved
	page, final := u.BeginPage(u.Say("Replay")), p.library.stills.of(run)
	d := layOutDetails(page.Body, isFile)
	picture(u, d.picture, &p.entry, final)
	d.tell(u, tapeName(u, &p.entry), tapeDate(u, &p.entry), result(u, final))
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
	return u.FinishPage(page, describe(u, &run.Setup, store.Purpose{}), next)
}

// fault says why a replay does not play to its end.
func fault(u *screen.Canvas, err error, final still) words.Text {
	switch unreadable, ok := errors.AsType[*fs.PathError](err); {
	case ok:
		return u.Say("The file could not be read: {reason}.", words.Cause(unreadable.Err))
	case errors.Is(err, replay.ErrNewer):
		return u.Say("This replay needs a newer version of the game.")
	case final.game != nil:
		return u.Say("This replay is damaged, and plays only as far as move {move}.", u.Number(final.game.Move()))
	}
	return u.Say("This file is damaged, or is not a replay.")
}

func (p *tapePage) playButtons(u *screen.Canvas, d *details, final still) (next screen.Next) {
	run := p.entry.Thing.run
	if d.watch(u) {
		next = screen.Open(screen.Replay{Run: run})
	}
	if final.err == nil && raceable(&run.Setup.Rules) && d.race(u) {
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

func (p *tapePage) fileButtons(u *screen.Canvas, d *details) (next screen.Next) {
	if d.button(u, "Show in folder", "") {
		screen.ShowFolder(p.library.Desktop, p.library.Toasts, filepath.Dir(p.entry.Path))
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

func (p *tapePage) rename() screen.Next {
	name := fileName(p.name)
	if name == "" {
		p.library.Toasts.ShowUntilNext(words.NewMessage("Type a name first."))
		return screen.Stay()
	}
	p.library.files.Rename(p.entry.Path, name, nil)
	return screen.Back()
}
