package draft

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

// curls are the bodies that a level gives its starts, by their heads. The key goes by the order of the heads,
// so whatever adds or moves a head takes these first, and lays them down again after.
type curls map[sim.Cell][]sim.Cell

func (d *Draft) heads() (heads []sim.Cell) {
	for i, mark := range d.board.Marks {
		if mark != level.Floor && mark.IsStart() {
			heads = append(heads, d.board.Size.Cell(i))
		}
	}
	return heads[:min(len(heads), sim.MaxSnakes)]
}

func (d *Draft) curls() curls {
	all := curls{}
	if d.keys.Body == "" {
		return all
	}
	for i, head := range d.heads() {
		all[head] = d.keys.Body.Of(i, head)
	}
	return all
}

// layBodies is part of a step that has begun.
func (d *Draft) layBodies(all curls) {
	var bodies [][]sim.Cell
	if len(all) > 0 {
		for _, head := range d.heads() {
			bodies = append(bodies, all[head])
		}
	}
	d.keys.Body = sim.BodiesOf(bodies)
	d.changed()
}

// moved takes along the bodies whose heads are in an area.
func (all curls) moved(area Area, to func(sim.Cell) sim.Cell) curls {
	after := curls{}
	for head, body := range all {
		if !area.Contains(head) {
			after[head] = body
		}
	}
	for head, body := range all {
		if area.Contains(head) {
			carried := make([]sim.Cell, len(body))
			for i, c := range body {
				carried[i] = to(c)
			}
			after[to(head)] = carried
		}
	}
	return after
}

// Bodies are the snakes as a game would begin, each from its head. Where no game can, they are as far as the key gives them.
func (d *Draft) Bodies() [][]sim.Cell {
	const mostCells = 1 << 14 // A larger game is too slow to set up for each stroke.
	const beforeSurveys = 3
	file := d.current()
	if d.bodies != nil {
		return d.bodies
	}
	d.bodies = file.Bodies()
	if d.keys.Gravity || d.Size().Area() > mostCells {
		return d.bodies
	}
	setup := file.Setup(choice.Choice{}, 1)
	setup.Rules = setup.Rules.Mode.Rules(sim.Medium).WithSnakes(0, len(d.bodies))
	setup.Rules.Grid, setup.Rules.Length = d.Size(), cmp.Or(file.Length, setup.Rules.Length)
	// Later rules would survey the whole board for food, and they add only the bodies that the key gives.
	uncurled := *setup.Level
	uncurled.Bodies, setup.Level, setup.Rules.Version = "", &uncurled, beforeSurveys
	game, err := sim.New(setup)
	for seat := 0; err == nil && seat < len(d.bodies); seat++ {
		s, curled := game.Snake(sim.Seat(seat)), len(d.bodies[seat]) > 1
		for i := 1; i < s.Len() && !curled; i++ {
			d.bodies[seat] = append(d.bodies[seat], s.Segment(i).Cell)
		}
	}
	return d.bodies
}

// BodyAt finds the snake that lies on a cell, and returns its cells from its head to there.
func (d *Draft) BodyAt(c sim.Cell) (part []sim.Cell, found bool) {
	for _, body := range d.Bodies() {
		if at := slices.Index(body, c); at >= 0 {
			return slices.Clone(body[:at+1]), true
		}
	}
	return nil, false
}

// holdsAnother may have to set a game up, so it is asked last.
func (d *Draft) holdsAnother(c, head sim.Cell) bool {
	if len(d.heads()) == 1 {
		return false
	}
	other, taken := d.BodyAt(c)
	return taken && other[0] != head
}

// Curl leads the end of a body to the next cell, or back along itself, as part of a stroke. It returns the body as it then is.
func (d *Draft) Curl(body []sim.Cell, to sim.Cell) []sim.Cell {
	switch at := slices.Index(body, to); {
	case at >= 0:
		body = body[:at+1]
	case to.Distance(body[len(body)-1]) != 1 || !d.board.Size.Contains(to) || d.board.At(to) != level.Floor || len(body) > sim.MaxCurl:
		return body
	case d.holdsAnother(to, body[0]):
		return body
	default:
		body = append(body, to)
	}
	if !d.stroking {
		d.begin(step{})
	}
	all := d.curls()
	all[body[0]], d.stroking = body, true
	d.layBodies(all)
	return body
}
