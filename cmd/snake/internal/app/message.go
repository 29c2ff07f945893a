package app

import (
	"errors"

	"snake/cmd/snake/internal/level"
	"snake/cmd/snake/internal/ui"
)

// message tells a player why something did not work, in the words that the
// command line would use.
type message struct {
	menu
	heading, text string
	mendable      *level.Error
}

func (a *App) complain(heading string, err error) {
	m := &message{menu: menu{App: a}, heading: heading, text: err.Error()}
	if errors.As(err, &m.mendable) && m.mendable.File == nil {
		m.mendable = nil
	}
	a.push(m)
}

func (m *message) widgets() {
	u := &m.ui
	page := u.BeginPage(m.heading)
	if m.mendable != nil && u.Primary(ui.CutBottom(&page.Body, ui.Row), "Mend it in the editor") {
		m.pop()
		m.editFile(m.mendable.Path)
		return
	}
	u.Paragraph(page.Body, m.text, ui.Start, m.theme.Text)
	m.endPage(page, "")
}
