package rewards

import (
	"sync"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// measure reads a number from the store, without allocating.
type measure func(*store.Store) int

// tasted is how many foods must be eaten with a twist for it to have been tried.
const tasted = 5

func tally(name store.Tally) measure { return func(kept *store.Store) int { return kept.Tally(name) } }

func minutes(kept *store.Store) int { return kept.Tally(seconds) / 60 }

// starsOf counts the stars of some stages, up to so many for each.
func starsOf(stages []campaign.ID, each int) measure {
	return func(kept *store.Store) (sum int) {
		for _, id := range stages {
			sum += min(each, kept.Stars(store.LevelID(id)))
		}
		return sum
	}
}

func stars(series campaign.Series) measure { return starsOf(series.IDs(), level.MaxStars) }
func wins(series campaign.Series) measure  { return starsOf(series.IDs(), 1) }

// chapter counts the levels won in a chapter of the campaign, from 1.
func chapter(number int) measure {
	size := campaign.Levels.PerChapter()
	return starsOf(campaign.Levels.IDs()[(number-1)*size:][:size], 1)
}

// TwistsTried counts those with which enough has been eaten in one game. It allocates only the first time.
func TwistsTried(kept *store.Store) (tried int) {
	for _, name := range twistTallies() {
		if kept.Tally(name) >= tasted {
			tried++
		}
	}
	return tried
}

var twistTallies = sync.OnceValue(func() (names []store.Tally) {
	for twist := range sim.AllTwists().Each() {
		names = append(names, mostWith(twist))
	}
	return names
})
