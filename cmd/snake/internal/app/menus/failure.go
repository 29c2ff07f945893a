package menus

import (
	"errors"
	"path/filepath"
	"strings"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
)

type failure struct {
	screen.Base
	heading  words.Phrase
	cause    string
	mendable string // the path of a level that the editor can open
}

// NewFailure tells a player why something did not work, in the words that the
// command line would use.
func NewFailure(heading words.Phrase, err error) screen.Screen {
	f := &failure{heading: heading, cause: err.Error()}
	if flawed, ok := errors.AsType[*level.Error](err); ok {
		// The folder would take most of every line.
		f.cause = strings.ReplaceAll(f.cause, usertext.Visible(flawed.Path)+":", usertext.Visible(filepath.Base(flawed.Path))+":")
		if flawed.File != nil {
			f.mendable = flawed.Path
		}
	}
	return f
}

func (f *failure) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginPage(u.Say(f.heading))
	if f.mendable != "" && u.Primary(ui.CutBottom(&page.Body, ui.Row), u.Say("Mend it in the editor")) {
		return screen.Replace(screen.Editor{Path: f.mendable})
	}
	u.Paragraph(page.Body, words.Verbatim(f.cause), ui.Start, u.Theme.Text)
	return u.FinishPage(page, words.Text{}, screen.Stay())
}
