package draft

import (
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

func drafted(t *testing.T, keys, rows string) *Draft {
	file, problems := level.Parse("a", []byte("version=3\n"+keys+"\nstart\n"+strings.ReplaceAll(rows, " ", "\n")+"\nend\n"))
	if problems != nil {
		t.Fatal(problems)
	}
	return From(file)
}

func requireDraft(t *testing.T, d *Draft, body sim.Bodies, rows string) {
	t.Helper()
	if got := strings.Join(strings.Fields(d.board.String()), " "); got != rows || d.Keys().Body != body {
		t.Errorf("%s with %q, want %s with %q", got, d.Keys().Body, rows, body)
	}
}

func TestABodyIsLedIntoACurlAndStaysWithItsHead(t *testing.T) {
	d := drafted(t, "", "..... ..... ...>. .....")
	body, _ := d.BodyAt(sim.Cell{X: 3, Y: 2})
	if laid := d.Bodies()[0]; len(laid) != 3 {
		t.Errorf("the usual body is %v", laid)
	}
	for _, to := range []sim.Cell{{X: 3, Y: 3}, {X: 2, Y: 3}, {X: 1, Y: 3}, {X: 2, Y: 3}, {X: 2, Y: 2}, {}} {
		body = d.Curl(body, to)
	}
	d.EndStroke()
	d.Paint(sim.Cell{X: 1}, Start)
	requireDraft(t, d, ",dlu", ".@... ..... ...>. .....")
	d.Undo()
	d.Undo()
	requireDraft(t, d, "", "..... ..... ...>. .....")
}

func TestASelectionTurnsAndFlipsWithItsArrowsAndBodies(t *testing.T) {
	d := drafted(t, "body=l", ".>).. #.... ..... .....")
	area := d.Turn(Area{Max: sim.Cell{X: 2, Y: 1}})
	requireDraft(t, d, "u", "#.... .v... .,... .....")
	d.Flip(area, Down)
	requireDraft(t, d, "d", ".'... .^... #.... .....")
	d.Flip(area, Across)
	requireDraft(t, d, "d", "'.... ^.... .#... .....")
	for range 3 {
		d.Undo()
	}
	requireDraft(t, d, "l", ".>).. #.... ..... .....")
}

func TestABoardResizesFromAnySide(t *testing.T) {
	d := drafted(t, "body=l", "#... ..>. .... ...#")
	d.Resize(sim.Size{W: 5, H: 5}, Sides{Left: true, Top: true})
	requireDraft(t, d, "l", "..... .#... ...>. ..... ....#")
	d.Resize(sim.Size{W: 4, H: 4}, Sides{Top: true})
	requireDraft(t, d, "l", ".#.. ...> .... ....")
}

func TestWarpsArePaintedInPairsWithALandingOrByChance(t *testing.T) {
	d := drafted(t, "", "@....... ........ ........ ........ ........")
	for i, brush := range []Brush{Warp, Warp, Warp, Warp.Turned(), Warp.Turned().Turned()} {
		d.Paint(sim.Cell{X: int16(i%3*3) % 7, Y: int16(1 + i/3*2)}, brush)
		d.EndStroke()
	}
	requireDraft(t, d, "", "@....... PP.PP.RR PP.PP.RR r..QQ... ...QQ...")
	if len(d.Level().Warps) != 3 {
		t.Errorf("the warps are %v, and the problems %v", d.Level().Warps, d.Problems())
	}
}
