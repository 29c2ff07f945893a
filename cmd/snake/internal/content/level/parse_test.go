package level

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"snake/sim"
)

const (
	cleanKeys = "name=Café\nauthor=Us\nhint=Go on\ngoal=5\nspeed=9\nedges=walls\ntwists=bonus,fog\nfood=2\npar=60\nseed=7\n"
	cleanMap  = "######\n#@ 1  \n      \n#1 *v#\n##   #\n"
	clean     = cleanKeys + "start\n" + cleanMap + "end\n"
	room      = "....\n.@..\n....\n....\n"
)

func mustParse(t testing.TB, text string) *File {
	t.Helper()
	f, problems := Parse("test"+Extension, []byte(text))
	if len(problems) > 0 {
		t.Fatalf("problems: %v", problems)
	}
	return f
}

// meaning is all that a game can see of a file.
func meaning(f *File) File {
	bare := *f
	bare.drawn, bare.rowLines, bare.above, bare.below = Map{}, nil, nil, nil
	bare.Foreign, bare.strict, bare.nibbles = false, false, false
	return bare
}

func cell(x, y int16) sim.Cell { return sim.Cell{X: x, Y: y} }

func TestParseReadsEveryKeyAndMark(t *testing.T) {
	got := meaning(mustParse(t, clean))
	if len(got.Level.Walls) != 12 {
		t.Errorf("walls: %v", got.Level.Walls)
	}
	want := File{
		Level: &sim.Level{
			Name: "Café", Size: sim.Size{W: 6, H: 5}, Walls: got.Level.Walls,
			Starts:  []sim.Start{{Cell: cell(1, 1), Roomy: true}, {Cell: cell(4, 3), Heading: sim.Down}},
			Food:    []sim.Cell{cell(3, 3)},
			Portals: []sim.Portal{{A: cell(3, 1), B: cell(1, 3)}},
		},
		Keys: Keys{
			Author: "Us", Hint: "Go on", Goal: 5, Speed: 9, Edges: sim.Walls,
			Twists: sim.BonusTwist | sim.FogTwist, Food: 2, Par: 60, Seed: 7,
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v with %+v", got, got.Level)
	}
}

func TestArrowsPointTheirWay(t *testing.T) {
	starts := mustParse(t, "^v<>\n"+room).Level.Starts
	for i, want := range []sim.Heading{sim.Up, sim.Down, sim.Left, sim.Right} {
		if starts[i].Heading != want || starts[i].Roomy {
			t.Errorf("start %d is %+v, want %v", i, starts[i], want)
		}
	}
}

func TestAFileAsPeopleSaveItReadsLikeTheCleanOne(t *testing.T) {
	in := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	dotted := strings.ReplaceAll(cleanMap, " ", ".")
	want := meaning(mustParse(t, clean))
	for name, text := range map[string]string{
		"CRLF":                swap("\n", "\r\n"),
		"CR":                  swap("\n", "\r"),
		"BOM":                 in(unicode.UTF8BOM),
		"UTF-16":              in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 big-endian":   in(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16 with no BOM":  in(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"Windows-1252":        in(charmap.Windows1252),
		"trimmed":             swap("      \n", "\n", "  \n", "\n"),
		"padded":              swap("\n", " \t\n"),
		"no last line end":    strings.TrimSpace(clean),
		"DOS end of file":     clean + "\x1a",
		"blank lines":         "\n\n" + cleanKeys + "\nstart\n\n" + cleanMap + "\n \nend\n\n",
		"no fence":            cleanKeys + "\n" + cleanMap + "\n",
		"keys last":           cleanMap + "\n" + cleanKeys,
		"letter case":         swap("name", "NAME", "edges=walls", "Edges=WALLS", "start", "Start", "end", "END", "v#", "V#"),
		"spaces round keys":   swap("=", " = ", "goal", "  goal"),
		"no-break spaces":     swap(" ", "\u00a0"),
		"quoted rules":        swap("=5", `="5"`, "=walls", "='walls'"),
		"dots":                cleanKeys + dotted,
		"double-spaced dots":  strings.ReplaceAll(cleanKeys+dotted, "\n", "\n\n"),
		"comments everywhere": swap("\n", "\n; a=b\n"),
	} {
		got, problems := Parse("test", []byte(text))
		if len(problems) > 0 || !reflect.DeepEqual(meaning(got), want) {
			t.Errorf("%s: got %+v, %v", name, got, problems)
		}
	}
}

func TestProblemsSayWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "1:1: there is no map",
		"speed = fast\n" + room:           `1:9: speed "fast" is not a whole number from 1 to 60`,
		"speed=61\n" + room:               `1:7: speed "61" is not a whole number from 1 to 60`,
		"goal=-1\n" + room:                `1:6: goal "-1" is not a whole number`,
		"edges=soft\n" + room:             `1:7: edges "soft" is not one of wrap, walls`,
		"twists=fog,mud\n" + room:         `1:8: twists "mud" is not one of bonus,`,
		"\n sped=3\n" + room:              `2:2: "sped" is not a key: did you mean speed?`,
		"gaol=3\n" + room:                 `1:1: "gaol" is not a key: did you mean goal?`,
		"[goal]=1\n" + room:               "1:1: a line outside the map must be key=value",
		"goal=1\nGoal=2\n" + room:         "2:1: goal is already given on line 1",
		"goal: 3\nstart\n" + room + "end": "1:1: a line outside the map must be key=value",
		"start\n" + room + "end\n#.v#":    "7:1: a line outside the map must be key=value",
		"goal=1\nstart\n" + room:          `2:1: this "start" has no "end" line`,
		room + "..éé":                     `5:3: 'é' means nothing on a map`,
		room + ".\t#":                     "5:2: a tab has no fixed width",
		room + "; remark\n..3.":           "6:3: portal 3 has no partner",
		room + "0.00":                     "5:4: portal 0 has 3 ends",
		room + "@@@@@@@@":                 "5:8: a level may have at most 8 starts",
		room + strings.Repeat("*", 101):   "5:101: a level may have at most 100 foods",
		"goal=1\n....\n....\n....\n....":  "2:1: there is no start",
		"\n.@.\n...":                      "2:1: the map is 3x2 and must be at least 4x4",
		room + ".>#.":                     "5:2: a snake that starts here crashes",
		"edges=walls\n" + room + ".v..":   "6:2: a snake that starts here crashes",
		room + ".#..\n#*#.\n.#..":         "6:2: no snake can get to this food",
		"name=" + strings.Repeat("n", 61) + "\n" + room: "1:6: name is longer than 60 characters",
	} {
		f, problems := Parse("test", []byte(text))
		if f == nil || len(problems) != 1 || !strings.HasPrefix((&Error{Problems: problems}).Error(), ":"+want) {
			t.Errorf("%q: got %v, want %s", text, problems, want)
		}
	}
}

func TestRefusalsGiveOneProblemAndNoFile(t *testing.T) {
	for want, text := range map[string]string{
		"1025 wide":       "speed=x\n" + strings.Repeat("x", sim.MaxSide+1),
		"1025 high":       strings.Repeat("....\n", sim.MaxSide+1),
		"at most 8 MB":    strings.Repeat(";", MaxBytes+1),
		"10000 lines":     strings.Repeat("\n", MaxBytes),
		"not a text file": "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		`version "4"`:     "speed=x\nversion=4\n%%%%",
	} {
		f, problems := Parse("test", []byte(text))
		if f != nil || len(problems) != 1 || !strings.Contains(problems[0].Text, want) {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}

func TestProblemsAreOrderedAndCapped(t *testing.T) {
	_, problems := Parse("test", []byte(room+strings.Repeat("x.x.\n", 500)+"speed=0"))
	if len(problems) != MaxProblems+1 || problems[1] != (Problem{5, 3, problems[0].Text}) || !strings.Contains(problems[MaxProblems].Text, "more") {
		t.Errorf("got %v", problems)
	}
}

func largestMap() string {
	row := strings.Repeat("...#", sim.MaxSide/4) + "\n"
	return "@" + strings.Repeat(".", sim.MaxSide-1) + "\n" + strings.Repeat(row, sim.MaxSide-1)
}

func TestTheLargestMapOpens(t *testing.T) {
	if size := mustParse(t, largestMap()).Level.Size; size != (sim.Size{W: sim.MaxSide, H: sim.MaxSide}) {
		t.Errorf("size %v", size)
	}
}

func TestTheExampleInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../../../docs/level-files.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```snakelevel")
	example, _, _ = strings.Cut(example, "```")
	f := mustParse(t, example)
	if f.Level.Name != "Two Rooms" || f.Goal != 10 || len(f.Level.Portals) != 1 {
		t.Errorf("got %+v", f)
	}
	for _, k := range f.keys(newestVersion) {
		if !strings.Contains(string(manual), fmt.Sprintf("| `%s` |", k.name)) {
			t.Errorf("the manual lacks the key %s", k.name)
		}
	}
}

func BenchmarkParseLargest(b *testing.B) {
	data := []byte(largestMap())
	for b.Loop() {
		Parse("test", data)
	}
}
