package protocol

import (
	"encoding/json"
	"io"
	"strconv"

	"snake/cmd/snake/internal/content/battlegame"
	"snake/sim"
	"snake/sim/battle"
)

// BattleCause is why a snake is out, as the lines spell it.
func BattleCause(c battle.Cause) string {
	switch c {
	case battle.Alive:
		return ""
	case battle.Hunger:
		return "hunger"
	case battle.Hazard:
		return "hazard"
	}
	return battlegame.CauseOf(c).String()
}

// BattleLine is a battle's state. If you is not nil, it is as that seat's program is sent it.
func BattleLine(r *battlegame.Recorder, you *sim.Seat) []byte {
	g, now := r.Game(), r.Outcome()
	s := state{Move: g.Turn, Status: now.Status.String(), Width: now.Size.W, Height: now.Size.H, Walls: []cell{}, Food: cellsOf(g.Food), Hazards: cellsOf(g.Hazards)}
	for i, from := range g.Snakes {
		s.Snakes = append(s.Snakes, snake{
			Body: cellsOf(from.Body), Heading: g.Heading(sim.Seat(i)).String(), Score: from.Eaten,
			Alive: from.Out == battle.Alive, Cause: BattleCause(from.Out), Health: &from.Health,
		})
	}
	if now.Decided {
		s.Winner = json.RawMessage(strconv.Itoa(int(now.Winner)))
	} else if now.Versus && now.Ended() {
		s.Winner = json.RawMessage("null")
	}
	if you != nil {
		s.You, s.Edges, s.Deadline = you, sim.Walls, int64(r.Setup().Timeout)
		if g.Rules.Ruleset == battle.Wrapped {
			s.Edges = sim.Wrap
		}
		s.Rules, _ = json.Marshal(g.Rules) // Both have only numbers and names.
	}
	line, _ := json.Marshal(&s)
	return append(line, '\n')
}

// BattleMove is the heading of a word. With none, a snake repeats its last move.
func BattleMove(g *battle.Game, seat sim.Seat, turn sim.Turn) sim.Heading {
	for _, h := range battle.Headings() {
		if sim.TurnTo(h) == turn {
			return h
		}
	}
	return g.Heading(seat)
}

// BattleLines reads a word for each person from each line. At the end of the input it gives io.EOF.
func BattleLines(in io.Reader, people int) func() ([sim.MaxPlayers]sim.Turn, error) {
	reader := &lineReader{in: in, players: people}
	return func() ([sim.MaxPlayers]sim.Turn, error) { return reader.next() }
}

// PrintBattle writes a battle's state.
func PrintBattle(out io.Writer, r *battlegame.Recorder) error {
	_, err := out.Write(BattleLine(r, nil))
	return err
}
