package campaign

import (
	"slices"
	"testing"

	"snake/sim"
)

func having(series Series, won ...int) Progress {
	p := series.Progress(func(ID) int { return 0 })
	for _, number := range won {
		p.stars[number-1] = 1
	}
	return p
}

func upTo(last int) (numbers []int) {
	for number := 1; number <= last; number++ {
		numbers = append(numbers, number)
	}
	return numbers
}

// walk is the levels of somebody who wins each and presses Enter.
func walk(t *testing.T) (order []int) {
	for stage, ok := Levels.Find("1"); ok && len(order) < 100; stage, ok = having(Levels, order...).After(stage.Number) {
		if before := having(Levels, order...); !before.Open(stage.Number) || before.Next() != stage.Number {
			t.Fatalf("after %v, level %d is closed, or the snake is not at it", order, stage.Number)
		}
		order = append(order, stage.Number)
	}
	return order
}

func TestANewcomerMeetsAKeyAnExitAndADuelWithinTenLevels(t *testing.T) {
	var key, exit, duel bool
	stages := Levels.Stages()
	for _, number := range walk(t)[:10] {
		file := stages[number-1].File
		key = key || slices.ContainsFunc(file.Level.Pieces, func(p sim.Piece) bool { return p.Item().Kind == sim.DoorKeyItem })
		exit = exit || stages[number-1].Setup().Rules.Quest == sim.Exit
		duel = duel || file.Rivals > 0
	}
	if !key || !exit || !duel {
		t.Errorf("key %v, exit %v, duel %v", key, exit, duel)
	}
}

func TestTheRoadPassesEveryLevelOnce(t *testing.T) {
	if order := walk(t); !slices.Equal(slices.Sorted(slices.Values(order)), upTo(64)) {
		t.Errorf("it goes %v", order)
	}
}

func TestWhoeverIsPastTheForkGoesOnInOrder(t *testing.T) {
	for last := rejoin; last < 64; last++ {
		p := having(Levels, upTo(last)...)
		if p.Next() != last+1 || p.after(fork) != rejoin {
			t.Errorf("after %d levels the next is %d, and the fork leads to %d", last, p.Next(), p.after(fork))
		}
	}
}

func TestThreeUnfinishedStagesAreAlwaysOpen(t *testing.T) {
	for _, series := range []Series{Levels, Puzzles} {
		for last := range len(series.IDs()) - stagesAhead {
			if p := having(series, upTo(last)...); !p.Open(last + stagesAhead) {
				t.Errorf("%s: %d wins do not open %d", series, last, last+stagesAhead)
			}
		}
	}
}

func TestTheForkOpensOnlyNearAWinAndOnlyInTheCampaign(t *testing.T) {
	p := having(Levels, upTo(fork)...)
	if having(Levels, 1, 2).Open(firstExit) || !p.Open(firstExit+1) || p.Open(shortCut) || having(Puzzles, upTo(fork)...).Open(firstExit) {
		t.Error("the wrong stages are open")
	}
}
