package daily

import (
	"slices"
	"testing"
	"time"

	"snake/sim"
)

func targetsOf(t *testing.T, c Challenge) Targets {
	t.Helper()
	targets, err := c.Targets()
	if err != nil {
		t.Fatal(c.Date, err)
	}
	return targets
}

// Medals are not stored but worked out, so a change to the hard rival would take some away.
func TestADateKeepsItsTargets(t *testing.T) {
	for date, want := range map[string]Targets{
		"2026-03-01": {11, 26, 46},
		"2026-12-25": {15, 38, 65},
		"2027-03-14": {30, 76, 149},
		"2027-07-04": {17, 40, 73},
		"2028-02-29": {26, 62, 107},
		"2040-01-01": {14, 38, 69},
	} {
		day, _ := time.Parse(time.DateOnly, date)
		if got := targetsOf(t, For(day)); got != want {
			t.Errorf("%s has the targets %v, want %v", date, got, want)
		}
	}
}

func TestAYearOfTargetsRiseAndAreWithinReach(t *testing.T) {
	scores := map[bool]*[Gold][]int{false: {}, true: {}}
	for day := range 365 {
		c := For(time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC))
		targets, bonus := targetsOf(t, c), c.Setup.Rules.Twists.Has(sim.BonusTwist)
		most := 80
		if bonus {
			most = 230
		}
		if bronze, silver, gold := targets[0], targets[1], targets[2]; bronze < 3 || silver <= bronze || gold <= silver || gold < 20 || gold > most {
			t.Errorf("%s, %s, has the targets %v", c.Date, c.Title, targets)
		}
		for i, score := range targets {
			scores[bonus][i] = append(scores[bonus][i], score)
		}
	}
	for bonus, medals := range scores {
		for i, all := range medals {
			slices.Sort(all)
			t.Logf("bonus %v, %s: %d to %d, median %d", bonus, Medal(i+1).Name(), all[0], all[len(all)-1], all[len(all)/2])
		}
	}
}

func TestAScoreEarnsAMedalAndHasOneNext(t *testing.T) {
	targets := Targets{10, 25, 60}
	for _, c := range []struct {
		targets      Targets
		score        int
		earned, next Medal
		at           int
	}{
		{targets, 0, NoMedal, Bronze, 10},
		{targets, 9, NoMedal, Bronze, 10},
		{targets, 10, Bronze, Silver, 25},
		{targets, 59, Silver, Gold, 60},
		{targets, 60, Gold, NoMedal, 0},
		{Targets{}, 60, NoMedal, NoMedal, 0},
	} {
		next, at, ok := c.targets.Next(c.score)
		if earned := c.targets.MedalFor(c.score); earned != c.earned || next != c.next || at != c.at || ok != (c.next != NoMedal) {
			t.Errorf("%+v: earns %d, and next is %d at %d (%v)", c, earned, next, at, ok)
		}
	}
}
