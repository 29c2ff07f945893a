package app

import (
	"errors"
	"path/filepath"
	"strings"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/ui"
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
	if flawed, ok := errors.AsType[*level.Error](err); ok {
		// The folder would take most of every line.
		m.text = strings.ReplaceAll(m.text, flawed.Path+":", filepath.Base(flawed.Path)+":")
		if flawed.File != nil {
			m.mendable = flawed
		}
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
