package match

import "snake/sim"

// Series is the score of a match of several rounds, and which round comes next.
type Series struct {
	FirstTo int // the wins that decide the match
	Wins    [sim.MaxSnakes]int
	Round   int
	Seed    sim.Seed
}

// After is the series once a round has ended. A round that was not decided is a draw, and counts for nobody.
func (s Series) After(winner sim.Seat, decided bool) Series {
	if decided {
		s.Wins[winner]++
	}
	s.Round++
	s.Seed++
	return s
}

// Champion is the seat that has won the match, if one has.
func (s Series) Champion() (sim.Seat, bool) {
	for seat, wins := range s.Wins {
		if wins >= max(1, s.FirstTo) {
			return sim.Seat(seat), true
		}
	}
	return 0, false
}
