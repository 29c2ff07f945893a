// Package tournament plays rivals against each other over many seeds.
package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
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

// Standing is how one entrant has done.
type Standing struct {
	Entrant             int // from 1, which tells two of a name apart
	Name                string
	Wins, Draws, Losses int
	Score               int // in all games
	Late, Garbled       int // answers
	Quit                int // games in which its program ended, or was ended, early
}

// Games counts the games that the entrant has finished.
func (s *Standing) Games() int { return s.Wins + s.Draws + s.Losses }

// note counts a fault, and reports whether it is the first.
func (s *Standing) note(fault rival.FaultKind) (first bool) {
	first = s.Late+s.Garbled+s.Quit == 0
	switch fault {
	case rival.Late:
		s.Late++
	case rival.Garbled:
		s.Garbled++
	default:
		s.Quit++
	}
	return first
}

func (s *Standing) count(game *sim.Game, seat sim.Seat, lasted bool) {
	s.Score += game.Snake(seat).Score()
	switch winner, won := game.Winner(); {
	case won && winner == seat:
		s.Wins++
	case !won && lasted && !outdone(game, seat):
		s.Draws++
	default:
		s.Losses++
	}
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

// Table has a standing for each entrant, in the order of entry.
type Table []Standing

// String ranks the entrants by wins, draws and score.
func (t Table) String() string {
	ranked := slices.SortedStableFunc(slices.Values(t), func(a, b Standing) int {
		return cmp.Or(b.Wins-a.Wins, b.Draws-a.Draws, b.Score-a.Score)
	})
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "#\tRival\tWins\tDraws\tLosses\tMean score\tLate\tGarbled\tQuit")
	for _, s := range ranked {
		mean := float64(s.Score) / float64(max(1, s.Games()))
		fmt.Fprintf(columns, "%d\t%s\t%d\t%d\t%d\t%.1f\t%d\t%d\t%d\n", s.Entrant, s.Name, s.Wins, s.Draws, s.Losses, mean, s.Late, s.Garbled, s.Quit)
	}
	columns.Flush()
	return text.String()
}
