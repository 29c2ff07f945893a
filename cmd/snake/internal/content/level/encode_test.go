package level

import (
	"reflect"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/sim"
)

func TestEncodeKeepsCommentsOtherKeysAndMistakes(t *testing.T) {
	f, _ := Parse("yard.txt", []byte("; top\nDate = May\nGoal = 3\n; why\nspeed=fast\npar=9\n\n@ 7#\n x\n4  4\n####\n; foot\n"))
	f.Goal, f.Par, f.Edges = 4, 0, sim.Walls
	const want = "; top\nDate = May\ngoal=4\n; why\n; speed=fast\nname=yard\nedges=walls\nversion=1\n\nstart\n@.7#\n.x..\n4..4\n####\nend\n; foot\n"
	if got := string(f.Encode()); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestEncodeALevelThatWasNeverText(t *testing.T) {
	want := meaning(mustParse(t, clean))
	if got := meaning(mustParse(t, string(want.Encode()))); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v with %+v", got, got.Level)
	}
}

func FuzzParse(f *testing.F) {
	fuzz(f, "test", clean, room, "", "\xff\xfe@\x00", "start\nstart\n1@1 1\nend\nx=y\ngoal=1", "@ 12\n21\n\n*",
		cellar, warped, "win=me\nrival=x\n"+room+"E$px", "version=2\nwin=outlive\nrivals=7\n@.##\n####\n####\n####",
		"version=2\npuzzle=yes\ntwists=twin\n"+room+"*$+.")
}

func FuzzParseNibbles(f *testing.F) {
	fuzz(f, "test.gnl", nibbles, oldNibbles, "", "RRm\nRrR\n\nq Q.\n.QV.\nv")
}

// fuzz holds that whatever is read can be saved and read back, and plays if it has no problems.
func fuzz(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, problems := Parse(name, data)
		for _, p := range problems {
			if p.Line < 1 || p.Column < 1 || p.Text == "" {
				t.Fatalf("problem %+v", p)
			}
		}
		if file == nil {
			if len(problems) == 0 {
				t.Fatal("refused without a reason")
			}
			return
		}
		again, left := Parse("test", file.Encode())
		if again == nil || !reflect.DeepEqual(meaning(again), meaning(file)) || (len(left) == 0) != (len(file.Faults()) == 0) {
			t.Fatalf("saved as %q, which reads as %+v, %v", file.Encode(), again, left)
		}
		if len(problems) > 0 || file.unseatedRivals() != nil {
			return
		}
		g, err := sim.New(file.Setup(choice.Choice{}, 1))
		if err != nil {
			t.Fatal(err)
		}
		for range 20 {
			g.Step()
		}
	})
}
