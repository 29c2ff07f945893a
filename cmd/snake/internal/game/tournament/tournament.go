// Package tournament plays rivals against each other over many seeds.
package tournament

import (
	"context"
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Tournament has all its entrants in every game. Each seed is played once for each
// entrant, with the seats moved on by one, so that no start favours anyone.
type Tournament struct {
	Setup    sim.Setup // a round of versus with a seat for each entrant, on the first seed
	Entrants rival.List
	Seeds    int
	Patience time.Duration
	Notify   func(words.Message) // once at most for each entrant
	Progress func(done, total int)
}

// Play gives the table of all the games, or of those that ended before ctx did.
func (t *Tournament) Play(ctx context.Context) (Table, error) {
	table, n := make(Table, len(t.Entrants)), len(t.Entrants)
	for i, entrant := range t.Entrants {
		table[i] = Standing{Entrant: i + 1, Name: entrant.String()}
	}
	for game := range t.Seeds * n {
		t.Progress(game, t.Seeds*n)
		if err := t.playGame(ctx, table, t.Setup.Seed+sim.Seed(game/n), game%n); err != nil {
			return table, err
		}
	}
	t.Progress(t.Seeds*n, t.Seeds*n)
	return table, nil
}

func (t *Tournament) playGame(ctx context.Context, table Table, seed sim.Seed, rotation int) error {
	setup := t.Setup
	setup.Seed = seed
	game, err := sim.New(setup)
	if err != nil {
		return err
	}
	var seated []*Standing
	var rivals []match.Rival
	for seat := range t.Entrants {
		i := (seat + rotation) % len(t.Entrants)
		seated = append(seated, &table[i])
		rivals = append(rivals, t.Entrants[i].Seated(t.Patience, func(f rival.Fault) {
			if table[i].note(f.Kind) {
				t.Notify(f.Notice())
			}
		}))
	}
	runner := match.NewRunner(game, game, match.Seats{}.With(game, rivals))
	defer runner.Close()
	defer context.AfterFunc(ctx, runner.Close)() // or a move would wait for a slow program
	var lasted [sim.MaxSnakes]bool               // until the last move
	err = runner.Run(func(game *sim.Game) error {
		for seat := range seated {
			if game.Status() == sim.Playing {
				lasted[seat] = game.Snake(sim.Seat(seat)).Alive()
			}
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	for seat, standing := range seated {
		standing.count(game, sim.Seat(seat), lasted[seat])
	}
	return nil
}
