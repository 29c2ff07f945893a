package rewards

import (
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// Lifetime is a player's statistics.
type Lifetime struct {
	Games, Foods, Cells     int
	Played                  time.Duration
	LongestSnake, MostFoods int
	Stars, Puzzles, Twists  int
	Dailies, LongestStreak  int
	RoundsWon               int
	Modes                   map[sim.Mode]int // games, but for puzzles
	Crashes                 map[sim.Cause]int
}

// LifetimeOf gathers the statistics. Keep the result rather than ask on each frame.
func LifetimeOf(kept *store.Store) Lifetime {
	l := Lifetime{
		Games: kept.Tally(games), Foods: kept.Tally(foods), Cells: kept.Tally(cells), Played: time.Duration(kept.Tally(seconds)) * time.Second,
		LongestSnake: kept.Tally(longestSnake), MostFoods: kept.Tally(mostFoods),
		Stars: stars(campaign.Levels)(kept), Puzzles: wins(campaign.Puzzles)(kept), Twists: TwistsTried(kept),
		Dailies: kept.DailiesScored(), LongestStreak: kept.Tally(longestStreak), RoundsWon: kept.Tally(roundsWon),
		Modes: map[sim.Mode]int{}, Crashes: map[sim.Cause]int{},
	}
	for _, mode := range sim.Modes() {
		l.Modes[mode] = kept.Tally(gamesIn(mode))
	}
	for cause := sim.HitEdge; cause <= sim.HitPiece; cause++ {
		l.Crashes[cause] = kept.Tally(crashes(cause))
	}
	return l
}

// Current reports whether no game has been counted since the statistics were gathered.
func (l *Lifetime) Current(kept *store.Store) bool {
	return l.Games == kept.Tally(games) && l.Foods == kept.Tally(foods)
}
