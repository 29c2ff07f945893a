package levels

import (
	"errors"
	"path/filepath"
	"strings"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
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
	files   *filelist.FileList[*level.File]
	desktop feedback.Desktop
	toasts  *feedback.Toasts
	page    int
	stale   bool // another screen has been on top, and may have changed the folder
}

// NewOwn shows the player's levels folder.
func NewOwn(kept *store.Store, desktop feedback.Desktop, toasts *feedback.Toasts) screen.Screen {
	return &ownPage{files: listLevels(kept), desktop: desktop, toasts: toasts}
}

func (o *ownPage) Suspend() { o.stale = true }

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
	o.files.Import(path, func(file *level.File, err error) (string, error) {
		if flawed, ok := errors.AsType[*level.Error](err); ok {
			file = flawed.File
		}
		switch name := filepath.Base(path); {
		case errors.Is(err, level.ErrSokoban):
			return "", level.ErrSokoban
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
	narrow := ui.Reflow{Rows: 15}
	if o.files.CanUndo() {
		narrow.Actions++
	}
	page := u.BeginLongPage(u.Say("My levels"), narrow)
	next = o.buttons(u, u.CutRow(&page.Body, 4))
	pager := ui.CutBottom(&page.Body, ui.Row)
	entries := o.files.View(o.page*ownPerPage, ownPerPage)
	for i := range entries {
		if _, _, pressed := ownTile(&entries[i]).card(u, place(u, page.Body, i, ownPerPage), 0); pressed && entries[i].Ready {
			next = screen.Open(screen.Child{Screen: newActions(o, entries[i])})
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
	if u.Button(row.At(2), u.Say("Import")) {
		o.paste()
	}
	u.Explain(u.Say("Add the level that is on the clipboard, or drop a file here."))
	if u.Button(row.At(3), u.Say("Folder")) {
		feedback.ShowFolder(o.desktop, o.toasts, o.files.Dir())
	}
	u.Explain(u.Say("Show these files in the file manager."))
	return next
}

// actions is all that can be done with one of the player's levels.
type actions struct {
	screen.Base
	own   *ownPage
	entry filelist.Entry[*level.File]
	name  string // as it is being typed
}

func newActions(own *ownPage, entry filelist.Entry[*level.File]) screen.Screen {
	return &actions{own: own, entry: entry, name: ownTile(&entry).name.String()}
}

func (a *actions) Widgets(u *screen.Canvas) (next screen.Next) {
	t, path := ownTile(&a.entry), a.entry.Path
	page := u.BeginLongPage(u.Say("My levels"), ui.Reflow{Rows: 12})
	naming := ui.CutBottom(&page.Body, u.RowHeight(2))
	list := u.CutLast(&page.Body, 27*ui.Gap, ui.Rows(6))
	t.picture(u, page.Body)
	button := func(label words.Phrase) bool { return u.Button(ui.CutTop(&list, ui.Row), u.Say(label)) }
	switch {
	case u.Primary(ui.CutTop(&list, ui.Row), u.Say("Play")):
		next = screen.Replace(screen.LevelFile{Path: path})
	case button("Edit"):
		next = screen.Replace(screen.Editor{Path: path})
	case button("Duplicate"):
		next = a.duplicate()
	case t.file != nil && button("Copy as text"):
		a.own.desktop.Copy(string(t.file.Encode()))
		a.own.toasts.ShowUntilNext(words.NewMessage("The level is on the clipboard."))
	case button("Show in folder"):
		feedback.ShowFolder(a.own.desktop, a.own.toasts, filepath.Dir(path))
	case button("Delete"):
		a.own.files.Delete(path)
		next = screen.Back()
	}
	rename := u.CutLast(&naming, 27*ui.Gap, ui.Row)
	u.Field(naming, u.Say("Name"), &a.name, level.MaxName)
	if u.Button(rename, u.Say("Rename")) {
		next = a.rename(level.OneLine(a.name, level.MaxName))
	}
	var note words.Text
	if t.file != nil {
		note = t.summary(u)
	}
	return u.FinishPage(page, note, next)
}

// named is the level's text with another name, if it is sound and its kind of file holds a name.
func (a *actions) named(name string) []byte {
	if a.entry.Err != nil || level.IsNibbles(a.entry.Path) {
		return nil
	}
	file := *a.entry.Thing
	file.SetMap(name, file.Map())
	return file.Encode()
}

func (a *actions) duplicate() screen.Next {
	name := level.CopyName(ownTile(&a.entry).name.String())
	if text := a.named(name); text != nil {
		a.own.files.Add(safefile.Name(name, level.Extension), text, "Saved as {path}")
	} else {
		a.own.add(a.entry.Path)
	}
	return screen.Back()
}

func (a *actions) rename(name string) screen.Next {
	if name == "" {
		a.own.toasts.ShowUntilNext(words.NewMessage("Type a name first."))
		return screen.Stay()
	}
	a.own.files.Rename(a.entry.Path, safefile.Name(name, filepath.Ext(a.entry.Path)), a.named(name))
	return screen.Back()
}
