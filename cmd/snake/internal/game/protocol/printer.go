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
	started bool
	walls   int // the edition that was last printed
}

// NewPrinter returns a printer that has printed nothing yet.
func NewPrinter(out io.Writer) *Printer { return &Printer{lines: json.NewEncoder(out)} }

// Print writes a state. It has the walls if it is the first, or if they have changed.
func (p *Printer) Print(g *sim.Game) error {
	board := g.Board()
	if !p.started {
		p.state = newState(g)
	}
	p.state.update(g)
	if p.state.Walls = nil; !p.started || board.WallEdition() != p.walls {
		p.state.Walls = make([]cell, len(board.Walls()))
		for i, wall := range board.Walls() {
			p.state.Walls[i] = cellOf(wall)
		}
	}
	p.started, p.walls = true, board.WallEdition()
	return p.lines.Encode(&p.state)
}
