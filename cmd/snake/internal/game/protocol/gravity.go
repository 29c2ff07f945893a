package protocol

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"snake/cmd/snake/internal/content/gravitygame"
	"snake/sim"
	"snake/sim/gravity"
)

// PrintGravity writes a gravity puzzle's state, with the fields of a puzzle on the grid. The first has the rocks, as walls.
func PrintGravity(out io.Writer, r *gravitygame.Recorder) error {
	g, now := r.Game(), r.Outcome()
	l := g.Level()
	s := state{Move: g.Moves(), Status: now.Status.String(), Width: l.Size.W, Height: l.Size.H, Food: []cell{}, Quest: sim.Exit, Wanting: new(g.FoodLeft()), Par: r.Par()}
	if g.Moves() == 0 {
		s.Walls = cellsOf(l.Rocks)
	}
	for i, c := range l.Food {
		if g.HasFood(i) {
			s.Food = append(s.Food, cellOf(c))
		}
	}
	for seat := range sim.Seat(len(l.Snakes)) {
		body := g.AppendBody(nil, seat)
		s.Snakes = append(s.Snakes, snake{Body: cellsOf(body), Heading: headingOf(body).String(), Score: g.Length(seat) - len(l.Snakes[seat]), Alive: true})
	}
	if l.Portals != nil {
		s.Portals = [][2]cell{[2]cell(cellsOf(l.Portals))}
	}
	s.Pieces = []piece{{Kind: "exit", Cell: cellOf(l.Exit)}}
	for _, c := range l.Spikes {
		s.Pieces = append(s.Pieces, piece{Kind: "spike", Cell: cellOf(c)})
	}
	for i := range l.Blocks {
		if cells := cellsOf(g.AppendBlock(nil, i)); len(cells) > 0 {
			s.Pieces = append(s.Pieces, piece{Kind: "block", Cell: cells[0], Cells: cells})
		}
	}
	return json.NewEncoder(out).Encode(&s)
}

func cellsOf(cells []sim.Cell) []cell {
	list := make([]cell, len(cells))
	for i, c := range cells {
		list[i] = cellOf(c)
	}
	return list
}

func headingOf(body []sim.Cell) (h sim.Heading) {
	for len(body) > 1 && body[1].Step(h) != body[0] {
		h += 2
	}
	return h
}

// GravityWord is a move as it is typed. Where there are several snakes, it begins with the number of one.
func GravityWord(m gravity.Move, snakes int) string {
	if snakes == 1 {
		return Word(m.Turn)
	}
	return fmt.Sprint(m.Seat+1, " ", Word(m.Turn))
}

// GravityLines reads a move from each line. A blank line or - is a move that is refused. At the end of the input it gives io.EOF.
func GravityLines(in io.Reader, snakes int) func() (gravity.Move, error) {
	reader := &lineReader{in: in}
	return func() (m gravity.Move, err error) {
		err = reader.read(func(line []byte) (err error) {
			m, err = parseGravityMove(line, snakes)
			return err
		})
		return m, err
	}
}

func parseGravityMove(line []byte, snakes int) (m gravity.Move, err error) {
	fields := bytes.Fields(line)
	switch {
	case len(fields) == 0:
		return m, nil
	case len(fields) == 1 && (snakes == 1 || string(fields[0]) == Word(sim.NoTurn)):
	case len(fields) == 2 && len(fields[0]) == 1 && fields[0][0] >= '1' && int(fields[0][0]-'0') <= snakes:
		m.Seat = sim.Seat(fields[0][0] - '1')
	default:
		return m, fmt.Errorf("want a snake's number, from 1 to %d, and a direction, as in \"1 right\", but found %.40q", snakes, bytes.TrimSpace(line))
	}
	m.Turn, err = parseTurn(fields[len(fields)-1])
	return m, err
}
