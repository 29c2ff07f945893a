package referee

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/game/rival"
	"snake/sim"
	"snake/sim/battle"
)

// greetingTime is how long a bot has to say who it is. A hosted one may have to wake first.
const greetingTime = 5 * time.Second

// DriverOf is what a rival is, as a replay tells it.
func DriverOf(r rival.Rival) battlegame.Driver {
	switch {
	case r.Web() != nil:
		return battlegame.Web
	case r.IsProgram():
		return battlegame.Program
	}
	return battlegame.Driver(r.String())
}

// SeatOf is a rival's seat. A bot is asked for its look, and the error says if it is down.
func SeatOf(r rival.Rival) (battlegame.Seat, error) {
	seat := battlegame.Seat{Driver: DriverOf(r)}
	if r.IsProgram() {
		seat.Name = battlegame.Clean(r.String(), battlegame.MaxName)
	}
	if r.Web() == nil {
		return seat, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), greetingTime)
	defer cancel()
	body, err := r.Web().Call(ctx, "", nil)
	if err != nil {
		return seat, fmt.Errorf("the bot at %s cannot play: %w", r, err)
	}
	if json.Unmarshal(body, &seat.Look) != nil {
		return seat, fmt.Errorf("the bot at %s cannot play: its answer to GET is %.40q, and no JSON object", r, body)
	}
	for _, text := range []*string{&seat.Look.Colour, &seat.Look.Head, &seat.Look.Tail} {
		*text = battlegame.Clean(*text, battlegame.MaxName)
	}
	return seat, nil
}

// moveAnswer is the body of the answer to /move.
type moveAnswer struct {
	Move  string `json:"move"`
	Shout string `json:"shout,omitzero"`
}

// webBot is a Battlesnake bot in one game.
type webBot struct {
	site    *rival.Site
	name    string
	seat    sim.Seat
	timeout time.Duration
	started bool
}

func (b *webBot) post(ctx context.Context, path string, request []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	return b.site.Call(ctx, path, request)
}

func (b *webBot) move(ctx context.Context, state *battlegame.Recorder) (answer battlegame.Answer, _ *rival.Fault) {
	request := state.Request(b.seat)
	if !b.started {
		b.started = true
		_, _ = b.post(ctx, "start", request) // The protocol ignores the answer.
	}
	began := time.Now()
	body, err := b.post(ctx, "move", request)
	answer.Latency = int(min(time.Since(began), b.timeout).Milliseconds())
	if err == nil {
		answer.Move, answer.Shout, err = parseAnswer(body)
	}
	switch {
	case errors.Is(err, rival.ErrSilent):
		return answer, rival.NewFault(rival.Late, b.name, nil)
	case err != nil:
		return answer, rival.NewFault(rival.Garbled, b.name, err)
	}
	return answer, nil
}

func parseAnswer(body []byte) (move sim.Heading, shout string, err error) {
	var answer moveAnswer
	if json.Unmarshal(body, &answer) != nil {
		return 0, "", fmt.Errorf("%.40q is not JSON with a move", body)
	}
	for _, h := range battle.Headings() {
		if strings.EqualFold(answer.Move, h.String()) {
			return h, battlegame.Clean(answer.Shout, battlegame.MaxShout), nil
		}
	}
	return 0, "", fmt.Errorf("the move %.40q is not up, down, left or right", answer.Move)
}

func (b *webBot) end(state *battlegame.Recorder) {
	if b.started {
		_, _ = b.post(context.Background(), "end", state.Request(b.seat)) // The protocol ignores the answer.
	}
}
