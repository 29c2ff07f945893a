package level

import (
	"reflect"
	"strings"
	"testing"

	"snake/sim"
)

// One map in both spellings, and as a level file has it.
const (
	nibbles    = "┃━┗┛┏┓┻┣┫┳╋.\n............\n.▲.◀.▼.▶..+.\n..........s.\n.R..R..S....\n............\n.V..v..Q....\n"
	oldNibbles = "bcdefghijkla\naaaaaaaaaaaa\namanaoapaaaa\naaaaaaaaaasa\naRaaRaaSaaaa\naaaaaaaaaaaa\naVaavaaQaaaa\n"
	asLevel    = "###########.\n............\n.^.<.v.>....\nRR.RR.SS..s.\nRR.RR.SS....\nPP....QQ....\nPP..p.QQ....\n"
)

func TestNibblesReadsInEitherSpellingAndSavesAsALevel(t *testing.T) {
	want := meaning(mustParse(t, v2+"edges=wrap\n"+asLevel))
	if len(want.Level.Warps) != 4 || want.Edges != sim.Wrap {
		t.Fatalf("warps %v", want.Level.Warps)
	}
	for _, text := range []string{nibbles, oldNibbles, "\ufeff" + strings.ReplaceAll(nibbles, "\n", " \r\n\r\n")} {
		f, problems := Parse("levels/test.GNL", []byte(text))
		if len(problems) > 0 || !reflect.DeepEqual(meaning(f), want) || !strings.Contains(string(f.Encode()), asLevel) {
			t.Errorf("%v in\n%s", problems, f.Encode())
		}
	}
}

func TestProblemsOfNibbles(t *testing.T) {
	const floor = "......\n.m....\n......\n......\n"
	for text, want := range map[string]string{
		"":                 "1:1: there is no map",
		floor + "..#...":   "5:3: this character means nothing in a level of Nibbles",
		floor + "b  b..":   "5:2: this character means nothing",
		floor + "\n...R..": "4:3: a warp needs one partner",
		floor + "R.....":   "5:1: a warp must be 2x2",
	} {
		f, problems := Parse("test.gnl", []byte(text))
		if f == nil || len(problems) != 1 || !strings.HasPrefix((&Error{Problems: problems}).Error(), ":"+want) {
			t.Errorf("%q: got %v, want %s", text, problems, want)
		}
	}
}
