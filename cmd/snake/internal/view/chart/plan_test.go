package chart

import (
	"testing"

	"snake/cmd/snake/internal/content/campaign"
)

func TestEveryLevelHasAStopWithRoomRoundIt(t *testing.T) {
	count := len(campaign.Levels.IDs())
	if count != Lands*StopsInLand {
		t.Fatalf("there are %d levels", count)
	}
	for number := 1; number <= count; number++ {
		for other := 1; other < number; other++ {
			if Stop(number).Sub(Stop(other)).Len() < 3.5*StopRadius {
				t.Errorf("%d crowds %d", number, other)
			}
		}
		if number%StopsInRow != 1 && Stop(number).X <= Stop(number-1).X {
			t.Errorf("Right would move left to %d", number)
		}
	}
}

func TestEveryLandHasProps(t *testing.T) {
	var counts [Lands]int
	for _, p := range New().props {
		if p.at.Y > 0 && p.at.Y < Height {
			counts[p.land]++
		}
	}
	for land, count := range counts {
		if count < 8 {
			t.Errorf("land %d has %d", land, count)
		}
	}
}
