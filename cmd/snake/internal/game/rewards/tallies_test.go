package rewards

import (
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/arena"
)

func TestATrailIsNoGrowth(t *testing.T) {
	kept := fresh(t)
	game := played(t, classic(func(r *sim.Rules) { r.Twists = sim.TrailTwist }), 4)
	Note(kept, Feat{Outcome: game.Outcome()})
	if length := game.Outcome().Length; length < 25 || strings.Contains(earned(kept), "Growing up") {
		t.Errorf("a trail of %d earns %q", length, earned(kept))
	}
}

func TestOnlyAPersonsWinAgainstAHardBotKillsAGiant(t *testing.T) {
	const person, bot = 0, 1
	for name, c := range map[string]struct {
		winner     sim.Seat
		difficulty sim.Difficulty
		people     int
		endsMatch  bool
		want       string
	}{
		"a bot's win":           {bot, sim.Hard, 1, true, ""},
		"an easy bot":           {person, sim.Easy, 1, true, "Contender"},
		"a medium bot":          {person, sim.Medium, 1, true, "Contender"},
		"a round, not a match":  {person, sim.Hard, 1, false, "Contender"},
		"a friend, and no bot":  {person, sim.Hard, 2, true, "Contender, Good company"},
		"a hard bot":            {person, sim.Hard, 1, true, "Contender, Giant killer"},
		"an expert bot as well": {person, sim.Expert, 1, true, "Contender, Giant killer"},
	} {
		terms := recording.Terms{Versus: true, People: c.people, Snakes: 2, Difficulty: c.difficulty}
		kept := fresh(t)
		Note(kept, Feat{Outcome: recording.Outcome{Terms: terms, Status: sim.Over, Decided: true, Winner: c.winner}, EndsMatch: c.endsMatch})
		if earned(kept) != c.want {
			t.Errorf("%s earns %q, want %q", name, earned(kept), c.want)
		}
	}
}

func TestWhatIsBarelyPlayedEarnsNothing(t *testing.T) {
	versus := recording.Terms{Versus: true, People: 2, Snakes: 2}
	for name, feat := range map[string]Feat{
		"a race with no food eaten": {Outcome: recording.Outcome{Status: sim.Over}, Raced: true},
		"a round that was given up": {Outcome: recording.Outcome{Terms: versus, Status: sim.Playing, AllEaten: 1}},
		"the meals of a puzzle":     {Outcome: recording.Outcome{Terms: recording.Terms{Puzzle: true}, Status: sim.Won, Eaten: 9, AllEaten: 9}},
	} {
		kept := fresh(t)
		Note(kept, feat)
		if earned(kept) != "" {
			t.Errorf("%s earns %q", name, earned(kept))
		}
	}
}

func TestATwistIsTriedOnlyAfterFiveFoods(t *testing.T) {
	kept := fresh(t)
	for eaten, want := range []int{0, 0, 0, 0, 0, 1} {
		Note(kept, Feat{Outcome: recording.Outcome{Terms: recording.Terms{Twists: sim.FogTwist}, Eaten: eaten, AllEaten: eaten}})
		if tried := TwistsTried(kept); tried != want {
			t.Errorf("after %d foods %d twists are tried", eaten, tried)
		}
	}
}

func TestWhatAnArenaGameEarns(t *testing.T) {
	great := arena.Feats{Eaten: 900, Kills: 3, Encircled: 1, PeakMass: 4000, BestRank: 1}
	for want, o := range map[string]recording.Outcome{
		"":             {Feats: great, Time: time.Minute, Terms: recording.Terms{Eased: true}},
		"Cut and run":  {Feats: arena.Feats{Kills: 1, BestRank: 2}, Time: time.Second},
		"On the board": {Feats: arena.Feats{BestRank: 10}, Time: time.Minute, Terms: recording.Terms{ArenaRound: arena.Timed}},
		"Heavyweight, Cut and run, On the board, Constrictor, Crowned, Sole survivor": {
			Feats: great, Time: time.Minute, Won: true, Terms: recording.Terms{ArenaRound: arena.Last},
		},
	} {
		kept := fresh(t)
		o.Mode, o.Status, o.Eaten, o.AllEaten = arena.Mode, sim.Over, 900, 900
		if Note(kept, Feat{Outcome: o}); earned(kept) != want || ArenaOf(kept).Games != 1 {
			t.Errorf("it earns %q, want %q", earned(kept), want)
		}
	}
}
