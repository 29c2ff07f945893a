// Package language lists the window's languages, and holds their catalogues.
package language

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/leonelquinteros/gotext"

	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/words"
)

// Code names a language, and its file in the folder po. The zero value is the system's language.
type Code string

// English is the language of the source, and needs no catalogue.
const English Code = "en"

const chinese Code = "zh"

// Language is one that the window can speak.
type Language struct {
	Code    Code
	Name    string // in the language itself
	English string // its English name, for when no font can draw Name
}

// All lists the languages.
func All() []Language {
	return []Language{
		{English, "English", "English"},
		{"de", "Deutsch", "German"},
		{"es", "Español", "Spanish"},
		{"fr", "Français", "French"},
		{"it", "Italiano", "Italian"},
		{"pl", "Polski", "Polish"},
		{"pt", "Português", "Portuguese"},
		{"ru", "Русский", "Russian"},
		{"tr", "Türkçe", "Turkish"},
		{"ja", "日本語", "Japanese"},
		{"ko", "한국어", "Korean"},
		{chinese, "简体中文", "Chinese"},
	}
}

// Language is the one that a code names, or else English.
func (c Code) Language() Language {
	all := All()
	return all[max(0, slices.IndexFunc(all, func(l Language) bool { return l.Code == c }))]
}

// Codes lists them for a line of help.
func Codes() string {
	var codes []Code
	for _, l := range All() {
		codes = append(codes, l.Code)
	}
	return usertext.List(codes)
}

// Parse reads a code, and ignores a region as in pt-BR or de_DE.UTF-8.
func Parse(text string) (Code, error) {
	code := Code(localeParts(text)[0])
	if code.Language().Code == code {
		return code, nil
	}
	return "", fmt.Errorf("%.40q is not %s", text, Codes())
}

// Best is the first of a system's locales that the window can speak, or else English.
// Our Chinese is Simplified, so a Traditional locale gets it only if no other locale has a catalogue.
func Best(locales []string) Code {
	lastResort := English
	for _, locale := range locales {
		code, err := Parse(locale)
		switch {
		case err != nil:
		case code == chinese && isTraditional(locale):
			lastResort = code
		default:
			return code
		}
	}
	return lastResort
}

// isTraditional goes by the script that a Chinese locale names, or else by its region.
func isTraditional(locale string) bool {
	parts := localeParts(locale)
	if slices.Contains(parts, "hans") {
		return false
	}
	return slices.ContainsFunc([]string{"hant", "tw", "hk", "mo"}, func(mark string) bool { return slices.Contains(parts, mark) })
}

// localeParts splits zh-Hant-TW or de_DE.UTF-8@euro. The first part is the language, and may be empty.
func localeParts(locale string) []string {
	separators := strings.NewReplacer("_", "-", ".", "-", "@", "-")
	lower := strings.ToLower(strings.TrimSpace(locale))
	return strings.Split(separators.Replace(lower), "-")
}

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
