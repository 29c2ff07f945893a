package app_test

import (
	"regexp"
	"strings"
	"testing"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// shouting is a language in which every phrase is in capitals.
type shouting struct{}

func (shouting) Translate(p words.Phrase) string {
	return regexp.MustCompile(`(^|})[^{]*`).ReplaceAllStringFunc(words.English{}.Translate(p), strings.ToUpper)
}

func (shouting) TranslateLevel(text string) string { return strings.ToUpper(text) }

func (s shouting) TranslateCount(_, many words.Phrase, _ int) string { return s.Translate(many) }

// A catalogue alone changes every word on every screen, but for names, keys and causes.
func TestEverySentenceGoesThroughTheCatalogue(t *testing.T) {
	verbatim := map[string]bool{"problems": true, "editor-level": true, "recovery": true, "keyboard": true, "arena": true, "arena-result": true}
	names := "Num8 Num5 Num4 Num6 Zoë Ελένη Дмитрий Maximilian Alexander Alexandra Jo Ana Kit Bo Ponds flawed moat.snakelevel localhost:8000 localhost:8001 Hiss! up down left right"
	for _, l := range language.All() {
		names += " " + l.Name + " " + l.English
	}
	for _, stop := range apptest.Tour() {
		v := apptest.New(t)
		stop.Reach(v, launch.Launch{})
		v.Language = shouting{}
		for word := range strings.FieldsSeq(v.Step(0).Screen()) {
			known := strings.Contains(names, strings.TrimSuffix(word, ",")) || verbatim[stop.Name]
			if word != strings.ToUpper(word) && !known || strings.Contains(word, "{") {
				t.Errorf("%s shows %q", stop.Name, word)
			}
		}
	}
}

func TestTheLoudestSettingIsTheLoudestSound(t *testing.T) {
	v, chosen := apptest.New(t), settings.Default()
	chosen.Volume = settings.MaxVolume
	v.Store.SaveSettings(chosen)
	if got := v.Run(launch.Launch{}).Frame.Volume; got != sound.MaxVolume {
		t.Errorf("the volume is %d", got)
	}
}

func TestEveryTwistCanBeChosenAndIsExplained(t *testing.T) {
	for twist := range sim.AllTwists().Each() {
		row := pieces.TwistRow(twist)
		if row.Name == "" || row.Listed == "" || row.Help == "" {
			t.Fatalf("%v has the row %+v", twist, row)
		}
		v := apptest.New(t).Run(launch.Launch{}).Click("Twists")
		v.Click(string(row.Name)).Click("Play Classic").Sees(string(row.Help)).Press(input.Enter).Wait(moveTime)
		if got := saved(v).Setup.Rules.Twists; got != twist {
			t.Errorf("chose %v and played %v", twist, got)
		}
	}
}
