package feedback

import (
	"context"

	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
)

// Desktop is what the game asks of the programs round it.
type Desktop interface {
	ui.Clipboard
	ShowFolder(dir string) error
	// ChooseFile waits for the system's dialog, so keep it out of a frame. The path is empty if none was chosen.
	ChooseFile(ctx context.Context, title string) (path string, err error)
}

// ShowFolder opens a folder in the file manager, or else says where it is.
func ShowFolder(desktop Desktop, toasts *Toasts, dir string) {
	if err := desktop.ShowFolder(dir); err != nil {
		toasts.Answer(words.NewMessage("Could not open {folder}: {reason}.", words.Verbatim(dir), words.Cause(err)))
	}
}
