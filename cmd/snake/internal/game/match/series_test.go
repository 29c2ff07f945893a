package match

import (
	"testing"

	"snake/sim"
)

func TestEveryRoundMovesASeriesOnAndOnlyAWinCounts(t *testing.T) {
	got := Series{FirstTo: 3, Seed: 7}.After(1, true).After(0, false)
	want := Series{FirstTo: 3, Wins: [sim.MaxSnakes]int{1: 1}, Round: 2, Seed: 9}
	if got != want {
		t.Errorf("after a win and a draw: %+v, want %+v", got, want)
	}
}

func TestTheChampionIsTheFirstWithEnoughWins(t *testing.T) {
	for _, c := range []struct {
		series  Series
		seat    sim.Seat
		decided bool
	}{
		{Series{}, 0, false},
		{Series{Wins: [sim.MaxSnakes]int{0, 1}}, 1, true},
		{Series{FirstTo: 2, Wins: [sim.MaxSnakes]int{1, 1}}, 0, false},
		{Series{FirstTo: 2, Wins: [sim.MaxSnakes]int{1, 2, 2}}, 1, true},
	} {
		seat, decided := c.series.Champion()
		if seat != c.seat || decided != c.decided {
			t.Errorf("%+v: champion %d, %t; want %d, %t", c.series, seat, decided, c.seat, c.decided)
		}
	}
}
