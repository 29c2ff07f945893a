package attempt

import (
	"slices"
	"testing"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

func (p *player) wantUnlocked(a *seated, want ...words.Phrase) {
	p.t.Helper()
	var got []words.Phrase
	for _, goal := range a.Result.Unlocked {
		got = append(got, goal.Name)
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("unlocked %q, want %q", got, want)
	}
}

func (p *player) wantLifetime(games, foods int) {
	p.t.Helper()
	if l := rewards.LifetimeOf(p.Store); l.Games != games || l.Foods != foods {
		p.t.Errorf("%d games and %d foods, want %d and %d", l.Games, l.Foods, games, foods)
	}
}

func TestAContinuedGameCountsOnceAndUnlocksOnce(t *testing.T) {
	p := newPlayer(t)
	eat(p.start(p.walled()), 4).Leave()
	p.wantLifetime(0, 0)
	a, err := p.carryOn(NewCheck(p.Store.SavedGames()[0]))
	if err != nil {
		t.Fatal(err)
	}
	crash(eat(a, 6)).Restart()
	p.wantLifetime(1, 6)
	p.wantUnlocked(a, "First bites")
	next := crash(eat(p.start(p.walled()), 7))
	if p.wantUnlocked(next); a.Result.HadBest || !next.Result.HadBest || next.Result.Before.Score != 6 {
		t.Errorf("%+v, and then %+v", a.Result, next.Result)
	}
}

func TestGamesThatAreGivenUpCountUnlessNothingWasEaten(t *testing.T) {
	p := newPlayer(t)
	eat(p.start(p.walled()), 2).Restart()
	eat(p.start(p.walled()), 3).Leave()
	p.GiveUp(NewCheck(p.Store.SavedGames()[0]))
	falseStart := p.start(p.walled())
	falseStart.Match.Advance(falseStart.Game().MoveTime())
	falseStart.Restart()
	p.wantLifetime(2, 5)
}

func TestTheAutopilotAndTrialsEarnNothing(t *testing.T) {
	p := newPlayer(t)
	trial, watched := p.walled(), p.walled()
	trial.Trial, watched.Autopilot = true, true
	p.wantUnlocked(crash(eat(p.start(trial), 6)))
	a := p.start(watched)
	for a.Game().Snake(0).Eaten() < 6 {
		a.Match.Advance(a.Game().MoveTime())
	}
	a.Restart()
	p.wantLifetime(0, 0)
}

func TestAStageTellsItsStarsBefore(t *testing.T) {
	p, stage := newPlayer(t), campaign.Levels.Stages()[0]
	first, second := eat(p.start(Stage(stage)), 99), eat(p.start(Stage(stage)), 99)
	if p.wantUnlocked(first, "First bites", "Setting out"); first.Result.StarsBefore != 0 || second.Result.StarsBefore != first.Result.Stars {
		t.Errorf("%+v, and then %+v", first.Result, second.Result)
	}
}

func TestAGhostIsBeatenOnlyByABetterGame(t *testing.T) {
	p := newPlayer(t)
	best, _ := crash(eat(p.start(p.walled()), 2)).Best()
	p.wantUnlocked(crash(eat(p.start(Race(best)), 2)), "Haunted")
	p.wantUnlocked(crash(eat(p.start(Race(best)), 3)), "Ghost hunter")
}

func TestRoundsOfVersusCountForThePeopleInThem(t *testing.T) {
	p := newPlayer(t)
	plan := p.walled()
	grid.SetupOf(plan.Setup).Rules, plan.Purpose = grid.SetupOf(plan.Setup).Rules.WithSnakes(1, 1), store.Purpose{FirstTo: 3}
	p.wantUnlocked(crash(p.start(plan)))
	p.GiveUp(NewCheck(p.Store.SavedGames()[0])) // the next round, which never began
	if l := rewards.LifetimeOf(p.Store); l.Games != 1 || l.RoundsWon != 0 {
		t.Errorf("after losing to a bot: %+v", l)
	}
	grid.SetupOf(plan.Setup).Rules = grid.SetupOf(plan.Setup).Rules.WithSnakes(2, 0)
	p.wantUnlocked(eat(p.start(plan), 99), "Contender", "Good company")
}

func TestOnlyTheRoundThatWinsAMatchBeatsAHardBot(t *testing.T) {
	// The bot starts in a cell from which there is no way out.
	board := &sim.Level{
		Size: sim.Size{W: 8, H: 8}, Walls: []sim.Cell{{X: 1}, {Y: 1}},
		Starts: []sim.Start{{Cell: sim.Cell{X: 3, Y: 5}}, {}},
	}
	p := newPlayer(t)
	plan := Plan{Setup: grid.Setup(sim.Setup{Rules: sim.Classic.Rules(sim.Hard).WithSnakes(1, 1), Level: board}), Purpose: store.Purpose{FirstTo: 2}}
	grid.SetupOf(plan.Setup).Rules.Grid, grid.SetupOf(plan.Setup).Rules.Edges, grid.SetupOf(plan.Setup).Rules.Length = board.Size, sim.Walls, 1
	p.wantUnlocked(crash(p.start(plan)), "Contender")
	plan.Purpose.Wins[0] = 1
	p.wantUnlocked(crash(p.start(plan)), "Giant killer")
}
