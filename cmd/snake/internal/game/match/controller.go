package match

import (
	"errors"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/solve"
	"snake/sim"
	"snake/sim/bot"
)

// Controller steers one seat: a person's Slot, a bot, or typed lines.
type Controller interface {
	// Steer is asked once before each move, even if the seat's snake is dead.
	// With an error the move is not made.
	Steer(*sim.Game) (sim.Steer, error)
}

// Seats gives each seat its controller. Where it has none, a bot steers.
type Seats [sim.MaxSnakes]Controller

// computer is a rival, or on a person's seat the autopilot.
type computer struct{ *bot.Bot }

func (c computer) Steer(game *sim.Game) (sim.Steer, error) { return c.Bot.Steer(game), nil }

var errThinking = errors.New("the move is not ready")

// solver is the autopilot of a puzzle.
type solver struct {
	hurried bool // a frame waits for its answer
	job     *background.Job[[]sim.Turn]
	first   int // the move on which the job began
}

func (s *solver) Steer(game *sim.Game) (sim.Steer, error) {
	if s.job == nil {
		s.job, s.first = solve.InBackground(game), game.Move()
	}
	if s.hurried && s.job.Running() {
		return sim.Steer{}, errThinking
	}
	turns, err := s.job.Answer()
	if err != nil {
		return sim.Steer{}, err
	}
	return sim.Steer{First: turns[game.Move()-s.first]}, nil
}
