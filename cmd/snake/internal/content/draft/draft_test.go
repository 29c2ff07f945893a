package draft

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

func cell(x, y int) sim.Cell { return sim.Cell{X: int16(x), Y: int16(y)} }

func small() *Draft { return New(sim.Size{W: 12, H: 8}) }

func click(d *Draft, c sim.Cell, brush Brush) bool {
	defer d.EndStroke()
	return d.Paint(c, brush)
}

func TestANewDraftPlays(t *testing.T) {
	d := New(sim.Size{})
	f, err := d.File()
	if err != nil || d.Dirty() || len(d.undos) > 0 || d.Size() != (sim.Size{W: sim.MinSide, H: sim.MinSide}) {
		t.Fatalf("size %v, dirty %v, %v", d.Size(), d.Dirty(), err)
	}
	if _, err := sim.New(f.Setup(choice.Choice{}, 1)); err != nil {
		t.Error(err)
	}
}

func TestEachBrushPaintsItself(t *testing.T) {
	d := small()
	brushes := new(Draft).Brushes()
	for _, brush := range slices.Backward(brushes) {
		if !click(d, cell(1, 1), brush) || d.At(cell(1, 1)) != brush {
			t.Errorf("%v left %v", brush, d.At(cell(1, 1)))
		}
	}
	if click(d, cell(1, 1), Floor) || click(d, cell(-1, 0), Wall) || click(d, cell(12, 0), Wall) {
		t.Error("floor on floor, or paint off the board, changed something")
	}
}

func TestAStartTurnsOnceForEachStroke(t *testing.T) {
	d, c := small(), cell(0, 0)
	for _, want := range []sim.Start{{Roomy: true}, {Heading: sim.Right}, {Heading: sim.Down}, {Heading: sim.Left}, {Heading: sim.Up}, {Roomy: true}} {
		d.Paint(c, Start)
		click(d, c, Start)
		if got := d.Level().Starts[0]; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestPortalsPairUpAsTheyArePainted(t *testing.T) {
	d, a, b, c := small(), cell(0, 0), cell(5, 1), cell(7, 2)
	click(d, a, Portal)
	if _, err := d.File(); err == nil || !slices.Equal(d.LonePortals(), []sim.Cell{a}) ||
		len(d.Problems()) != 1 || d.Problems()[0].Cell != a || d.Problems()[0].Says != words.NewMessage("this portal has no partner") {
		t.Errorf("lone %v, problems %v", d.LonePortals(), d.Problems())
	}
	click(d, b, Portal)
	click(d, a, Wall)
	click(d, c, Portal)
	if !slices.Equal(d.Level().Portals, []sim.Portal{{A: b, B: c}}) || len(d.LonePortals())+len(d.Problems()) > 0 {
		t.Errorf("portals %v, problems %v", d.Level().Portals, d.Problems())
	}
	for i := range 30 {
		d.Paint(cell(i%10, 5+i/10), Portal)
	}
	if len(d.Level().Portals) != sim.MaxPortals || len(d.LonePortals()) > 0 {
		t.Errorf("portals %v, lone %v", d.Level().Portals, d.LonePortals())
	}
}

func TestResizeKeepsTheTopLeft(t *testing.T) {
	d := small()
	click(d, cell(1, 2), Wall)
	click(d, cell(11, 7), Wall)
	d.Resize(sim.Size{W: 6, H: 5000}, Sides{})
	if l := d.Level(); l.Size != (sim.Size{W: 6, H: sim.MaxSide}) || !slices.Equal(l.Walls, []sim.Cell{cell(1, 2)}) {
		t.Errorf("size %v, walls %v", l.Size, l.Walls)
	}
}

func TestSettersKeepToWhatAFileHolds(t *testing.T) {
	d := small()
	d.SetName(" Two\nlines" + strings.Repeat("é", 100))
	d.SetKeys(level.Keys{Goal: -4, Speed: 500, Edges: sim.Walls, Hint: "a\nb", Rivals: 99, Food: 999})
	f, problems := level.Parse("", d.Encode())
	if len(problems) > 0 || f.Level.Name != d.Name() || !strings.HasPrefix(d.Name(), "Two lines") || f.Goal != 0 || f.Speed != sim.MaxSpeed || f.Edges != sim.Walls {
		t.Errorf("%v in\n%s", problems, d.Encode())
	}
}

func TestMendingAFileLosesNothingAndChangesNoOtherCopy(t *testing.T) {
	const text = "; mine\nname=Cave\ndate=May\ntwists=fog\nversion=1\n\nstart\n@..x\n.7..\n....\n....\nend\n"
	source, _ := level.Parse("", []byte(text))
	d := From(source)
	if got := string(d.Encode()); got != text || len(d.Problems()) != 2 {
		t.Fatalf("%v in\n%s", d.Problems(), got)
	}
	click(d, cell(3, 0), Portal)
	mended, err := d.File()
	if err != nil {
		t.Fatal(err)
	}
	drawn := *d.Level()
	click(d, cell(2, 2), Wall)
	if string(mended.Encode()) != strings.Replace(text, "x", "7", 1) || string(source.Encode()) != text || !reflect.DeepEqual(*mended.Level, drawn) {
		t.Errorf("mended\n%s\nsource\n%s", mended.Encode(), source.Encode())
	}
}

func TestGettersAllocateNothing(t *testing.T) {
	d := small()
	click(d, cell(0, 0), Portal)
	allocs := testing.AllocsPerRun(10, func() {
		_, _, _, _, _ = d.Level(), d.LonePortals(), d.Problems(), d.At(cell(0, 0)), d.Edges()
	})
	if allocs > 0 {
		t.Errorf("%v allocations", allocs)
	}
}

// BenchmarkPaintLargest is the work of one frame in which a cell is painted.
func BenchmarkPaintLargest(b *testing.B) {
	d := New(sim.Size{W: sim.MaxSide, H: sim.MaxSide})
	for i := 0; b.Loop(); i++ {
		d.Paint(d.Size().Cell(i), Wall)
		d.Level()
		d.Problems()
	}
}
