package describe

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// TwistPicture paints one twist in a square of units. It has a tile of its own, so it reads on any background.
func TwistPicture(u *screen.Canvas, r quad.Rect, twist sim.Twists) {
	row, first := pieces.TwistRow(twist), len(u.Batch.Quads)
	side := art.Floor(min(r.W, r.H) * u.Unit())
	tile := quad.Around(u.Point(r.Centre()), side, side).Snap()
	radius, line := min(side/4, u.Theme.Roundness*u.Unit()), max(1, art.Floor(side/28))
	u.Batch.Box(tile, radius, row.Family.Colour().Colour().Mix(u.Theme.Pupil, 0.55))
	u.Batch.Box(tile.Inset(line), max(0, radius-line), row.Family.Colour().Colour())
	if row.Picture == nil {
		u.Batch.Disc(tile.Centre(), side/5, u.Theme.Pupil)
	}
	row.Picture.Draw(u.Batch, art.Pose{At: tile.Centre(), Size: side * 0.86})
	if u.Theme.Dotted {
		inOneInk(u.Batch.Quads[first:], u.Theme.Pupil, u.Theme.Eye)
	}
}

// inOneInk turns each colour into the shade between two that is as light.
func inOneInk(quads []quad.Quad, dark, light quad.Colour) {
	for i := range quads {
		c := &quads[i].Colour
		lightness := (0.3*float32(c.R) + 0.6*float32(c.G) + 0.1*float32(c.B)) / 255
		*c = dark.Mix(light, art.Clamp(1.4*lightness-0.2))
	}
}

// seam is the room between two chips.
const seam = ui.Gap / 2

// TwistChips is a switch for every twist, under the name of its family. A family is a column if so many fit across, and
// else a row. It returns the mix as the player leaves it, and the twist that has their attention, if any.
func TwistChips(u *screen.Canvas, body quad.Rect, mix sim.Twists, across int) (chosen, attended sim.Twists) {
	families := pieces.Families()
	table := chipTable{body: body, families: len(families), upright: across >= len(families), narrow: u.Narrow()}
	for _, family := range families {
		table.members = max(table.members, family.Members().Count())
	}
	for i, family := range families {
		heading, align := table.heading(i)
		u.Label(heading, u.Say(family.Name()), ui.Small, align, u.Theme.Muted)
		place := 0
		for twist := range family.Members().Each() {
			pressed, attends := twistChip(u, table.chip(i, place), twist, mix.Has(twist))
			place++
			if pressed {
				mix ^= twist
			}
			if u.Narrow() { // The page's own description is out of sight.
				u.Explain(u.Say(pieces.TwistRow(twist).Help))
			}
			if attends {
				attended = twist
			}
		}
	}
	return mix, attended
}

func twistChip(u *screen.Canvas, r quad.Rect, twist sim.Twists, on bool) (pressed, attended bool) {
	ink, pressed, attended := u.Switch(r, on)
	side := min(r.H-ui.Gap, r.W*0.26)
	left := max(2, min(ui.Gap, (r.W-80)/8))
	TwistPicture(u, quad.R(r.X+left, r.Y, side, r.H), twist)
	name := quad.R(r.X+2*left+side, r.Y, r.W-2*left-side-2, r.H)
	u.Label(name, u.Say(pieces.TwistRow(twist).Name), ui.Small, ui.Start, ink)
	return pressed, attended
}

// chipTable places the families' headings and chips.
type chipTable struct {
	body              quad.Rect
	families, members int
	upright           bool // a family is a column
	narrow            bool // a family is a heading over pairs
}

func (t chipTable) heading(family int) (quad.Rect, ui.Align) {
	if t.narrow {
		return chipCell(t.body, 0, 1, rowsBefore(family), NarrowChipRows()), ui.Start
	}
	if !t.upright {
		return chipCell(t.body, 0, t.members+1, family, t.families), ui.Start
	}
	column := chipCell(t.body, family, t.families, 0, 1)
	column.H = ui.LineHeight
	return column, ui.Middle
}

func (t chipTable) chip(family, place int) quad.Rect {
	if t.narrow {
		return chipCell(t.body, place%2, 2, rowsBefore(family)+1+place/2, NarrowChipRows())
	}
	if !t.upright {
		return chipCell(t.body, place+1, t.members+1, family, t.families)
	}
	under := quad.R(t.body.X, t.body.Y+ui.LineHeight, t.body.W, t.body.H-ui.LineHeight)
	return chipCell(under, family, t.families, place, t.members)
}

// NarrowChipRows is how many rows TwistChips takes in a narrow window.
func NarrowChipRows() int {
	families := pieces.Families()
	return rowsOf(families[:])
}

func rowsBefore(family int) int {
	families := pieces.Families()
	return rowsOf(families[:family])
}

func rowsOf(families []pieces.Family) (rows int) {
	for _, family := range families {
		rows += 1 + (family.Members().Count()+1)/2
	}
	return rows
}

func chipCell(r quad.Rect, column, columns, row, rows int) quad.Rect {
	const tallest = ui.Row + 2*ui.Gap
	across, down := (r.W+seam)/float32(columns), min(tallest, (r.H+seam)/float32(rows))
	return quad.R(r.X+float32(column)*across, r.Y+float32(row)*down, across-seam, down-seam)
}
