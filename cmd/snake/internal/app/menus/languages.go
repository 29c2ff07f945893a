package menus

import (
	"slices"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

type languagePage struct {
	screen.Base
	prefs *screen.Preferences
}

func newLanguages(prefs *screen.Preferences) screen.Screen {
	p := &languagePage{prefs: prefs}
	p.Focus().Set(1 + slices.IndexFunc(language.All(), func(l language.Language) bool { return l.Code == prefs.Language }))
	return p
}

// languageName is in the language itself, if a font can draw that.
func languageName(u *screen.Canvas, code language.Code) words.Text {
	if code == "" {
		return u.Say("As the system")
	}
	name := words.Verbatim(code.Language().Name)
	if can, known := u.CanDraw(name); known && !can {
		return u.Say("{language} (no font)", words.Verbatim(code.Language().English))
	}
	return name
}

func (p *languagePage) Widgets(u *screen.Canvas) screen.Next {
	const columns = 3
	page, all := u.BeginPage(u.Say("Language")), language.All()
	rows := 1 + (len(all)+columns-1)/columns
	p.option(u, ui.Cell(page.Body, 0, 1, rows), "")
	for i, l := range all {
		p.option(u, ui.Cell(page.Body, columns+i, columns, rows), l.Code)
	}
	return u.FinishPage(page, u.Say("The translations are model-written and unreviewed."), screen.Stay())
}

func (p *languagePage) option(u *screen.Canvas, r quad.Rect, code language.Code) {
	if u.Toggle(r, languageName(u, code), code == p.prefs.Language) {
		p.prefs.Change(func(s *settings.Settings) { s.Language = code })
	}
}
