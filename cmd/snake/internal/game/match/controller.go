package match

import (
	"context"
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

// Thinker is a Controller that works on its answer while the game waits for the move.
type Thinker interface {
	Controller
	// Think is told of each state in which a move is to be made, and returns at once.
	Think(*sim.Game)
}

// Seats gives each seat its controller. Where it has none, a bot steers.
type Seats [sim.MaxSnakes]Controller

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

// Rival makes the controller of a seat, afresh for each game.
type Rival func(*sim.Game, sim.Seat) Controller

// With gives the last seats of a game to some rivals. In a quest it gives the first,
// since the others are the level's own.
func (s Seats) With(game *sim.Game, rivals []Rival) Seats {
	first := game.Rules().Snakes() - len(rivals)
	if game.Rules().Quest != "" {
		first = 0
	}
	for i, rival := range rivals {
		seat := sim.Seat(first + i)
		s[seat] = rival(game, seat)
	}
	return s
}

// computer is a rival, or on a person's seat the autopilot.
type computer struct{ *bot.Bot }

func (c computer) Steer(game *sim.Game) (sim.Steer, error) { return c.Bot.Steer(game), nil }

// expert is a rival that takes too long for a frame to wait, so it thinks
// between moves, on a copy. It reads nothing that changes before the move is
// made, so it answers as it would have then.
type expert struct {
	bot  *bot.Bot
	seat sim.Seat
	seen sim.Game
	job  *background.Job[sim.Steer]
}

func (e *expert) Think(game *sim.Game) {
	if e.job != nil {
		_, _ = e.job.Answer() // it has the bot and the copy until it ends
	}
	if game.Snake(e.seat).Alive() {
		e.seen.CopyFrom(game)
		e.job = background.Begin(func(context.Context) (sim.Steer, error) { return e.bot.Steer(&e.seen), nil })
	}
}

func (e *expert) Steer(game *sim.Game) (sim.Steer, error) {
	if !game.Snake(e.seat).Alive() {
		return sim.Steer{}, nil
	}
	if e.job == nil || e.seen.Move() != game.Move() {
		e.Think(game)
	}
	return e.job.Answer()
}

// Bot is a built-in rival of some strength.
func Bot(strength sim.Difficulty) Rival {
	return func(game *sim.Game, seat sim.Seat) Controller {
		rival := bot.NewRival(game, seat, strength)
		if strength == sim.Expert {
			return &expert{bot: rival, seat: seat}
		}
		return computer{rival}
	}
}

// botFor steers a seat that was given no controller.
func botFor(game *sim.Game, seat sim.Seat) Controller {
	switch rules := game.Rules(); {
	case rules.Puzzle:
		return new(solver)
	case int(seat) < rules.Players:
		return computer{bot.New(game, seat)}
	default:
		return Bot(rules.Difficulty)(game, seat)
	}
}
