package apptest

import (
	"time"

	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// SystemFonts are the machine's own, for drivers to share.
func SystemFonts(code language.Code) *quad.SystemFonts {
	return quad.NewSystemFonts(string(code), "", func() {})
}

// AwaitFonts waits for those that the screen needs.
func (v *Driver) AwaitFonts() *Driver {
	for v.Step(0); v.Fonts.Looking(); v.Step(0) {
		time.Sleep(time.Millisecond)
	}
	return v
}

// overridden is the game's catalogue, unless the driver has one.
type overridden struct {
	v      *Driver
	chosen words.Catalogue
}

func (o overridden) now() words.Catalogue {
	if o.v.Language != nil {
		return o.v.Language
	}
	return o.chosen
}

func (o overridden) Translate(p words.Phrase) string   { return o.now().Translate(p) }
func (o overridden) TranslateLevel(text string) string { return o.now().TranslateLevel(text) }

func (o overridden) TranslateCount(one, many words.Phrase, n int) string {
	return o.now().TranslateCount(one, many, n)
}
