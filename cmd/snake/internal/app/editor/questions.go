package editor

import (
	"path/filepath"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
)

// question is what the editor is waiting to be told.
type question uint8

const (
	noQuestion question = iota
	saveOnLeaving
	changedOutside
	notALevel
)

// save writes the level, unless that would cost what is in the file.
func (e *editor) save() {
	e.asking = e.overwriteQuestion()
	if e.asking == noQuestion {
		e.write(false)
	}
	e.Focus().Set(0)
}

func (e *editor) close() screen.Next {
	if !e.draft.Dirty() {
		return screen.Back()
	}
	e.asking = saveOnLeaving
	e.Focus().Set(0)
	return screen.Stay()
}

func (e *editor) ask(u *screen.Canvas) screen.Next {
	name := words.Verbatim(filepath.Base(e.path))
	switch e.asking {
	case changedOutside:
		e.askToReplace(u, u.Say("The file has changed"), u.Say("Something else has written to {file} meanwhile.", name))
	case notALevel:
		e.askToReplace(u, u.Say("That file is not a level"), u.Say("Saving would replace the text in {file}.", name))
	default:
		return e.askToSave(u)
	}
	return screen.Stay()
}

func (e *editor) askToSave(u *screen.Canvas) screen.Next {
	switch row := u.Question(u.Say("Save your changes?"), words.Text{}, 3); {
	case u.Primary(row.At(0), u.Say("Save")):
		e.closing = true
		e.save()
	case u.Button(row.At(1), u.Say("Discard")):
		e.discarded = true
		return screen.Back()
	case u.Button(row.At(2), u.Say("Keep editing")) || u.Take(ui.Cancel):
		e.asking = noQuestion
	}
	return screen.Stay()
}

// askToReplace asks before a file is overwritten. The first answer is the one that loses nothing.
func (e *editor) askToReplace(u *screen.Canvas, heading, text words.Text) {
	switch row := u.Question(heading, text, 3); {
	case u.Primary(row.At(0), u.Say("Save a copy")):
		e.write(true)
	case u.Button(row.At(1), u.Say("Replace it")):
		e.write(false)
	case u.Button(row.At(2), u.Say("Keep editing")) || u.Take(ui.Cancel):
		e.closing = false
	default:
		return
	}
	e.asking = noQuestion
}
