package protocol

import (
	"encoding/json"
	"io"

	"snake/sim"
)

// Printer writes the states of one game as lines of JSON, each in one write.
type Printer struct {
	lines   *json.Encoder
	state   state
	you     *sim.Seat // nil unless a rival program reads it
	started bool
	walls   int // the edition that was last printed
}

// NewPrinter returns a printer that has printed nothing yet.
func NewPrinter(out io.Writer) *Printer { return &Printer{lines: json.NewEncoder(out)} }

// NewRivalPrinter returns a printer for the program that has a seat.
func NewRivalPrinter(out io.Writer, seat sim.Seat) *Printer {
	return &Printer{lines: json.NewEncoder(out), you: &seat}
}

// Print writes a state. It has the walls if it is the first, or if they have changed.
func (p *Printer) Print(g *sim.Game) error {
	board := g.Board()
	if !p.started {
		p.state = newState(g)
		if p.you != nil {
			p.state.You, p.state.Edges = p.you, g.Rules().Edges
		}
	}
	p.state.update(g)
	p.state.Walls = nil
	if !p.started || board.WallEdition() != p.walls {
		p.state.Walls = make([]cell, len(board.Walls()))
		for i, wall := range board.Walls() {
			p.state.Walls[i] = cellOf(wall)
		}
	}
	p.started, p.walls = true, board.WallEdition()
	return p.lines.Encode(&p.state)
}
