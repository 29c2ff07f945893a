package editor

import (
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/words"
)

// clip is a selection that was copied, and the text that stands for it on the clipboard.
type clip struct {
	cells level.Map
	text  string
}

// copy takes the selection, or with none the whole level as text.
func (e *editor) copy() {
	if !e.selected {
		e.copyLevel()
		return
	}
	cells := e.draft.Copy(e.selection)
	e.clip = clip{cells, cells.String()}
	e.desktop.Copy(e.clip.text)
}

func (e *editor) copyLevel() {
	e.desktop.Copy(string(e.draft.Encode()))
	e.toasts.ShowUntilNext(words.NewMessage("The level is on the clipboard."))
}

func (e *editor) cut() {
	if e.selected {
		e.copy()
		e.draft.Erase(e.selection)
	}
}

// paste lays what was selected at the cursor. A whole level takes the place of this one.
func (e *editor) paste() {
	text := e.desktop.Paste()
	if text != "" && text == e.clip.text {
		e.use(selector)
		e.selection, e.selected = e.draft.Paste(e.cursor, e.clip.cells), true
		return
	}
	file, err := level.ParsePasted(e.draft.Name(), text)
	if err != nil {
		e.toasts.ShowUntilNext(level.PasteRefusal(err, "There is no level on the clipboard."))
		return
	}
	e.draft.Replace(file)
	e.fitToDraft()
	e.toasts.ShowUntilNext(words.NewMessage("The pasted level has replaced yours. Undo brings yours back."))
}
