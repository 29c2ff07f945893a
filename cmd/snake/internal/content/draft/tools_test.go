package draft

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

func drawn(d *Draft) string {
	return strings.ReplaceAll(strings.TrimSpace(d.board.String()), "\n", " ")
}

func TestEachToolIsOneStepOfUndo(t *testing.T) {
	const blank = "..... ..... .@... ....."
	box := Between(cell(2, 3), cell(0, 2))
	for want, use := range map[string]func(*Draft){
		"#.... .##.. .@.## .....": func(d *Draft) { d.Stamp(Line(cell(0, 0), cell(4, 2)), Wall) },
		"..### ..#.# .@#.# ..###": func(d *Draft) { d.Stamp(Rectangle(cell(4, 3), cell(2, 0)), Wall) },
		"##### ##### #@### #####": func(d *Draft) { d.Stamp(d.Region(cell(0, 0)), Wall) },
		"...@. ..... ..... .....": func(d *Draft) { d.Move(box, cell(2, 0)) },
		"..... ..... ..... .....": func(d *Draft) { d.Erase(box) },
		"....@ ..... .@... .....": func(d *Draft) { d.Paste(cell(3, 0), d.Copy(box)) },
		")...( ..... .@... )...(": func(d *Draft) { d.Mirror = Both; click(d, cell(0, 0), Brush(level.Arrow)) },
		"..1.. ..... .@... ..1..": func(d *Draft) { d.Mirror = Both; click(d, cell(2, 0), Portal) },
		"#...# ..... .@... .....": func(d *Draft) { d.Mirror = Across; click(d, cell(4, 0), Wall) },
	} {
		d := New(sim.Size{W: 5, H: 4})
		if use(d); drawn(d) != want {
			t.Errorf("got %s, want %s", drawn(d), want)
		}
		if d.Undo(); drawn(d) != blank || len(d.undos) > 0 {
			t.Errorf("undoing %s left %s", want, drawn(d))
		}
	}
}

func TestFillStopsAtAnOutline(t *testing.T) {
	d := New(sim.Size{W: 5, H: 4})
	d.Stamp(Rectangle(cell(2, 0), cell(4, 3)), Wall)
	if d.Stamp(d.Region(cell(3, 1)), Food); drawn(d) != "..### ..#*# .@#*# ..###" {
		t.Error(drawn(d))
	}
}

func TestASelectionStaysOnTheBoard(t *testing.T) {
	got := Between(cell(1, 1), cell(2, 2)).Shifted(cell(2, 2), cell(9, 0), sim.Size{W: 5, H: 4})
	if got != (Area{cell(3, 0), cell(4, 1)}) {
		t.Error(got)
	}
}

func TestAPieceRaisesTheVersionOnlyWhileItIsThere(t *testing.T) {
	source, _ := level.Parse("", []byte("win=a prize\n@...\n....\n....\n....\n"))
	d := From(source)
	click(d, cell(2, 2), Brush(level.Mine))
	raised := string(d.Encode())
	if d.Undo(); !strings.Contains(raised, "version=2") || !strings.Contains(raised, "; win=a prize") || !bytes.Equal(d.Encode(), source.Encode()) {
		t.Errorf("with the mine:\n%s\nwithout:\n%s", raised, d.Encode())
	}
}

// Nothing in a built-in level is beyond the palette and the keys.
func TestEveryBuiltInLevelCanBeDrawn(t *testing.T) {
	for _, stage := range append(campaign.Levels.Stages(), campaign.Puzzles.Stages()...) {
		want, brushes := stage.File.Map(), new(Draft).Brushes()
		d := New(want.Size)
		d.Erase(Area{Max: want.Size.Cell(want.Size.Area() - 1)})
		for i, mark := range want.Marks {
			c, brush := want.Size.Cell(i), Brush(mark).Family()
			if !slices.Contains(brushes, brush) || brush == Portal {
				continue
			}
			for range len(mark.Kin()) {
				if d.board.At(c) != mark {
					click(d, c, brush)
				}
				brush = brush.Turned()
			}
		}
		for _, pair := range stage.File.Level.Portals {
			click(d, pair.A, Portal)
			click(d, pair.B, Portal)
		}
		d.SetName(stage.File.Level.Name)
		d.SetKeys(stage.File.Keys)
		if file, err := d.File(); err != nil || !reflect.DeepEqual(file.Setup(choice.Choice{}, 0), stage.Setup()) {
			t.Errorf("%s: %v in\n%s", stage.ID, err, d.Encode())
		}
	}
}
