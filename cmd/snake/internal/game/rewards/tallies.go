package rewards

import (
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/arena"
)

// The tallies, under the names that files have for them. These are sums:
const (
	games        store.Tally = "games"
	seconds      store.Tally = "seconds"
	foods        store.Tally = "foods"
	cells        store.Tally = "cells"
	boardsFilled store.Tally = "boards_filled"
	ghostsRaced  store.Tally = "ghosts_raced"
	ghostsBeaten store.Tally = "ghosts_beaten"
	roundsWon    store.Tally = "rounds_won"
	roundsShared store.Tally = "rounds_shared" // by two people or more
	hardMatches  store.Tally = "hard_matches_won"
)

// And these are bests:
const (
	longestSnake  store.Tally = "best.length"
	longestStreak store.Tally = "best.streak"
	mostFoods     store.Tally = "best.foods"
	mostTwisted   store.Tally = "best.foods.twisted"
	mostMixed     store.Tally = "best.foods.mixed"
	mostOnOwn     store.Tally = "best.foods.own_level"
)

// mixOf is how many twists at once make a mix.
const mixOf = 3

func gamesIn(mode sim.Mode) store.Tally     { return games + store.Tally(".mode."+mode) }
func mostIn(mode sim.Mode) store.Tally      { return mostFoods + store.Tally(".mode."+mode) }
func mostWith(twist sim.Twists) store.Tally { return mostFoods + store.Tally(".twist."+twist.String()) }
func crashes(cause sim.Cause) store.Tally   { return store.Tally("crashes." + cause.String()) }

// Feat is a game that a person has finished or given up.
type Feat struct {
	recording.Outcome
	EndsMatch        bool
	Raced, BeatGhost bool
}

// Note counts a game. Call it once for each, after its stars and its daily score are kept.
func Note(kept *store.Store, f Feat) {
	l := ledger{counts: store.Tallies{}, bests: store.Tallies{longestStreak: kept.LongestStreak()}}
	l.enter(f)
	kept.AddTallies(l.counts)
	kept.RaiseTallies(l.bests)
}

// CountPast lets what was played before there were tallies count: the streaks at
// once, and the records in the background. Call it at every start.
func CountPast(kept *store.Store) {
	kept.RaiseTallies(store.Tallies{longestStreak: kept.LongestStreak()})
	kept.Recount(kept.Tally(games), func(sum store.Tallies, outcome recording.Outcome) {
		ledger{counts: sum, bests: sum}.enter(Feat{Outcome: outcome})
	})
}

// ledger collects what games add to the sums, and the bests that they set.
type ledger struct{ counts, bests store.Tallies }

func (l ledger) add(name store.Tally, n int)   { l.counts[name] += n }
func (l ledger) raise(name store.Tally, n int) { l.bests[name] = max(l.bests[name], n) }

func (l ledger) addIf(name store.Tally, happened bool) {
	if happened {
		l.add(name, 1)
	}
}

func (l ledger) enter(f Feat) {
	if f.AllEaten == 0 && !f.Ended() { // It was a false start.
		return
	}
	if f.Mode == arena.Mode {
		l.enterArena(f)
		return
	}
	l.add(games, 1)
	l.add(foods, f.AllEaten)
	l.add(cells, f.Cells)
	if f.Puzzle { // It has no clock, and sets its own meals.
		return
	}
	l.add(seconds, int(f.Time.Round(time.Second)/time.Second))
	l.add(gamesIn(f.Mode), 1)
	l.addIf(crashes(f.Crash), f.Crash != sim.NoCause)
	l.addIf(ghostsRaced, f.Raced && f.AllEaten > 0)
	l.addIf(ghostsBeaten, f.BeatGhost)
	l.addIf(boardsFilled, f.Status == sim.Won && f.Goal == 0 && f.Quest == "")
	l.raise(longestSnake, f.Longest)
	l.meal(f)
	if f.Versus {
		l.round(f)
	}
}

// meal notes the most that one person ate.
func (l ledger) meal(f Feat) {
	l.raise(mostFoods, f.Eaten)
	l.raise(mostIn(f.Mode), f.Eaten)
	for twist := range f.Twists.Each() {
		l.raise(mostWith(twist), f.Eaten)
		l.raise(mostTwisted, f.Eaten)
	}
	if f.Twists.Count() >= mixOf {
		l.raise(mostMixed, f.Eaten)
	}
	if f.Level != nil {
		if _, builtIn := campaign.StageOf(f.Level); !builtIn {
			l.raise(mostOnOwn, f.Eaten)
		}
	}
}

func (l ledger) round(f Feat) {
	hardBot := f.Snakes > f.People && (f.Difficulty == sim.Hard || f.Difficulty == sim.Expert)
	l.addIf(roundsWon, f.PeopleWon())
	l.addIf(roundsShared, f.People > 1 && f.Ended())
	l.addIf(hardMatches, f.PeopleWon() && f.EndsMatch && hardBot)
}

// RoundsWon counts those of versus.
func RoundsWon(kept *store.Store) int { return kept.Tally(roundsWon) }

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
		Stars: stars(campaign.Levels)(kept), Puzzles: starsOf(campaign.PuzzleIDs(), 1)(kept), Twists: TwistsTried(kept),
		Dailies: kept.DailiesScored(), LongestStreak: kept.Tally(longestStreak), RoundsWon: kept.Tally(roundsWon),
		Modes: map[sim.Mode]int{}, Crashes: map[sim.Cause]int{},
	}
	for _, mode := range append(sim.Modes(), arena.Mode) {
		l.Modes[mode] = kept.Tally(gamesIn(mode))
	}
	for cause := sim.HitEdge; cause <= sim.ClosedIn; cause++ {
		l.Crashes[cause] = kept.Tally(crashes(cause))
	}
	return l
}

// Current reports whether no game has been counted since the statistics were gathered.
func (l *Lifetime) Current(kept *store.Store) bool {
	return l.Games == kept.Tally(games) && l.Foods == kept.Tally(foods)
}
