package app

import (
	"cmp"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// speech keeps the window's language and fonts in step with the settings.
type speech struct {
	system    language.Code
	catalogue func(language.Code) words.Catalogue
	fonts     func(language.Code) *quad.SystemFonts

	spoken  language.Code
	checked bool // that a font can draw it
}

// follow takes effect in the next pass.
func (s *speech) follow(chosen language.Code, u *screen.Canvas) {
	if code := cmp.Or(chosen, s.system); code != s.spoken {
		s.spoken, s.checked = code, false
		u.Catalogue, u.Batch.Fonts = s.catalogue(code), s.fonts(code)
	}
}

// check falls back to English once it is known that no font can draw the language.
func (s *speech) check(u *screen.Canvas, toasts *screen.Toasts) {
	if s.checked {
		return
	}
	spoken := s.spoken.Language()
	can, known := u.CanDraw(u.Sentences(words.Verbatim(spoken.Name), u.Say("Changes are kept at once."))) // any sentence is a fair sample
	if s.checked = known; known && !can {
		u.Catalogue = s.catalogue(language.English)
		toasts.Show(words.NewMessage("No installed font can draw {language}, so the game is in English. Noto Sans CJK is one that can.", words.Verbatim(spoken.English)))
	}
}
