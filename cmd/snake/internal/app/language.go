package app

import (
	"cmp"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// translator keeps the window's language and fonts in step with the settings.
type translator struct {
	system    language.Code
	catalogue func(language.Code) words.Catalogue
	fonts     func(language.Code) *quad.SystemFonts

	spoken  language.Code
	checked bool // that a font can draw it
}

// follow takes effect in the next pass.
func (t *translator) follow(chosen language.Code, u *screen.Canvas) {
	if code := cmp.Or(chosen, t.system); code != t.spoken {
		t.spoken, t.checked = code, false
		u.Catalogue, u.Batch.Fonts = t.catalogue(code), t.fonts(code)
	}
}

// check falls back to English once it is known that no font can draw the language.
func (t *translator) check(u *screen.Canvas, toasts *feedback.Toasts) {
	if t.checked {
		return
	}
	spoken := t.spoken.Language()
	can, known := u.CanDraw(u.Sentences(words.Verbatim(spoken.Name), u.Say("Changes are kept at once."))) // any sentence is a fair sample
	t.checked = known
	if known && !can {
		u.Catalogue = t.catalogue(language.English)
		toasts.Show(words.NewMessage("No installed font can draw {language}, so the game is in English. Noto Sans CJK is one that can.", words.Verbatim(spoken.English)))
	}
}
