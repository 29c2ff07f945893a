package app_test

import (
	"os"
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
	"snake/sim/battle"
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

func TestTheCommonCausesOfErrorsAreTranslated(t *testing.T) {
	v := apptest.New(t)
	whole := v.Played(apptest.Brawl(1, 1), apptest.Ate(1)).Recording().Encode()
	sealed := v.Battle(battle.Standard, 2, 3).Recording().Encode()
	v.Run(launch.Launch{}).Language = shouting{}
	for path, wants := range map[string][]string{
		v.Dirs.Levels + "/gone":                        {"NO SUCH FILE"},
		v.Dirs.Levels:                                  {"IS NOT A FILE"},
		v.WriteReplay("cut", whole[:40]):               {"CUT SHORT"},
		v.WriteReplay("changed", append(sealed, 0)):    {"IS DAMAGED: IT HAS BEEN CHANGED"},
		v.WriteReplay("other", []byte("something")):    {"NOT A REPLAY"},
		v.WriteLevel("binary", "\x00\x01\x00\x00\x02"): {"NOT A TEXT FILE"},
		v.WriteLevel("b", "version=3\ngravity=yes\nbody=ll\n....\n.@EE\n####\n....\n"): {"BODY LIES ON SOMETHING", "HAS ONE EXIT"},
		v.WriteLevel("a", "speed=fast\nsped=1\nedges=no\ngoal=1\ngoal=2\n..?.\n....\n..1.\n....\n"): {
			`a:1:7: speed "fast" IS NOT A WHOLE NUMBER FROM 1 TO 60`, "DID YOU MEAN speed?", "IS NOT ONE OF", "ALREADY GIVEN ON LINE 4", "MEANS NOTHING", "PORTAL 1 HAS NO PARTNER", "THERE IS NO START",
		},
	} {
		shown := strings.ReplaceAll(v.Send(input.Event{Kind: input.FileDropped, Path: path}).Screen(), " | ", " ")
		for _, want := range wants {
			if !strings.Contains(shown, want) {
				t.Errorf("want %q in %s", want, shown)
			}
		}
		v.Press(input.Escape)
	}
	notice := words.NewMessage("Could not save {file}: {reason}.", words.Verbatim("permission denied"), words.Cause(os.ErrPermission))
	if got := (&words.Writer{Catalogue: shouting{}}).Tell(notice).String(); got != "COULD NOT SAVE permission denied: PERMISSION DENIED." {
		t.Error(got)
	}
}
