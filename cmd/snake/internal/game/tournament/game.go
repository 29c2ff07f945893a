package tournament

import (
	"context"
	"fmt"

	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/game/referee"
	"snake/cmd/snake/internal/game/rival"
	"snake/sim"
	"snake/sim/battle"
	"snake/sim/replay"
)

// Game is one that has been played. As JSON it is a line of --json. Its lists go by seat.
type Game struct {
	Number   int       `json:"game"`
	Seed     sim.Seed  `json:"seed"`
	Seats    []string  `json:"seats"`
	Entrants []int     `json:"entrants"`
	Winner   *sim.Seat `json:"winner"`
	Moves    int       `json:"moves"`
	Causes   []*string `json:"causes"`          // nil for a snake that lived
	Replay   string    `json:"replay,omitzero"` // the path, once somebody has kept Run

	Run recording.Recording `json:"-"`

	scores [sim.MaxSnakes]int
	tied   [sim.MaxSnakes]bool // if there is no winner
	faults [sim.MaxSnakes]faults
}

// Name is fit for a file, and says which entrant won.
func (g *Game) Name() string {
	if g.Winner == nil {
		return fmt.Sprintf("game-%d-seed-%d-drawn", g.Number, g.Seed)
	}
	return fmt.Sprintf("game-%d-seed-%d-won-by-%d", g.Number, g.Seed, g.Entrants[*g.Winner])
}

func (t *Tournament) note(game *Game, seat sim.Seat, f rival.Fault) {
	game.faults[seat].note(f.Kind)
	t.noticed[game.Entrants[seat]-1].Do(func() { t.Notify(f.Notice()) })
}

func (g *Game) end(o recording.Outcome) {
	g.Moves, g.scores = o.Moves, o.Scores
	if o.Decided {
		g.Winner = &o.Winner
	}
}

func (t *Tournament) playBattle(ctx context.Context, game *Game) error {
	setup := *t.Battle
	setup.Seed, setup.Round, setup.Seats = game.Seed, game.Entrants[0]-1, nil
	var rivals rival.List
	for _, entrant := range game.Entrants {
		setup.Seats, rivals = append(setup.Seats, t.Battle.Seats[entrant-1]), append(rivals, t.Entrants[entrant-1])
	}
	recorder, err := battlegame.Record(&setup)
	if err != nil {
		return err
	}
	err = referee.New(&setup, rivals, false, func(seat sim.Seat, f rival.Fault) { t.note(game, seat, f) }).Play(ctx, recorder)
	for seat, s := range recorder.Game().Snakes {
		game.tied[seat] = recorder.Before().Snakes[seat].Out == battle.Alive
		if s.Out != battle.Alive {
			game.Causes[seat] = new(protocol.BattleCause(s.Out))
		}
	}
	game.Run = recorder.Recording()
	game.end(recorder.Outcome())
	return err
}

func (t *Tournament) playGrid(ctx context.Context, played *Game) error {
	setup := t.Setup
	setup.Seed = played.Seed
	game, err := sim.New(setup)
	if err != nil {
		return err
	}
	var mover match.Mover = game
	if t.Recorded {
		recorder, err := replay.Record(setup)
		if err != nil {
			return err
		}
		game, mover = recorder.Game(), recorder
		defer func() { played.Run = grid.Recording{Replay: recorder.Replay()} }()
	}
	var rivals []match.Rival
	for seat, entrant := range played.Entrants {
		rivals = append(rivals, t.Entrants[entrant-1].Seated(t.Patience, func(f rival.Fault) { t.note(played, sim.Seat(seat), f) }))
	}
	runner := match.NewRunner(game, mover, match.Seats{}.With(game, rivals))
	defer runner.Close()
	defer context.AfterFunc(ctx, runner.Close)() // or a move would wait for a slow program
	err = runner.Run(func(game *sim.Game) error {
		for seat := range sim.Seat(len(rivals)) {
			if game.Status() == sim.Playing {
				played.tied[seat] = game.Snake(seat).Alive()
			}
		}
		return ctx.Err()
	})
	for seat := range sim.Seat(len(rivals)) {
		played.tied[seat] = played.tied[seat] && !outdone(game, seat)
		if s := game.Snake(seat); !s.Alive() {
			played.Causes[seat] = new(s.Crash().Cause.String())
		}
	}
	played.end(grid.OutcomeOf(game))
	return err
}

// outdone reports whether a living snake has outlasted or outscored a seat, which then has no share in a draw.
func outdone(game *sim.Game, seat sim.Seat) bool {
	own := game.Snake(seat)
	for other := range sim.Seat(game.Rules().Snakes()) {
		if s := game.Snake(other); s.Alive() && (!own.Alive() || s.Score() > own.Score()) {
			return true
		}
	}
	return false
}
