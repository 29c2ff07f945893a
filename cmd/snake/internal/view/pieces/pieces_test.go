package pieces

import (
	"fmt"
	"image"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/paint"
	"snake/cmd/snake/internal/view/theme"
	"snake/gfx/quad"
	"snake/sim"
)

// inLCD paints one cell. It returns how dark it is, from 0 for bare ground to 1 for all ink, and how dark its middle is.
func inLCD(draw func(Pen)) (whole, middle float32) {
	const side = 32
	look, picture := theme.Named(display.LCD), image.NewRGBA(image.Rect(0, 0, side, side))
	pen := Pen{Batch: new(quad.Batch), Theme: &look, At: quad.V(side/2, side/2), Size: side, Cell: side}
	pen.Batch.Reset(quad.V(side, side), look.Field)
	draw(pen)
	paint.Onto(picture, pen.Batch)
	darkness := func(x, y int) float32 {
		return max(0, float32(look.Field.G)-float32(picture.RGBAAt(x, y).G)) / float32(look.Field.G-look.Ink.G)
	}
	for i := range side * side {
		whole += darkness(i%side, i/side) / (side * side)
	}
	return whole, darkness(side/2, side/2)
}

func TestInOneInkWhatHarmsIsFarDarkerThanABridge(t *testing.T) {
	safe, _ := inLCD(func(p Pen) { Bridge(p, sim.Item{}) })
	for name, draw := range map[string]func(Pen, sim.Item){"poison": Toadstool, "mine": Mine, "post": Post, "statue": Stone} {
		if dark, _ := inLCD(func(p Pen) { draw(p, sim.Item{}) }); dark < 2*safe {
			t.Errorf("a %s is %.2f dark, and a bridge %.2f", name, dark, safe)
		}
	}
}

func TestInOneInkAMineIsHollowAsNoAppleIs(t *testing.T) {
	if _, middle := inLCD(func(p Pen) { Mine(p, sim.Item{}) }); middle > 0 {
		t.Errorf("its middle is %.2f dark", middle)
	}
}

func TestATrailIsPavedBehindTheNeck(t *testing.T) {
	for index, want := range map[int]bool{1: false, 10: true} {
		dark, _ := inLCD(func(p Pen) { TwistRow(sim.TrailTwist).OverBody(p, Link{Index: index, Length: 20}) })
		if paved := dark > 0; paved != want {
			t.Errorf("segment %d is paved: %v", index, paved)
		}
	}
}

func TestEveryTwistHasItsOwnPictureAndEveryFamilySomeTwists(t *testing.T) {
	seen, members := map[string]bool{"[]": true}, map[Family]int{}
	for twist := range sim.AllTwists().Each() {
		row := TwistRow(twist)
		picture := fmt.Sprint(row.Picture)
		if seen[picture] {
			t.Errorf("%v has no picture of its own", twist)
		}
		seen[picture] = true
		members[row.Family]++
	}
	for _, family := range Families() {
		if members[family] < 2 {
			t.Errorf("%s has %d twists", family.Name(), members[family])
		}
	}
}
