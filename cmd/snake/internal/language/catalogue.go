package language

import (
	"embed"

	"github.com/leonelquinteros/gotext"

	"snake/cmd/snake/internal/words"
)

//go:embed po/*.po
var files embed.FS

// LevelContext marks the names and hints of levels in a catalogue.
const LevelContext = "level"

// Catalogue reads a language's file, so keep the result.
func Catalogue(code Code) words.Catalogue {
	data, err := files.ReadFile("po/" + string(code) + ".po")
	if err != nil {
		return words.English{}
	}
	po := gotext.NewPo()
	po.Parse(data)
	return catalogue{po}
}

// catalogue gives English for whatever its file lacks.
type catalogue struct{ po *gotext.Po }

func (c catalogue) Translate(p words.Phrase) string { return c.get(p.Split()) }

func (c catalogue) TranslateLevel(english string) string { return c.get(LevelContext, english) }

func (c catalogue) TranslateCount(one, many words.Phrase, n int) string {
	return c.po.GetN(string(one), string(many), max(n, -n), nil...)
}

// The empty lists of arguments tell vet that these are not formats.
func (c catalogue) get(context, english string) string {
	if context == "" {
		return c.po.Get(english, nil...)
	}
	return c.po.GetC(english, context, nil...)
}
