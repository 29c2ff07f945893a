package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"snake/cmd/snake/internal/game/rival"
	"snake/sim"
)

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
