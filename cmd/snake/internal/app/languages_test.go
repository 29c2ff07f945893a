package app_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

var onlyLanguages = flag.String("languages", "", "check only these, as de,fr")

// proofreader looks at a screen in every language.
type proofreader struct {
	*testing.T
	fonts      *quad.SystemFonts
	catalogues map[language.Code]words.Catalogue
	seen       map[string]bool // screens and faults
}

func newProofreader(t *testing.T) *proofreader {
	p := &proofreader{t, apptest.SystemFonts("zh"), map[language.Code]words.Catalogue{}, map[string]bool{}}
	for _, l := range language.All() {
		if *onlyLanguages == "" || strings.Contains(*onlyLanguages, string(l.Code)) {
			p.catalogues[l.Code] = language.Catalogue(l.Code)
		}
	}
	return p
}

func (p *proofreader) read(v *apptest.Driver, name string) {
	size := v.Frame.Batch.Size
	page := fmt.Sprint(size, v.Screen())
	if p.seen[page] {
		return
	}
	p.seen[page] = true
	for code, catalogue := range p.catalogues {
		v.Language = catalogue
		faults := textFaults(v.AwaitFonts())
		for _, text := range v.Texts {
			if can, _ := v.Frame.Batch.CanDraw(text.Words, quad.Font{Size: 10}); !can && !p.fonts.Looking() {
				faults = append(faults, text.Words+" has boxes")
			}
		}
		for _, fault := range faults {
			if !p.seen[fault] {
				p.Errorf("%s: %s at %v: %s", code, name, size, fault)
			}
			p.seen[fault] = true
		}
	}
	v.Language = nil
	v.Step(0)
}

func (p *proofreader) driver() *apptest.Driver {
	v := apptest.New(p.T)
	v.Fonts = p.fonts
	return v
}

// Tab brings up each line of help.
func TestNoTextClipsInAnyLanguage(t *testing.T) {
	const mostWidgets = 32
	p := newProofreader(t)
	for _, stop := range apptest.Tour() {
		v := p.driver()
		stop.Reach(v, launch.Launch{})
		for _, size := range [...]display.Size{{W: 1080, H: 1920}, {W: 800, H: 600}, {W: 480, H: 360}, {W: 377, H: 301}, {W: 320, H: 240}} {
			p.read(v.Resize(size), stop.Name)
		}
		for range mostWidgets {
			p.read(v.Press(input.Tab), stop.Name)
		}
		v.App.Scale(settings.MaxInterfaceScale)
		v.Resize(display.Size{W: 800, H: 600})
		for range mostWidgets {
			p.read(v.Press(input.Tab), stop.Name+" at 200%")
		}
		v.Quit()
	}
}

func TestEveryLevelAndAwardFitsInAnyLanguage(t *testing.T) {
	p := newProofreader(t)
	v, least := p.driver(), display.Size{W: 320, H: 240}
	for _, stage := range campaign.Stages() {
		p.read(v.Run(launch.Launch{Window: least, Level: stage.File, Direct: true}), string(stage.ID))
		v.App.Scale(settings.MaxInterfaceScale)
		p.read(v.Resize(display.Size{W: 800, H: 600}), string(stage.ID)+" at 200%")
	}
	for page, toChooser := range map[string]input.Key{"Campaign": input.Up, "Puzzles": input.Up, "Awards": input.Down} {
		v.Run(launch.Launch{Window: least}).Click(page).Press(toChooser)
		for range 8 {
			p.read(v.Press(input.Right), page)
		}
	}
	v.Win(campaign.Levels, 64).Run(launch.Launch{Window: least}).Click("Campaign")
	for range campaign.Levels.IDs() {
		p.read(v.Press(input.Right), "the map")
	}
}

func TestTheLanguageFollowsTheSystemUnlessOneIsChosen(t *testing.T) {
	v := apptest.New(t)
	v.Locales = []string{"sv-SE", "de-AT", "fr"}
	v.Run(launch.Launch{Language: "es"}).Sees("Ajustes").Run(launch.Launch{}).Click("Einstellungen")
	v.Press(input.Up, input.Up, input.Enter).Sees("Deutsch", "Русский").Click("English").Sees("Language", "model-written")
	v.Run(launch.Launch{}).Click("Settings").Click("Language: English").Click("As the system").Sees("Sprache")
}

func TestALanguageWithNoFontFallsBackToEnglishAndSaysWhy(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{Language: "ja"}).Sees("Settings", "No installed font can draw Japanese")
	v.Click("Settings").Sees("Japanese (no font)")
	v.Fonts = apptest.SystemFonts("ja")
	v.Run(launch.Launch{Language: "ja"}).AwaitFonts().Sees("設定").Lacks("font")
}

func TestOnlyBuiltInLevelsAreTranslated(t *testing.T) {
	lawn, _ := campaign.Levels.Find("Lawn")
	v, german := apptest.New(t), language.Catalogue("de").TranslateLevel("Lawn")
	v.Run(launch.Launch{Language: "de", Level: lawn.File, Direct: true}).Sees(german).Lacks("Lawn")
	own := v.WriteLevel("own.snakelevel", "name=Lawn\n........\n.##.....\n...@....\n........\n")
	v.Send(input.Event{Kind: input.FileDropped, Path: own}).Sees("Lawn").Lacks(german)
}

func TestEnglishLooksForNoFont(t *testing.T) {
	v := apptest.New(t).Named("Zoë")
	v.Fonts = quad.NewSystemFonts("en", "", func() { t.Error("fonts were looked for") })
	v.Run(launch.Launch{}).Click("Settings").Press(input.Escape, input.Enter, input.Enter).Wait(time.Second).AwaitFonts()
}

func TestTheCaretGoesThroughAHebrewNameTheWayTheArrowPoints(t *testing.T) {
	v := apptest.New(t)
	v.Fonts = apptest.SystemFonts("en")
	v.Run(launch.Launch{}).Click("Settings").Click("press to type").Type("שרה").AwaitFonts().Press(input.Right, input.Right, input.Left).Type("ו")
	i := slices.IndexFunc(v.Sees("שרוה").Texts, func(text ui.Text) bool { return text.Words == "שרוה" })
	box := v.Texts[i].Box
	v.Drag(quad.V(box.X+box.W, box.Centre().Y)).Type("א").Sees("אשרוה")
}

func TestALetterCanBeTypedBeforeAnAccentInAFieldWithNoRoom(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Settings").Click("press to type").Type("\u0301").Press(input.Home)
	v.Resize(display.Size{W: 1, H: 1}).Type("a").Quit()
	if name := v.Store.Settings().Name; name != "á" {
		t.Errorf("the name is %q", name)
	}
}
