package menus

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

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
	box := u.Panel(quad.Around(u.TitlePanel().Centre(), screen.DialogWidth, 2*ui.Row+3*ui.LineHeight+3*ui.Wide), ui.Wide)
	u.Label(ui.CutTop(&box, ui.Row), u.Say("Unsaved work was found"), ui.Heading, ui.Middle, u.Theme.Text)
	row := ui.CutBottom(&box, ui.Row)
	text := u.Say("You were editing this level when the game was cut off.\n{level}, {date}", words.Verbatim(d.Name), u.Date(d.Date))
	u.Paragraph(box, text, ui.Middle, u.Theme.Muted)
	switch {
	case u.Primary(ui.Column(row, 0, 3), u.Say("Recover it")):
		return screen.Replace(screen.RecoveredDraft{Draft: d})
	case u.Button(ui.Column(row, 1, 3), u.Say("Not now")) || u.Take(ui.Cancel):
	case u.Button(ui.Column(row, 2, 3), u.Say("Discard")):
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
