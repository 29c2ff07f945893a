package rewards

import (
	"sync"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// Groups lists every achievement. The caller must not change them.
func Groups() []Group { return groups() }

var groups = sync.OnceValue(table)

// A target must never be raised, nor follow the number of levels or twists:
// a later release would take away what was earned.
func table() []Group {
	colour := func(c display.Colour) Prize { return Prize{Colour: c} }
	marking := func(m display.Marking) Prize { return Prize{Marking: m} }
	food := func(f display.Food) Prize { return Prize{Food: f} }
	dailies := (*store.Store).DailiesScored
	return []Group{
		{"First steps", []Achievement{
			{"First bites", "Eat 5 foods in one game.", tally(mostFoods), 5, colour(display.Sky)},
			{"Growing up", "Grow to a length of 25.", tally(longestSnake), 25, marking(display.Hearts)},
			{"Setting out", "Win a level of the campaign.", wins(campaign.Levels), 1, food(display.Strawberry)},
			{"Aha!", "Solve a puzzle.", starsOf(campaign.PuzzleIDs(), 1), 1, colour(display.Rose)},
			{"Good morning", "Score in a daily challenge.", dailies, 1, food(display.Egg)},
			{"With a twist", "Eat 5 foods with any twist.", tally(mostTwisted), tasted, marking(display.Spots)},
		}},
		{"Ways to play", []Achievement{
			{"Old hand", "Eat 50 foods in a game of Classic.", tally(mostIn(sim.Classic)), 50, colour(display.Ruby)},
			{"Time traveller", "Eat 15 foods in a game of Retro.", tally(mostIn(sim.Retro)), 15, marking(display.Checks)},
			{"Drifter", "Eat 15 foods in a game of Drift.", tally(mostIn(sim.Drift)), 15, colour(display.Mint)},
			{"Fast food", "Eat 15 foods in a game of Rush.", tally(mostIn(sim.Rush)), 15, food(display.Pizza)},
			{"Home cooking", "Eat 5 foods on a level of your own.", tally(mostOnOwn), 5, food(display.Cupcake)},
			{"Full house", "Fill a board. A small one will do.", tally(boardsFilled), 1, marking(display.Bands)},
		}},
		{"The journey", []Achievement{
			{"Gardener", "Finish the Garden chapter.", chapter(1), 8, marking(display.Flowers)},
			{"Castle keeper", "Finish the Castle chapter.", chapter(2), 8, food(display.Drumstick)},
			{"Astronaut", "Finish the Stars chapter.", chapter(3), 8, colour(display.Violet)},
			{"Explorer", "Finish the Wilds chapter.", chapter(4), 8, marking(display.Tiger)},
			{"Nomad", "Finish the Dunes chapter.", chapter(5), 8, colour(display.Cocoa)},
			{"Diver", "Finish the Reef chapter.", chapter(6), 8, food(display.Sushi)},
		}},
		{"Mastery", []Achievement{
			{"Cold blood", "Finish the Frost chapter.", chapter(7), 8, colour(display.Snow)},
			{"Fireproof", "Finish the Forge chapter.", chapter(8), 8, food(display.Chilli)},
			{"Stargazer", "Win 50 stars in the campaign.", stars(campaign.Levels), 50, marking(display.Sparkles)},
			{"Superstar", "Win 150 stars in the campaign.", stars(campaign.Levels), 150, colour(display.Gold)},
			{"Thinker", "Solve 12 puzzles.", starsOf(campaign.PuzzleIDs(), 1), 12, food(display.Blueberries)},
			{"Mastermind", "Solve 36 puzzles.", starsOf(campaign.PuzzleIDs(), 1), 36, marking(display.Crosses)},
		}},
		{"Twists and dailies", []Achievement{
			{"Curious", "Eat 5 foods with each of 6 twists.", TwistsTried, 6, food(display.Sweet)},
			{"Seen it all", "Eat 5 foods with each of 24 twists.", TwistsTried, 24, colour(display.Fuchsia)},
			{"Cocktail", "Eat 10 foods with 3 twists at once.", tally(mostMixed), 10, marking(display.Zigzag)},
			{"Hat trick", "Reach a daily streak of 3 days.", tally(longestStreak), 3, colour(display.Lemon)},
			{"A good week", "Reach a daily streak of 7 days.", tally(longestStreak), 7, food(display.Carrot)},
			{"Regular", "Score in 30 daily challenges.", dailies, 30, marking(display.Rings)},
		}},
		{"Rivals and ghosts", []Achievement{
			{"Contender", "Win a round of versus.", tally(roundsWon), 1, marking(display.Chevrons)},
			{"Good company", "Play versus with a friend.", tally(roundsShared), 1, marking(display.Pairs)},
			{"Veteran", "Win 25 rounds of versus.", tally(roundsWon), 25, colour(display.Cobalt)},
			{"Giant killer", "Win a match against a hard bot.", tally(hardMatches), 1, marking(display.Bolts)},
			{"Haunted", "Race the ghost of a record.", tally(ghostsRaced), 1, colour(display.Lilac)},
			{"Ghost hunter", "Race a ghost, and beat it.", tally(ghostsBeaten), 1, food(display.Lolly)},
		}},
		{"Into the arena", []Achievement{
			{"Heavyweight", "Reach a mass of 1000 in the arena.", tally(arenaMass), 1000, colour(display.Teal)},
			{"Cut and run", "Cut off a rival in the arena.", tally(arenaKills), 1, marking(display.Arrows)},
			{"On the board", "Reach the arena's top ten.", tally(arenaTopTens), 1, colour(display.Lime)},
			{"Constrictor", "Encircle a rival in the arena.", tally(arenaEncircled), 1, marking(display.Scales)},
		}},
		{"Lord of the arena", []Achievement{
			{"Apex", "Cut off 100 rivals in the arena.", tally(arenaKills), 100, marking(display.Fangs)},
			{"Crowned", "Take the lead in the arena.", tally(arenaLeads), 1, marking(display.Crowns)},
			{"Against the clock", "Win a timed round of the arena.", tally(arenaTimedWins), 1, colour(display.Plum)},
			{"Sole survivor", "Be the last one alive in the arena.", tally(arenaLastWins), 1, colour(display.Olive)},
		}},
		{"The long run", []Achievement{
			{"Python", "Grow to a length of 100.", tally(longestSnake), 100, colour(display.Jade)},
			{"Anaconda", "Grow to a length of 200.", tally(longestSnake), 200, food(display.Avocado)},
			{"Peckish", "Eat 500 foods in all.", tally(foods), 500, food(display.Grapes)},
			{"Bottomless", "Eat 5000 foods in all.", tally(foods), 5000, food(display.IceCream)},
			{"One more go", "Play 100 games.", tally(games), 100, marking(display.Dashes)},
			{"Time flies", "Play for 180 minutes in all.", minutes, 180, colour(display.Midnight)},
		}},
	}
}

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
