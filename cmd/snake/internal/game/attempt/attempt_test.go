package attempt

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/bot"
)

// player has a fresh store, and a clock that stands still.
type player struct {
	*Games
	t       *testing.T
	now     time.Time
	notices []string
}

func newPlayer(t *testing.T) *player {
	p, seed := &player{t: t, now: time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC)}, sim.Seed(0)
	p.Games = &Games{
		Store: store.Open(store.DirsUnder(t.TempDir()), grid.Read, nil), Now: func() time.Time { return p.now },
		NewSeed: func() sim.Seed { seed++; return seed },
		Notify:  func(m words.Message) { p.notices = append(p.notices, m.String()) },
	}
	t.Cleanup(func() { p.Store.Close() })
	return p
}

func (p *player) start(plan Plan) *seated {
	p.t.Helper()
	a, err := p.Start(plan)
	if err != nil {
		p.t.Fatal(err)
	}
	return p.seat(a)
}

// seated is an attempt with the match that its screen would have.
type seated struct {
	*Attempt
	Match *match.Match
}

func (s *seated) Game() *sim.Game { return s.Match.Game() }

func (p *player) seat(a *Attempt) *seated {
	s := &seated{a, a.Seat()}
	p.t.Cleanup(s.Match.Close)
	return s
}

func (p *player) carryOn(c *Check) (*seated, error) {
	a, err := p.Continue(c)
	if err != nil {
		return nil, err
	}
	return p.seat(a), nil
}

func (p *player) walled() Plan { return p.Free(choice.Choice{Edges: sim.Walls}, nil) }

// eat plays well until so many foods are eaten, or the game ends.
func eat(a *seated, foods int) *seated {
	for pilot, game := bot.New(a.Game(), 0), a.Game(); game.Snake(0).Eaten() < foods && !a.ended; {
		a.Match.Slot(0).Press(game, pilot.Steer(game).First)
		for move := game.Move(); game.Move() == move; {
			a.Match.Advance(match.Tick)
		}
		a.Played(game.MoveTime())
	}
	return a
}

// crash goes straight on until the game ends.
func crash(a *seated) *seated {
	for !a.Played(match.Tick) {
		a.Match.Advance(match.Tick)
	}
	return a
}

func TestAGameIsSavedContinuedAndRecorded(t *testing.T) {
	p := newPlayer(t)
	eat(p.start(p.walled()), 4).Leave()
	a, err := p.carryOn(NewCheck(p.Store.SavedGames()[0]))
	if err != nil || a.Game().Snake(0).Score() != 4 {
		t.Fatal(err)
	}
	crash(a).Leave()
	if best, _ := a.Best(); a.Result.Rank != 1 || a.Result.BeatBest || best.Score != 4 || len(p.Store.SavedGames()) != 0 {
		t.Errorf("%+v; the best is %d, and %d games are saved", a.Result, best.Score, len(p.Store.SavedGames()))
	}
	next := crash(eat(p.start(a.Next()), 9))
	if !next.Result.BeatBest || next.Setup.Terms().Seed == a.Setup.Terms().Seed {
		t.Errorf("the next game, on seed %d, ends as %+v", next.Setup.Terms().Seed, next.Result)
	}
}

func TestPlaySavesByItself(t *testing.T) {
	p := newPlayer(t)
	a := p.start(p.walled())
	a.Match.Advance(time.Second)
	if a.Played(saveEvery - 1); len(p.Store.SavedGames()) != 0 {
		t.Error("it saved early")
	}
	if a.Played(1); len(p.Store.SavedGames()) != 1 {
		t.Error("it did not save")
	}
}

func TestRestartKeepsTheScoreOnce(t *testing.T) {
	p := newPlayer(t)
	a := eat(p.start(p.walled()), 3)
	a.Restart()
	a.Restart()
	if a.Leave(); len(p.Store.Records(a.table)) != 1 || len(p.Store.SavedGames()) != 0 {
		t.Errorf("%d records and %d saved games", len(p.Store.Records(a.table)), len(p.Store.SavedGames()))
	}
}

func TestAStageEarnsStarsAndLeadsOn(t *testing.T) {
	p, stages := newPlayer(t), campaign.Levels.Stages()
	r := eat(p.start(Stage(stages[0])), 1000).Result
	if r.Stars == 0 || p.Store.Stars(store.LevelID(stages[0].ID)) != r.Stars || r.NextStage.ID != stages[1].ID {
		t.Errorf("got %+v", r)
	}
}

func TestRacingAnOldDailyMendsNoStreak(t *testing.T) {
	p := newPlayer(t)
	a := eat(p.start(p.Daily()), 2)
	a.Restart()
	if best, streak := a.DailyStanding(); best < 2 || streak != 1 {
		t.Fatalf("best %d, streak %d", best, streak)
	}
	record, _ := a.Best()
	p.now = p.now.Add(72 * time.Hour)
	race := eat(p.start(Race(record)), 5)
	race.Restart()
	if best, streak := race.DailyStanding(); best <= record.Score || streak != 0 {
		t.Errorf("best %d, streak %d", best, streak)
	}
}

func TestAMatchIsOneSavedGameUntilItIsWon(t *testing.T) {
	p := newPlayer(t)
	plan := p.walled()
	grid.SetupOf(plan.Setup).Rules, plan.Purpose.FirstTo = grid.SetupOf(plan.Setup).Rules.WithSnakes(1, 1), 2
	first := crash(p.start(plan))
	if saved := p.Store.SavedGames(); len(saved) != 1 || saved[0].Purpose.Wins[1] != 1 || saved[0].Replay.Setup().Terms().Round != 1 {
		t.Fatalf("between the rounds the saved games are %+v", saved)
	}
	second := crash(p.start(first.Next()))
	if champion, _ := second.Champion(); champion != 1 || !second.FollowsRound() || len(p.Store.SavedGames()) != 0 {
		t.Errorf("%+v, with %d saved games", second.Result, len(p.Store.SavedGames()))
	}
	if rematch := second.Next(); rematch.FollowsRound() || rematch.Purpose.Wins[1] != 0 || rematch.Setup.Terms().Round != 0 {
		t.Errorf("the rematch is %+v", rematch)
	}
}

func TestATrialLeavesNoTrace(t *testing.T) {
	p := newPlayer(t)
	plan := p.walled()
	plan.Trial = true
	a := eat(p.start(plan), 3)
	a.Leave()
	if a.Restart(); len(p.Store.SavedGames())+len(p.Store.Tables()) != 0 {
		t.Error("it was saved or recorded")
	}
}

func TestGivingUpASavedDailyKeepsItsBestAndItsStreak(t *testing.T) {
	p := newPlayer(t)
	a := eat(p.start(p.Daily()), 3)
	a.Leave()
	p.now = p.now.Add(24 * time.Hour)
	p.GiveUp(NewCheck(p.Store.SavedGames()[0]))
	if best, streak := a.DailyStanding(); best != a.Game().Snake(0).Score() || streak != 1 || len(p.Store.SavedGames()) > 0 {
		t.Errorf("best %d, streak %d", best, streak)
	}
}

func TestAGamePastTheReplayLimitSaysSoThenAndWhenContinued(t *testing.T) {
	p := newPlayer(t)
	a := p.start(p.Free(choice.Choice{Speed: sim.MaxSpeed, Food: sim.MaxFood, Twists: sim.PoisonTwist | sim.PeacefulTwist}, nil))
	for len(p.notices) == 0 {
		a.Match.Advance(time.Second)
		a.Played(0)
	}
	a.Match.Advance(time.Second)
	a.Played(0)
	a.Leave()
	again, err := p.carryOn(NewCheck(p.Store.SavedGames()[0]))
	if err != nil || again.Game().Move() >= a.Game().Move() {
		t.Fatal(err)
	}
	if again.Played(0); !slices.EqualFunc(p.notices, []string{"it will go on from here", "goes on from where that ends"}, strings.Contains) {
		t.Errorf("the notices are %q", p.notices)
	}
}

func TestTwoReplaysSavedInOneSecondAreBothKept(t *testing.T) {
	p := newPlayer(t)
	eat(p.start(p.walled()), 1).SaveReplay()
	eat(p.start(p.walled()), 2).SaveReplay()
	p.Store.Flush()
	if files, err := os.ReadDir(p.Store.Dirs().Replays); len(files) != 2 {
		t.Errorf("the replays are %v: %v", files, err)
	}
}
