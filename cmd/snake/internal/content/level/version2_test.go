package level

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/sim"
)

const (
	v2     = "version=2\n"
	cellar = "win=exit\ngoal=2\nlength=4\nrivals=1\nstrength=hard\n>.$+!%H.\n.abcABC.\n.),('.E*\n........\n" + v2
	warped = v2 + ">.......\nPP.RR.PP\nPP.RR.PP\n..r...QQ\n......QQ\n"
)

func TestVersionTwoReadsEveryKeyAndMark(t *testing.T) {
	f := mustParse(t, cellar)
	if want := (Keys{Win: sim.Exit, Goal: 2, Length: 4, Rivals: 1, Strength: sim.Hard}); f.Keys != want {
		t.Errorf("keys %+v", f.Keys)
	}
	var want []sim.Piece
	for i, kind := range []sim.ItemKind{sim.BoxItem, sim.SpotItem, sim.MineItem, sim.PoisonItem, sim.BridgeItem} {
		want = append(want, sim.Piece{Kind: kind, Cell: cell(int16(2+i), 0)})
	}
	for i := range 6 {
		want = append(want, sim.Piece{Kind: []sim.ItemKind{sim.DoorKeyItem, sim.DoorItem}[i/3], Cell: cell(int16(1+i), 1), Set: uint8(i % 3)})
	}
	for i, h := range []sim.Heading{sim.Right, sim.Down, sim.Left, sim.Up} {
		want = append(want, sim.Piece{Kind: sim.OneWayItem, Cell: cell(int16(1+i), 2), Facing: h})
	}
	if want = append(want, sim.Piece{Kind: sim.ExitItem, Cell: cell(6, 2)}); !slices.Equal(f.Level.Pieces, want) {
		t.Errorf("pieces %v", f.Level.Pieces)
	}
	if !slices.Equal(mapOf(f.Level).Marks, f.Map().Marks) {
		t.Errorf("drawn again as %c", mapOf(f.Level).Marks)
	}
	warps := []sim.Warp{{At: cell(0, 1), To: cell(6, 1)}, {Kind: sim.ChanceWarp, At: cell(6, 3)}, {Kind: sim.OneWayWarp, At: cell(3, 1), To: cell(2, 3)}}
	if got := mustParse(t, warped).Level.Warps; !slices.Equal(got, warps) {
		t.Errorf("warps %v", got)
	}
}

func TestSetupHasAQuestOnlyWhereTheLevelAndTheModeDo(t *testing.T) {
	for text, want := range map[string]sim.Quest{
		v2 + "goal=3\nwin=eat\n" + room: "", v2 + "rivals=1\n" + room: sim.Eat, v2 + room + "E": sim.Exit, v2 + "puzzle=yes\n" + room + "*": sim.Clear,
	} {
		if got := mustParse(t, text).Setup(choice.Choice{}, 1).Rules.Quest; got != want {
			t.Errorf("%q has the quest %q", text, got)
		}
	}
	f := mustParse(t, cellar)
	if r := f.Setup(choice.Choice{}, 1).Rules; r.Bots != 1 || r.Difficulty != sim.Hard || r.Length != 4 || r.Goal != 2 {
		t.Errorf("rules %+v", r)
	}
	if s := f.Setup(choice.Choice{Mode: sim.Drift}, 1); s.Validate() != nil || s.Level.Furnished() || s.Rules.Bots > 0 || !f.Level.Furnished() {
		t.Errorf("in drift %+v: %v", s, s.Validate())
	}
	if s := mustParse(t, v2+"puzzle=yes\npar=4\n"+room+"*").Setup(choice.Choice{}, 0); !s.Rules.Puzzle || s.Seed != 1 || s.Level.Par != 4 {
		t.Errorf("as a puzzle %+v", s)
	}
}

func TestProblemsOfVersionTwo(t *testing.T) {
	for text, want := range map[string]string{
		room + "E":                               "5:1: 'E' means nothing on a map without version=2",
		v2 + "rival=1\n" + room:                  `2:1: "rival" is not a key: did you mean rivals?`,
		v2 + "win=me\n" + room:                   `2:5: win "me" is not one of eat,`,
		v2 + room + "aBB":                        "6:2: door B has no key b",
		v2 + room + "$++":                        "6:3: there are more marks for crates",
		v2 + room + ".#\n#E#\n.#":                "7:2: no snake can get to this piece",
		v2 + room + "P":                          "6:1: a warp must be 2x2",
		v2 + room + "PP\nPP":                     "6:1: a warp needs one partner",
		v2 + room + ".p":                         "6:2: a warp needs one partner",
		v2 + room + strings.Repeat("H", 257):     "6:257: a level may have at most 256 pieces",
		v2 + "win=eat\n" + room + "E":            "7:1: this exit never opens",
		v2 + "win=exit\n" + room:                 "4:2: there is no exit",
		v2 + "win=clear\n" + room:                "4:2: there is no food to clear",
		v2 + "win=last\n" + room:                 "4:2: win=last needs a goal",
		v2 + "win=outlive\n" + room:              "4:2: win=outlive needs rivals",
		v2 + "length=16\n" + room:                "4:2: the length is more",
		v2 + "puzzle=yes\ngoal=1\n" + room + "*": "5:2: a puzzle has no rivals and no goal",
	} {
		f, problems := Parse("test", []byte(text))
		if f == nil || len(problems) != 1 || !strings.HasPrefix((&Error{Problems: problems}).Error(), ":"+want) {
			t.Errorf("%q: got %v, want %s", text, problems, want)
		}
	}
}

func TestCheckFindsRivalsThatHaveNoRoom(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tight.txt")
	if err := os.WriteFile(path, []byte(v2+"rivals=2\n@.##\n####\n####\n####"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Check(path); err == nil || !strings.Contains(err.Error(), ":3:1: there is too little room") {
		t.Errorf("got %v", err)
	}
}

func TestVersionTwoIsWrittenOnlyWhenItIsUsed(t *testing.T) {
	for text, want := range map[string]bool{
		v2 + room: false, v2 + "puzzle=no\nrivals=0\n" + room: false, "length=5\n" + room: false, room + "E": false,
		v2 + "length=5\n" + room: true, v2 + room + "!": true, warped: true,
	} {
		f, _ := Parse("test", []byte(text))
		if saved := string(f.Encode()); strings.Contains(saved, v2) != want || strings.Contains(saved, "version=1\n") == want {
			t.Errorf("%q is saved as %q", text, saved)
		}
	}
}

func TestVersionOneMayUseTheNewerNamesForSomethingElse(t *testing.T) {
	plain := mustParse(t, room)
	for _, line := range []string{
		"win=a prize", "win=last", "Puzzle = yes", "length=5", "length=3 minutes", "rivals=2", "strength=hard",
		"wins=4", "wind=north", "puzzles=no", "rival=Ann", "lenght=9", "strenght=8",
	} {
		for _, text := range []string{line + "\n" + room, room + line} {
			f := mustParse(t, text)
			if saved := string(f.Encode()); !reflect.DeepEqual(meaning(f), meaning(plain)) || !strings.Contains("\n"+saved, "\n"+line+"\n") {
				t.Errorf("%q reads as %+v, and is saved as %q", line, f.Keys, saved)
			}
			f.Length = 2
			if saved := string(f.Encode()); mustParse(t, saved).Keys != f.Keys || !strings.Contains(saved, "; "+line+"\n") {
				t.Errorf("%q is saved in version 2 as %q", line, saved)
			}
		}
	}
	if got := mustParse(t, "win=a prize\nrivals=2\n"+room).Warnings(); len(got) != 1 || got[0].Line != 2 {
		t.Errorf("warnings %v", got)
	}
}

func TestWhereTheMovesAreFixedStarsCountFood(t *testing.T) {
	f := mustParse(t, v2+"win=last\ngoal=3\n>**....*\n"+strings.Repeat("........\n", 3))
	g, err := sim.New(f.Setup(choice.Choice{}, 1))
	if err != nil {
		t.Fatal(err)
	}
	for range 3 {
		g.Step()
	}
	for par, want := range map[int]int{0: 3, 2: 3, 3: 2, 4: 2, 5: 1, 50: 1} {
		if f.Par = par; f.Stars(g.Move(), g.Snake(0).Eaten()) != want {
			t.Errorf("two foods at par %d earn %d stars, want %d", par, f.Stars(g.Move(), g.Snake(0).Eaten()), want)
		}
	}
}
