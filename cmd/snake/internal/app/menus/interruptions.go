package menus

import (
	"errors"
	"path/filepath"
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

type failure struct {
	screen.Base
	heading  words.Phrase
	cause    words.Text
	mendable string // the path of a level that the editor can open
}

// NewFailure tells a player why something did not work.
func NewFailure(heading words.Phrase, err error) screen.Screen {
	f := &failure{heading: heading, cause: words.Cause(err)}
	if flawed, ok := errors.AsType[*level.Error](err); ok {
		// The folder would take most of every line.
		f.cause = words.Cause(&level.Error{Path: filepath.Base(flawed.Path), Problems: flawed.Problems})
		if flawed.File != nil {
			f.mendable = flawed.Path
		}
	}
	return f
}

func (f *failure) Widgets(u *screen.Canvas) screen.Next {
	const mostRows = 30
	cause := u.Reason(f.cause)
	rows := int(u.Height(cause, u.DialogWidth())/ui.Row) + 2
	page := u.BeginLongPage(u.Say(f.heading), ui.Reflow{Rows: min(rows, mostRows)})
	if f.mendable != "" && u.Primary(ui.CutBottom(&page.Body, ui.Row), u.Say("Mend it in the editor")) {
		return screen.Replace(screen.Editor{Path: f.mendable})
	}
	u.Paragraph(page.Body, cause, ui.Start, u.Theme.Text)
	return u.FinishPage(page, words.Text{}, screen.Stay())
}

type checking struct {
	screen.Base
	check *attempt.Check
	then  func() screen.Next
}

// NewChecking shows how far the check of a saved game has come, and then leads on.
func NewChecking(check *attempt.Check, then func() screen.Next) screen.Screen {
	return &checking{check: check, then: then}
}

func (c *checking) Advance(time.Duration) (screen.Next, bool) {
	if !c.check.Running() {
		return c.then(), true
	}
	return screen.Stay(), true
}

func (c *checking) Leave() { c.check.Cancel() }

func (c *checking) Widgets(u *screen.Canvas) screen.Next {
	share := c.check.Progress()
	page := u.BeginLongPage(u.Say("A long game"), ui.Reflow{Rows: 3})
	bar := quad.Around(page.Body.Centre(), page.Body.W*3/4, ui.Margin)
	u.Label(quad.R(page.Body.X, bar.Y-ui.Row, page.Body.W, bar.H), u.Say("Playing it through: {share}%", u.Number(int(100*share))), ui.Body, ui.Middle, u.Theme.Text)
	u.Progress(bar, share)
	return u.FinishPage(page, u.Say("Going back leaves the game saved."), screen.Stay())
}

type recovery struct {
	screen.Base
	drafts  []store.Draft
	discard func(store.DraftID)
	then    screen.Place
}

// NewRecovery offers the work that the editor had when an earlier run was cut
// off, a level at a time. Unless one is opened, it then leads where the flags do.
func NewRecovery(drafts []store.Draft, discard func(store.DraftID), then screen.Place) screen.Screen {
	return &recovery{drafts: drafts, discard: discard, then: then}
}

func (r *recovery) Widgets(u *screen.Canvas) screen.Next {
	d := r.drafts[0]
	text := u.Say("You were editing this level when the game was cut off.\n{level}, {date}", words.Verbatim(d.Name), u.Date(d.Date))
	row := u.Question(u.Say("Unsaved work was found"), text, 3)
	switch {
	case u.Primary(row.At(0), u.Say("Recover it")):
		return screen.Replace(screen.RecoveredDraft{Draft: d})
	case u.Button(row.At(1), u.Say("Not now")) || u.Take(ui.Cancel):
	case u.Button(row.At(2), u.Say("Discard")):
		r.discard(d.ID)
	default:
		return screen.Stay()
	}
	if len(r.drafts) == 1 {
		return screen.Replace(r.then)
	}
	r.drafts = r.drafts[1:]
	r.Focus().Set(0)
	return screen.Stay()
}
