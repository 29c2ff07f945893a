package tournament

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"snake/cmd/snake/internal/game/rival"
)

// Standing is how one entrant has done.
type Standing struct {
	Entrant             int // from 1, which tells two of a name apart
	Name                string
	Wins, Draws, Losses int
	Score               int // in all games
	faults
}

type faults struct {
	Late, Garbled int // answers
	Quit          int // games in which its program ended, or was ended, early
}

// note counts a fault of one game.
func (f *faults) note(fault rival.FaultKind) {
	switch fault {
	case rival.Late:
		f.Late++
	case rival.Garbled:
		f.Garbled++
	default:
		f.Quit = 1
	}
}

// Games counts the games that the entrant has finished.
func (s *Standing) Games() int { return s.Wins + s.Draws + s.Losses }

// winRate has Wilson's interval, which stays sound for few games and for rates near 0 or 1.
func (s *Standing) winRate() string {
	const z = 1.96
	wins, n := float64(s.Wins), float64(s.Games())
	if n == 0 {
		return "-"
	}
	middle, half := (wins+z*z/2)/(n+z*z), z*math.Sqrt(wins*(n-wins)/n+z*z/4)/(n+z*z)
	return fmt.Sprintf("%.0f%% (%.0f-%.0f)", 100*wins/n, 100*max(0, middle-half), 100*(middle+half))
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
	fmt.Fprintf(columns, "%s\n", "#\tRival\tWins\tDraws\tLosses\tMean score\tLate\tGarbled\tQuit\tWin rate (95% interval)")
	for _, s := range ranked {
		mean := float64(s.Score) / float64(max(1, s.Games()))
		fmt.Fprintf(columns, "%d\t%s\t%d\t%d\t%d\t%.1f\t%d\t%d\t%d\t%s\n", s.Entrant, s.Name, s.Wins, s.Draws, s.Losses, mean, s.Late, s.Garbled, s.Quit, s.winRate())
	}
	columns.Flush()
	return text.String()
}

func (t Table) count(game *Game) {
	for seat, entrant := range game.Entrants {
		s, f := &t[entrant-1], game.faults[seat]
		s.Score, s.Late, s.Garbled, s.Quit = s.Score+game.scores[seat], s.Late+f.Late, s.Garbled+f.Garbled, s.Quit+f.Quit
		switch {
		case game.Winner != nil && int(*game.Winner) == seat:
			s.Wins++
		case game.Winner == nil && game.tied[seat]:
			s.Draws++
		default:
			s.Losses++
		}
	}
}
