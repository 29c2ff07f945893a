// Package tournament plays rivals against each other over many seeds.
package tournament

import (
	"context"
	"sync"
	"time"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Tournament has all its entrants in every game. Each seed is played once for each
// entrant, with the seats moved on by one, so that no start favours anyone.
type Tournament struct {
	Setup    sim.Setup         // a round of versus with a seat for each entrant, on the first seed
	Battle   *battlegame.Setup // the same, if the games are battles
	Entrants rival.List
	Seeds    int
	Jobs     int // games that may be played at once
	Patience time.Duration
	Recorded bool                // each Game needs its Run
	Notify   func(words.Message) // once at most for each entrant, from any goroutine
	Progress func(done, total int)
	Played   func(*Game) error // may be nil; it is told of the games in order

	noticed [sim.MaxSnakes]sync.Once
}

// Play gives the table of all the games, or of those that ended before ctx did.
func (t *Tournament) Play(ctx context.Context) (Table, error) {
	const ahead = 8 // games that may wait for each job, so that one long game holds no other up
	table, total := make(Table, len(t.Entrants)), t.Seeds*len(t.Entrants)
	for i, entrant := range t.Entrants {
		table[i] = Standing{Entrant: i + 1, Name: entrant.String()}
	}
	ctx, cancel := context.WithCancel(ctx)
	places := make(chan struct{}, max(1, t.Jobs))
	var begun []*background.Job[*Game]
	defer func() {
		cancel()
		for _, job := range begun {
			_, _ = job.Answer() // No program may outlive the tournament.
		}
	}()
	for done := range total {
		t.Progress(done, total)
		for len(begun) <= ahead*(cap(places)-1) && done+len(begun) < total {
			begun = append(begun, t.begin(ctx, done+len(begun), places))
		}
		game, err := begun[0].Answer()
		begun = begun[1:]
		if err == nil && t.Played != nil {
			err = t.Played(game)
		}
		if err != nil {
			return table, err
		}
		table.count(game)
	}
	t.Progress(total, total)
	return table, nil
}

func (t *Tournament) begin(ctx context.Context, number int, places chan struct{}) *background.Job[*Game] {
	return background.Begin(func(context.Context) (*Game, error) {
		places <- struct{}{}
		defer func() { <-places }()
		n := len(t.Entrants)
		game := &Game{Number: number + 1, Seed: t.Setup.Seed + sim.Seed(number/n), Causes: make([]*string, n)}
		for seat := range n {
			entrant := (seat + number) % n
			game.Entrants, game.Seats = append(game.Entrants, entrant+1), append(game.Seats, t.Entrants[entrant].String())
		}
		switch {
		case ctx.Err() != nil:
			return game, ctx.Err()
		case t.Battle != nil:
			return game, t.playBattle(ctx, game)
		}
		return game, t.playGrid(ctx, game)
	})
}
