package battlebot

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"snake/sim"
	"snake/sim/battle"
)

type player func(*Bot, *battle.Game, sim.Seat) sim.Heading

func strength(d sim.Difficulty) player {
	return func(b *Bot, g *battle.Game, seat sim.Seat) sim.Heading { return b.Choose(g, seat, d) }
}

func budget(positions int) player {
	return func(b *Bot, g *battle.Game, seat sim.Seat) sim.Heading { return b.Search(g, seat, positions, nil) }
}

// wins counts those of the first player, on two cores.
func wins(rules battle.Rules, from sim.Seed, games int, players ...player) int {
	var begun, count atomic.Int64
	var workers sync.WaitGroup
	for range 2 {
		workers.Go(func() {
			bot := new(Bot)
			for n := begun.Add(1); n <= int64(games); n = begun.Add(1) {
				g, _ := battle.New(rules, len(players), from+sim.Seed(n))
				for !g.Over() && g.Snakes[0].Out == battle.Alive {
					g.Step(movesOf(bot, g, players))
				}
				if seat, decided := g.Winner(); decided && seat == 0 {
					count.Add(1)
				}
			}
		})
	}
	workers.Wait()
	return int(count.Load())
}

func movesOf(bot *Bot, g *battle.Game, players []player) (moves battle.Moves) {
	for seat, s := range g.Snakes {
		if s.Out == battle.Alive {
			moves[seat] = players[seat](bot, g, sim.Seat(seat))
		}
	}
	return moves
}

func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	ladder := []player{strength(sim.Easy), strength(sim.Medium), strength(sim.Hard), budget(500)}
	for i := range 3 {
		if won := wins(battle.Usual(battle.Standard), 5000, 30, ladder[i+1], ladder[i]); won <= 15 {
			t.Errorf("strength %d wins %d of 30", i+1, won)
		}
	}
}

func TestTheSearchPlaysATurnAsTheRulesDo(t *testing.T) {
	bot, easy := new(Bot), slices.Repeat([]player{strength(sim.Easy)}, 4)
	for seed := range sim.Seed(60) {
		rules := battle.Usual(battle.Rulesets()[seed%4])
		rules.Size, rules.MinFood, rules.FoodChance, rules.ShrinkEvery = sim.Size{W: 5 + int(seed)%21, H: 25 - int(seed)%19}, 0, 0, 1000
		g, _ := battle.New(rules, 4, seed)
		for !slices.ContainsFunc(g.Snakes, func(s battle.Snake) bool { return s.Out != battle.Alive }) {
			moves, headings := movesOf(bot, g, easy), battle.Headings()
			var chosen ways
			for i := range 4 {
				chosen[i] = way(slices.Index(headings[:], moves[i]))
			}
			var before, after position
			var open cells
			bot.load(&before, g, 0)
			bot.openAfterTails(&before, &open)
			bot.play(&after, &before, &open, &chosen)
			g.Step(moves)
			for i, s := range g.Snakes {
				got := after.snakes[i]
				if s.Out == battle.Alive && int(got.health) != s.Health || s.Out != battle.Alive && got.health > 0 {
					t.Fatalf("seed %d, turn %d: %+v, want %+v", seed, g.Turn, got, s)
				}
			}
		}
	}
}

func TestAChoiceAllocatesNothing(t *testing.T) {
	bot := new(Bot)
	g, _ := battle.New(battle.Usual(battle.Standard), 4, 1)
	if allocations := testing.AllocsPerRun(3, func() { bot.Choose(g, 1, sim.Expert) }); allocations > 0 || bot.Judged != Budget {
		t.Errorf("%v allocations for %d positions", allocations, bot.Judged)
	}
}

// BenchmarkPositions searches every turn of some duels.
func BenchmarkPositions(b *testing.B) {
	var turns []*battle.Game
	bot, judged := new(Bot), 0
	for seed := range sim.Seed(3) {
		for g, _ := battle.New(battle.Usual(battle.Standard), 2, seed); !g.Over(); g.Step(movesOf(bot, g, []player{budget(500), budget(500)})) {
			turns = append(turns, g.Clone())
		}
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		bot.Choose(turns[i*37%len(turns)], 0, sim.Expert)
		judged += bot.Judged
	}
	b.ReportMetric(float64(judged)/b.Elapsed().Seconds(), "positions/s")
}

// BenchmarkWins plays the seeds 1 to 200, which are kept out of tuning.
func BenchmarkWins(b *testing.B) {
	expert, hard := strength(sim.Expert), strength(sim.Hard)
	for name, players := range map[string][]player{"hard": {expert, hard}, "tenth": {expert, budget(Budget / 10)}, "three": {expert, hard, hard, hard}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(wins(battle.Usual(battle.Standard), 0, 200, players...)), "wins/200")
			}
		})
	}
}
