package level

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/sim"
	"snake/sim/gravity"
	"snake/sim/replay"
)

const ledge = "name=Ledge\nversion=3\npuzzle=yes\ngravity=yes\nbody=ll,r\n\nstart\n.........E..\n............\n...@..J.@...\n.####.#M###.\n............\nend\n"

func TestAGravityPuzzleReadsInAnyCaseAndIsWrittenAsItWas(t *testing.T) {
	clean, problems := Parse("a", []byte(ledge))
	if problems != nil || string(clean.Encode()) != ledge {
		t.Fatalf("%v, and it is written as %s", problems, clean.Encode())
	}
	want := [][]sim.Cell{{{X: 3, Y: 2}, {X: 2, Y: 2}, {X: 1, Y: 2}}, {{X: 8, Y: 2}, {X: 9, Y: 2}}}
	for _, text := range []string{ledge, strings.ToLower(ledge), strings.ToUpper(ledge), strings.Replace(ledge, "ll,r", " l l , r ", 1), strings.Replace(ledge, "puzzle=yes\n", "", 1)} {
		f, problems := Parse("a", []byte(text))
		if problems != nil || !reflect.DeepEqual(f.Side(), clean.Side()) || !reflect.DeepEqual(f.Side().Snakes, want) || !bool(f.Puzzle) {
			t.Errorf("%q: %v", text, problems)
		}
	}
}

func TestAGravityPuzzlesProblemsAreNamedWhereTheyAre(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"..J.@", ".J..@"}:           "10:6: this would fall",
		{"ll,r", "ld,r"}:             "10:4: this snake's body lies on something",
		{"ll,r", "ll,r,l"}:           "10:4: body is for 3 snakes",
		{"ll,r", "lx"}:               `5:6: body "lx" is not the letters`,
		{"E..", "..."}:               "8:1: there is no exit",
		{"E..", "E.E"}:               "8:12: a gravity puzzle has one exit",
		{"E..", "E.$"}:               `8:12: '$' means nothing in a gravity puzzle`,
		{"version=3", "version=2"}:   `10:7: 'J' means nothing on a map without version=3`,
		{"name=Ledge", "twists=fog"}: "8:1: a gravity puzzle has no twists",
	} {
		_, problems := Parse("a", []byte(strings.Replace(ledge, change[0], change[1], 1)))
		if said := (&Error{Problems: problems}).Error(); !strings.Contains(said, want) {
			t.Errorf("with %s: %s", change[1], said)
		}
	}
}

func TestABodyCurlsAStartOnTheGridAndOnlyUnderVersionThree(t *testing.T) {
	const text = "body=ulld\nstart\n......\n......\n...@..\n......\nend\n"
	old, _ := Parse("a", []byte("version=2\n"+text))
	f, problems := Parse("a", []byte("version=3\n"+text))
	recorder, err := replay.Record(f.Setup(choice.Choice{}, 1))
	if problems != nil || err != nil || old.Body != "" {
		t.Fatal(problems, err, old.Body)
	}
	run, err := replay.Decode(recorder.Replay().Encode())
	if err != nil {
		t.Fatal(err)
	}
	game, _ := sim.New(run.Setup)
	if s := game.Snake(0); s.Len() != 5 || s.Tail() != (sim.Cell{X: 1, Y: 2}) || s.Heading() != sim.Down || run.Setup.Rules.Version != 5 {
		t.Errorf("%d long, to %v, heading %v, under version %d", s.Len(), s.Tail(), s.Heading(), run.Setup.Rules.Version)
	}
}

const lawn = "name=Lawn\nstart\n....\n.@..\n....\n....\nend\n"

func TestABadLevelOfAPackIsNamedByItsLineAndTheRestOpen(t *testing.T) {
	for _, bad := range []string{strings.Replace(lawn, ".@", "?@", 1), strings.Replace(lawn, "end\n", "", 1), strings.Replace(lawn, "start\n", "start\n?\n", 1)} {
		pack, err := ParsePack("file", []byte("\ufeffPack = Mine\r\n\r\n"+ledge+"\n"+bad+lawn+"; the end\n"))
		if err != nil {
			t.Fatal(err)
		}
		if problems := pack.Problems(); pack.Title != "Mine" || len(pack.Playable(0)) != 2 || pack.Levels[1].Line != 17 || len(problems) == 0 || problems[0].Line < 17 || problems[0].Line > 22 {
			t.Errorf("%q has %+v", pack.Title, pack.Levels)
		}
	}
}

func TestOneLevelIsNoPackAndTooManyAreRefused(t *testing.T) {
	if _, err := ParsePack("a", []byte("pack=old\n"+lawn+"author=Jo\n")); !errors.Is(err, ErrNotPack) {
		t.Error(err)
	}
	if _, err := ParsePack("a", []byte(strings.Repeat(lawn, MaxPack+1))); !strings.Contains(fmt.Sprint(err), "at most 200 levels") {
		t.Error(err)
	}
}

func FuzzPack(f *testing.F) {
	f.Add([]byte("pack=Mine\n" + ledge + lawn + "hint=Below\n"))
	f.Add([]byte("version=3\nbody=ul\n" + lawn + ledge))
	f.Fuzz(func(t *testing.T, data []byte) {
		pack, err := ParsePack("a", data)
		if err != nil || len(pack.Playable(0)) < 2 {
			return
		}
		files := pack.Playable(0)
		again, err := ParsePack("b", EncodePack(pack.Title, files))
		if err != nil || len(again.Playable(0)) != len(files) {
			t.Fatalf("exported, it reads as %+v: %v", again, err)
		}
		for i, file := range again.Playable(0) {
			if file.Keys != files[i].Keys || file.Map().String() != files[i].Map().String() {
				t.Errorf("level %d has changed", i+1)
			}
		}
	})
}

func FuzzGravity(f *testing.F) {
	f.Add([]byte(ledge))
	f.Add([]byte("version=3\nbody=ul\n" + lawn))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, problems := Parse("a", data)
		if problems != nil || file.Body == "" && !file.Gravity {
			return
		}
		_, err := gravity.New(file.Side())
		if !file.Gravity {
			setup := file.Setup(choice.Choice{}, 1)
			err = setup.Validate()
		}
		if err != nil {
			t.Errorf("it has no problems, but %v", err)
		}
	})
}
