package battlegame

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/battle"
)

// Log is the battle as the JSON lines of Battlesnake's own tool: the game, a request for each turn, and the result.
func (r *Recording) Log() []byte {
	var out bytes.Buffer
	lines := json.NewEncoder(&out)
	_ = lines.Encode(r.setup.wireGame()) // A buffer takes it all.
	start, _ := Record(r.setup)          // It has begun once.
	p := &player{Recorder: start, all: r.turns}
	for more := true; more; more = p.Step() {
		out.Write(append(p.Request(0), '\n'))
	}
	var result struct {
		ID   string `json:"winnerId"`
		Name string `json:"winnerName"`
		Draw bool   `json:"isDraw"`
	}
	winner, decided := p.game.Winner()
	if decided {
		result.ID, result.Name = r.setup.identity(winner)
	}
	result.Draw = !decided && p.game.Over() && len(r.setup.Seats) > 1
	_ = lines.Encode(result)
	return out.Bytes()
}

// IsJSON reports whether the start of a file could be that of a log or a request.
func IsJSON(start []byte) bool {
	text, _, _ := usertext.Decode(start) // What is no text is empty.
	return strings.HasPrefix(strings.TrimSpace(text), "{")
}

// requestsIn finds the positions of a log, or the one of a lone request.
func requestsIn(data []byte) (all []request, err error) {
	if len(data) > recording.MaxBytes {
		return nil, fmt.Errorf("it is over the limit of %d MB", recording.MaxBytes>>20)
	}
	text, _, err := usertext.Decode(data)
	if err != nil {
		return nil, err
	}
	for values := json.NewDecoder(strings.NewReader(text)); len(all) <= battle.MaxTurns; {
		var q request
		err = values.Decode(&q)
		switch {
		case errors.Is(err, io.EOF) && len(all) == 0:
			return nil, errors.New(`it has no position, which is an object with a "board"`)
		case errors.Is(err, io.EOF):
			return all, nil
		case err != nil:
			return nil, explain(err)
		case q.Board.Snakes != nil:
			all = append(all, q)
		}
	}
	return nil, fmt.Errorf("it has over %d turns", battle.MaxTurns)
}

// FirstTurn asks Position for the first that a file has.
const FirstTurn = -1

// LoadPosition is Position for a file.
func LoadPosition(path string, turn int) (*Setup, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, recording.MaxBytes+1))
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	setup, err := Position(data, turn)
	return setup, usertext.InFile(path, err)
}

// Position is a game that starts at a turn of a log, a request or a replay.
func Position(data []byte, turn int) (*Setup, error) {
	if Owns(data) {
		run, err := Read(data)
		if err != nil {
			return nil, err
		}
		data = run.(*Recording).Log()
	}
	all, err := requestsIn(data)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(all, func(q request) bool { return q.Turn == turn || turn == FirstTurn })
	if at < 0 {
		return nil, fmt.Errorf("it has no turn %d, only %d to %d", turn, all[0].Turn, all[len(all)-1].Turn)
	}
	s := all[at].setup()
	return s, s.From.Validate()
}

// ReadLog is a recording.Reader for a log.
func ReadLog(data []byte) (recording.Recording, error) {
	all, err := requestsIn(data)
	if err != nil {
		return nil, err
	}
	r, err := Record(all[0].setup())
	if err != nil {
		return nil, err
	}
	for _, q := range all[1:] {
		t, follows := r.turnTo(&q)
		if !follows {
			return nil, fmt.Errorf("turn %d does not follow from the one before by the rules of %s", q.Turn, r.setup.Rules.Ruleset)
		}
		r.play(t)
	}
	return r.Recording(), nil
}

// turnTo works the moves out. A log lacks the last move of a snake, so that is taken to be the first that would have ended it.
func (r *Recorder) turnTo(q *request) (t Turn, follows bool) {
	t = Turn{Answers: make([]Answer, len(r.setup.Seats)), Dealt: &deal{q.cells(q.Board.Food), q.cells(q.Board.Hazards)}}
	want := make([][]sim.Cell, len(t.Answers))
	var gone []sim.Seat
	for i, seat := range r.setup.Seats {
		at := slices.IndexFunc(q.Board.Snakes, func(s wireSnake) bool { return s.ID == seat.ID && len(s.Body) > 0 })
		switch {
		case r.game.Snakes[i].Out != battle.Alive:
		case at < 0:
			gone = append(gone, sim.Seat(i))
		default:
			s := q.Board.Snakes[at]
			want[i] = q.cells(s.Body)
			t.Answers[i] = Answer{Move: r.wayTo(sim.Seat(i), want[i][0]), Latency: int(s.Latency), Shout: Clean(s.Shout, MaxShout)}
			if int(s.Latency) >= r.setup.Timeout {
				t.Answers[i].Fault = Late
			}
		}
	}
	if r.game.Over() || r.setup.rejects(t) {
		return t, false
	}
	for guess := range 1 << (2 * len(gone)) {
		for i, seat := range gone {
			t.Answers[seat].Move = r.game.Heading(seat).Rotate([...]int{0, 2, 6, 4}[guess>>(2*i)&3])
		}
		if slices.EqualFunc(t.after(r.game).Snakes, want, isAsLogged) {
			return t, true
		}
	}
	return t, false
}

func isAsLogged(s battle.Snake, body []sim.Cell) bool {
	return s.Out != battle.Alive && body == nil || s.Out == battle.Alive && slices.Equal(s.Body, body)
}

func (r *Recorder) wayTo(seat sim.Seat, head sim.Cell) sim.Heading {
	for _, h := range battle.Headings() {
		if r.game.Rules.Next(r.game.Snakes[seat].Body[0], h) == head {
			return h
		}
	}
	return sim.Up
}
