package rewards

import (
	"math/bits"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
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
	Game             *sim.Game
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
	kept.Recount(kept.Tally(games), func(sum store.Tallies, game *sim.Game) {
		ledger{counts: sum, bests: sum}.enter(Feat{Game: game})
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
	game, rules := f.Game, f.Game.Rules()
	eaten, most := 0, 0
	for seat := range sim.Seat(rules.Players) {
		eaten, most = eaten+game.Snake(seat).Eaten(), max(most, game.Snake(seat).Eaten())
	}
	if eaten == 0 && game.Status() == sim.Playing { // a false start
		return
	}
	l.add(games, 1)
	l.add(foods, eaten)
	l.add(cells, game.Move()/rules.Girth)
	if rules.Puzzle { // which has no clock, and sets its own meals
		return
	}
	l.add(seconds, int(game.Elapsed().Round(time.Second)/time.Second))
	l.add(gamesIn(rules.Mode), 1)
	l.addIf(crashes(game.Snake(0).Crash().Cause), !game.Snake(0).Alive())
	l.addIf(ghostsRaced, f.Raced && eaten > 0)
	l.addIf(ghostsBeaten, f.BeatGhost)
	l.addIf(boardsFilled, game.Status() == sim.Won && rules.Goal == 0 && rules.Quest == "")
	l.meal(game, most)
	l.length(game)
	if rules.Versus() {
		l.round(f)
	}
}

// meal notes the most that one person ate.
func (l ledger) meal(game *sim.Game, eaten int) {
	rules := game.Rules()
	l.raise(mostFoods, eaten)
	l.raise(mostIn(rules.Mode), eaten)
	for twist := range rules.Twists.Each() {
		l.raise(mostWith(twist), eaten)
		l.raise(mostTwisted, eaten)
	}
	if bits.OnesCount64(uint64(rules.Twists)) >= mixOf {
		l.raise(mostMixed, eaten)
	}
	if board := game.Setup().Level; board != nil {
		if _, builtIn := campaign.StageOf(board); !builtIn {
			l.raise(mostOnOwn, eaten)
		}
	}
}

// length leaves out what was not grown: a start longer than the mode's, and a trail.
func (l ledger) length(game *sim.Game) {
	rules := game.Rules()
	given := max(0, rules.Length-rules.Mode.Rules(rules.Difficulty).Length)
	for seat := range sim.Seat(rules.Players) {
		if !rules.Twists.Has(sim.TrailTwist) {
			l.raise(longestSnake, (game.Snake(seat).Len()-1)/rules.Girth+1-given)
		}
	}
}

func (l ledger) round(f Feat) {
	rules := f.Game.Rules()
	winner, decided := f.Game.Winner()
	won := decided && int(winner) < rules.Players
	l.addIf(roundsWon, won)
	l.addIf(roundsShared, rules.Players > 1 && f.Game.Status() != sim.Playing)
	l.addIf(hardMatches, won && f.EndsMatch && rules.Bots > 0 && (rules.Difficulty == sim.Hard || rules.Difficulty == sim.Expert))
}

// RoundsWon counts those of versus.
func RoundsWon(kept *store.Store) int { return kept.Tally(roundsWon) }
