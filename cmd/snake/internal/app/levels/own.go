package levels

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/sim/replay"
)

// ownPage is My levels.
type ownPage struct {
	screen.Base
	store    *store.Store
	games    *attempt.Games
	files    *filelist.FileList[own]
	choosing *background.Job[string] // in the system's dialog
	desktop  feedback.Desktop
	toasts   *feedback.Toasts
	page     int
	stale    bool // another screen has been on top, and may have changed the folder
}

// NewOwn shows the player's levels folder.
func NewOwn(games *attempt.Games, desktop feedback.Desktop, toasts *feedback.Toasts) screen.Screen {
	return &ownPage{store: games.Store, games: games, files: listLevels(games.Store, true), desktop: desktop, toasts: toasts}
}

func (o *ownPage) Suspend() { o.stale = true }

func (o *ownPage) Leave() { o.choosing.Cancel() }

// Advance takes the file that the dialog has chosen.
func (o *ownPage) Advance(time.Duration) (screen.Next, bool) {
	if o.choosing == nil || o.choosing.Running() {
		return screen.Stay(), o.choosing != nil
	}
	path, err := o.choosing.Answer()
	o.choosing = nil
	switch {
	case errors.Is(err, exec.ErrNotFound):
		o.toasts.Answer(words.NewMessage("To choose a file, install zenity. Or drop the file on this page."))
	case err != nil:
		o.toasts.Answer(words.NewMessage("There is no file dialog here: {reason}. Drop the file on this page instead.", words.Cause(err)))
	case path != "":
		o.add(path)
	}
	return screen.Stay(), false
}

func (o *ownPage) open(entry filelist.Entry[own]) screen.Next {
	if entry.Thing.pack == nil {
		return screen.Open(screen.Child{Screen: newActions(o, entry)})
	}
	page := newPack(entry.Thing.pack, o.games, o.desktop, o.toasts)
	page.remove = func() { o.files.Delete(entry.Path) }
	return screen.Open(screen.Child{Screen: page})
}

func (o *ownPage) Handle(c player.Command) (screen.Next, bool) {
	switch {
	case c.Kind == input.FileDropped && !strings.EqualFold(filepath.Ext(c.Path), replay.Extension):
		o.add(c.Path)
	case c.IsShortcut("V"):
		o.paste()
	case c.IsShortcut("Z"):
		o.files.Undo()
	default:
		return screen.Stay(), false
	}
	return screen.Stay(), true
}

// add copies a file in, even one that needs mending.
func (o *ownPage) add(path string) {
	o.files.Import(path, func(thing own, err error) (string, error) {
		file := thing.file
		if flawed, ok := errors.AsType[*level.Error](err); ok {
			file = flawed.File
		}
		switch name := filepath.Base(path); {
		case thing.pack != nil:
			return level.Stem(name) + level.PackExtension, nil
		case errors.Is(err, level.ErrSokoban):
			return "", level.ErrSokoban
		case file == nil && launch.IsPack(path):
			return "", err
		case file == nil || file.Foreign:
			return "", errors.New("it is not a level")
		case level.HasExtension(name):
			return name, nil
		default:
			return name + level.Extension, nil
		}
	})
}

// paste takes a level's text, or the path of its file.
func (o *ownPage) paste() {
	text := o.desktop.Paste()
	path := strings.Trim(text, "\"\r\n ")
	if filepath.IsAbs(path) && !strings.Contains(path, "\n") {
		o.add(path)
		return
	}
	pack, err := level.ParsePack("Pasted"+level.PackExtension, level.Pasted(text))
	if err == nil {
		var done words.Phrase = "Saved as {path}"
		if problems := pack.Problems(); len(problems) > 0 {
			done = "Saved as {path}. A level in it needs mending."
		}
		o.files.Add(safefile.Name(pack.Title, level.PackExtension), level.Pasted(text), done)
		return
	}
	if !errors.Is(err, level.ErrNotPack) {
		o.toasts.ShowUntilNext(words.NewMessage("Could not add {file}: {reason}.", words.Verbatim(level.PackExtension), words.Cause(err)))
		return
	}
	file, err := level.ParsePasted("Pasted", text)
	if err != nil {
		o.toasts.ShowUntilNext(level.PasteRefusal(err, "To import a level, copy its text first, or drop its file on this page."))
		return
	}
	o.files.Add(safefile.Name(file.Level.Name, level.Extension), level.Pasted(text), "Saved as {path}")
}

func (o *ownPage) Widgets(u *screen.Canvas) (next screen.Next) {
	if o.stale {
		o.stale = false
		o.files.Refresh()
	}
	narrow := ui.Reflow{Rows: 17}
	if o.files.CanUndo() {
		narrow.Actions++
	}
	page := u.BeginLongPage(u.Say("My levels"), narrow)
	next = o.buttons(u, u.Cells(ui.CutTop(&page.Body, u.Either(ui.Rows(2), ui.Rows(3))), 6, int(u.Either(3, 4))))
	pager := ui.CutBottom(&page.Body, ui.Row)
	entries := o.files.View(o.page*ownPerPage, ownPerPage)
	for i := range entries {
		_, foot, pressed := ownTile(&entries[i]).card(u, place(u, page.Body, i, ownPerPage), standingHeight)
		entries[i].Thing.standing(u, foot, o.store)
		if pressed && entries[i].Ready {
			next = o.open(entries[i])
		}
	}
	if o.files.Listed && len(o.files.Paths) == 0 {
		text := u.Say("Levels that you draw or import appear here. Files of nSnake and GNOME Nibbles work too.")
		u.Paragraph(page.Body.Inset(u.Either(2*ui.Row, ui.Gap)), text, ui.Middle, u.Theme.Muted)
	}
	u.Pager(pager, &o.page, len(o.files.Paths), ownPerPage)
	if o.files.CanUndo() && u.Button(page.Action(22*ui.Gap), u.Say("Undo delete")) {
		o.files.Undo()
	}
	return u.FinishPage(page, u.Say("Drop a level file on this page to add it."), next)
}

func (o *ownPage) buttons(u *screen.Canvas, row ui.Cells) (next screen.Next) {
	if u.Primary(row.At(0), u.Say("New level")) {
		next = screen.Open(screen.Editor{})
	}
	u.Explain(u.Say("Draw a level or a puzzle of your own."))
	if u.Button(row.At(1), u.Say("From built-in")) {
		next = screen.Open(screen.Child{Screen: newCopyPicker()})
	}
	u.Explain(u.Say("Edit a copy of a campaign level or a puzzle."))
	if u.Button(row.At(2), u.Say("Make a pack")) {
		next = screen.Open(screen.Child{Screen: newPacking(o)})
	}
	u.Explain(u.Say("Put some of your levels in order, in one file to share."))
	if u.Button(row.At(3), u.Say("Import")) && o.choosing == nil {
		title := strings.Clone(u.Say("Import").String())
		o.choosing = background.Begin(func(ctx context.Context) (string, error) { return o.desktop.ChooseFile(ctx, title) })
	}
	u.Explain(u.Say("Choose the file of a level or a pack, or drop one here."))
	if u.Button(row.At(4), u.Say("Paste")) {
		o.paste()
	}
	u.Explain(u.Say("Add the level or the pack that is on the clipboard."))
	if u.Button(row.At(5), u.Say("Folder")) {
		feedback.ShowFolder(o.desktop, o.toasts, o.files.Dir())
	}
	u.Explain(u.Say("Show these files in the file manager."))
	return next
}
