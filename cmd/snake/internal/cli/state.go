package cli

import (
	"io"
	"strconv"

	"snake/sim"
)

// printer writes states as lines of JSON, each in one write. It builds them by
// hand to fix the order of the fields, and to allocate nothing for a long body.
type printer struct {
	out     io.Writer
	line    []byte
	started bool
	walls   int // how many there were when they were last printed
}

func (p *printer) print(g *sim.Game) error {
	board := g.Board()
	p.line = append(p.line[:0], '{')
	p.number("move", g.Move())
	p.word("status", g.Status().String())
	p.number("width", board.Size().W)
	p.number("height", board.Size().H)
	if walls := board.Walls(); !p.started || len(walls) != p.walls {
		p.started, p.walls = true, len(walls)
		p.key("walls").cells(walls...)
	}
	p.key("food").items(g, sim.FoodItem)
	p.key("snakes").open('[')
	for seat := range g.Seats() {
		p.snake(g.Snake(seat))
	}
	p.close(']')
	p.extras(g)
	p.line = append(p.line, '}', '\n')
	_, err := p.out.Write(p.line)
	return err
}

func (p *printer) snake(s *sim.Snake) {
	p.open('{')
	p.key("body").open('[')
	for i := range s.Len() {
		p.cell(s.Segment(i).Cell)
	}
	p.close(']')
	p.word("heading", s.Heading().String())
	p.number("score", s.Score())
	p.key("alive").literal(strconv.FormatBool(s.Alive()))
	if !s.Alive() {
		p.word("cause", s.Crash().Cause.String())
	}
	p.close('}')
}

// extras are the fields that only some games have.
func (p *printer) extras(g *sim.Game) {
	rules := g.Rules()
	if rules.Clock.Start > 0 {
		p.number("time_left_ms", int(g.TimeLeft().Milliseconds()))
	}
	if rules.Girth > 1 {
		p.number("girth", rules.Girth)
	}
	if portals := g.Board().Portals(); len(portals) > 0 {
		p.key("portals").open('[')
		for _, portal := range portals {
			p.cells(portal.A, portal.B)
		}
		p.close(']')
	}
	if rules.Twists.Has(sim.PortalTwist) {
		p.key("food_pairs").pairs(g.Items())
	}
	if rules.Twists.Has(sim.BonusTwist) {
		p.key("bonus").items(g, sim.BonusItem)
	}
	if rules.Twists.Has(sim.PoisonTwist) {
		p.key("poison").items(g, sim.PoisonItem)
	}
	if winner, won := g.Winner(); won {
		p.number("winner", int(winner))
	} else if g.Seats() > 1 && g.Status() != sim.Playing {
		p.key("winner").literal("null")
	}
}

func (p *printer) items(g *sim.Game, kind sim.ItemKind) {
	p.open('[')
	for _, item := range g.Items() {
		if item.Kind == kind {
			p.cell(item.Cell)
		}
	}
	p.close(']')
}

func (p *printer) pairs(items []sim.Item) {
	p.open('[')
	for i, a := range items {
		for _, b := range items[i+1:] {
			if a.Pair != 0 && a.Pair == b.Pair {
				p.cells(a.Cell, b.Cell)
			}
		}
	}
	p.close(']')
}

func (p *printer) cells(cells ...sim.Cell) {
	p.open('[')
	for _, c := range cells {
		p.cell(c)
	}
	p.close(']')
}

func (p *printer) cell(c sim.Cell) {
	p.open('[')
	p.line = append(strconv.AppendInt(p.line, int64(c.X), 10), ',')
	p.line = append(strconv.AppendInt(p.line, int64(c.Y), 10), ']')
}

func (p *printer) number(key string, n int) {
	p.key(key)
	p.line = strconv.AppendInt(p.line, int64(n), 10)
}

// word is for the game's own names, which need no escapes.
func (p *printer) word(key, word string) { p.key(key).quote(word) }

func (p *printer) key(name string) *printer {
	p.quote(name)
	p.close(':')
	return p
}

func (p *printer) quote(text string) {
	p.open('"')
	p.literal(text)
	p.close('"')
}

func (p *printer) literal(text string) { p.line = append(p.line, text...) }

// open begins a value or a key, after a comma if it follows another.
func (p *printer) open(mark byte) {
	if last := p.line[len(p.line)-1]; last != '{' && last != '[' && last != ':' {
		p.line = append(p.line, ',')
	}
	p.line = append(p.line, mark)
}

func (p *printer) close(mark byte) { p.line = append(p.line, mark) }
