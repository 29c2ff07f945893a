package levels

import (
	"path/filepath"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
)

// actions is all that can be done with one of the player's levels.
type actions struct {
	screen.Base
	own   *ownPage
	entry filelist.Entry[own]
	name  string // as it is being typed
}

func newActions(page *ownPage, entry filelist.Entry[own]) screen.Screen {
	return &actions{own: page, entry: entry, name: ownTile(&entry).name.String()}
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
	if a.entry.Err != nil || a.entry.Thing.pack != nil || level.IsNibbles(a.entry.Path) {
		return nil
	}
	file := *a.entry.Thing.file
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
