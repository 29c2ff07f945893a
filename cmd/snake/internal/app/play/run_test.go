package play

import (
	"slices"
	"testing"
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/content/recording"
)

func TestARunCountsItsStreakAndCallsItsMilestones(t *testing.T) {
	var (
		r          run
		milestones []int
		now        recording.Outcome
	)
	for now.Eaten < 100 {
		now.Eaten, now.Time = now.Eaten+1, now.Time+time.Second
		if now.Eaten == 91 {
			now.Time += kind.StreakGap
		}
		if r.note(now) {
			milestones = append(milestones, r.milestone)
		}
	}
	if r.streak != 10 || !slices.Equal(milestones, []int{10, 25, 50, 100}) {
		t.Errorf("the streak is %d, and the milestones are %v", r.streak, milestones)
	}
}
