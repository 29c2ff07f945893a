package app_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/bot"
)

func crashed(t *testing.T) *apptest.Driver {
	return apptest.New(t).Run(walled()).Press(input.Enter).Until("Game over")
}

func TestPressesJustAfterACrashLeaveTheResultUp(t *testing.T) {
	v := crashed(t).Wait(400*time.Millisecond).Press(input.Right, input.Space, input.Enter, input.Down).Pad(0, input.PadConfirm, input.PadStart)
	v.Wait(120*time.Millisecond).Sees("You hit the edge", "Play again")
	v.Send(input.Event{Kind: input.KeyPressed, Key: input.Down, Repeat: true}).Press(input.Enter).Sees("Start")
}

func TestRestartIsOneKeyAtAnyMomentOfAResult(t *testing.T) {
	for _, wait := range []time.Duration{0, time.Second, time.Minute} {
		crashed(t).Wait(wait).Press('R').Sees("Start")
	}
}

func TestTheFirstRecordAsksForANameAndLaterOnesDoNot(t *testing.T) {
	v := withScore(t, 7).Until("Game over").Press('R').Wait(600 * time.Millisecond)
	held := input.Event{Kind: input.KeyPressed, Key: 'D', Repeat: true}
	v.Send(held, input.Event{Kind: input.CharTyped, Char: 'd'}).Type("Rita M").Press(input.Enter).Sees("Start")
	if name := v.Store.Settings().Name; name != "Rita M" || v.Frame.Volume == 0 {
		t.Fatalf("the name is %q, and the volume %d", name, v.Frame.Volume)
	}
	v.Quit()
	v.Save(v.Played(walledSetup(1), apptest.Ate(9)), store.Purpose{}).Continue(launch.Launch{}).Results().Sees("Rita M").Press('R').Sees("Start")
}

func TestTheScoreCountsUpAndAnyKeySkipsAllThatMoves(t *testing.T) {
	v := withScore(t, 40).Until("Play again").Sees("Game over | 0").Wait(200 * time.Millisecond).Lacks("Game over | 0").Lacks("Game over | 40")
	if v.Press(input.Escape, input.Left).Sees("Game over | 40", "43 | Length").Step(0).Frame.Wake != app.Never {
		t.Error("the result still moves")
	}
}

func TestTheLastSecondsPlayAgainAndComeToRest(t *testing.T) {
	v := crashed(t).Results()
	if !v.Wait(2 * apptest.FrameTime).Frame.Changed {
		t.Error("nothing moves once the score has counted")
	}
	if v.Wait(10*time.Second).Frame.Wake != app.Never {
		t.Error("the slow motion never ends")
	}
}

func TestAResultSaysHowItStandsToTheBest(t *testing.T) {
	slow := apptest.New(t).Played(walledSetup(1), func(g *sim.Game) bool { return g.Snake(0).Eaten() == 7 && apptest.AboutToEat(7)(g) })
	for want, best := range map[string]grid.Recorder{
		"3 short of your best":  apptest.New(t).Played(walledSetup(2), apptest.Ate(10)),
		"beats your best by 2":  apptest.New(t).Played(walledSetup(2), apptest.Ate(5)),
		"Level with your best":  apptest.New(t).Played(walledSetup(1), apptest.Ate(7)),
		"The same score as you": slow,
	} {
		v := apptest.New(t)
		v.Record("Jo", best).Save(v.Played(walledSetup(1), apptest.Ate(7)), store.Purpose{}).Continue(launch.Launch{}).Results()
		if text := strings.ReplaceAll(v.Screen(), " | ", " "); !strings.Contains(text, want) {
			t.Errorf("want %q in %s", want, text)
		}
	}
}

func TestStarsLandOneByOneAndThenTheNextChapterOpens(t *testing.T) {
	v, last := apptest.New(t).Win(campaign.Levels, 7), campaign.Levels.Stages()[7]
	v.Save(v.Played(last.Setup(), apptest.AboutToEat(last.File.Goal-1)), store.Purpose{Campaign: store.LevelID(last.ID)})
	v.Continue(launch.Launch{}).Until("Chapter complete!").Lacks("A new chapter")
	for v.Heard = nil; heard(v, sound.Eat) < 3; {
		before := heard(v.Lacks("A new chapter"), sound.Eat)
		if heard(v.Wait(100*time.Millisecond), sound.Eat) > before+1 || v.Frame.Wake != 0 {
			t.Fatalf("heard %v", v.Heard)
		}
	}
	v.Until("Castle | A new chapter")
}

func TestADailyResultCanBeCopied(t *testing.T) {
	v := reach(t, "daily-result").Click("Copy")
	if line := v.Desktop.Clipboard; !strings.HasPrefix(line, "Snake daily 2027-") || !strings.HasSuffix(line, "medal! Streak: 1 day.") {
		t.Errorf("copied %q", line)
	}
}

func TestTheLobbysNamesAndColoursReachTheMatchAndAreKept(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Versus").Press('W').Click("Player 2").Type("Ana").Press(input.Tab)
	usual := theme.Named(display.Garden).Snakes
	shows := func(colour quad.Colour) bool {
		return slices.ContainsFunc(v.Frame.Batch.Quads, func(q quad.Quad) bool { return q.Colour == colour })
	}
	v.Press(input.Enter, input.Enter)
	for !v.Shows("Rivals | 0") {
		v.Click("Rivals")
	}
	v.Run(launch.Launch{}).Click("Versus").Press('W').Click("Start").Sees("2 Ana: WASD")
	if !shows(usual[0]) || shows(usual[1]) || !shows(usual[3]) {
		t.Error("the second snake is not in the fourth colour")
	}
}

func TestAMatchEndsOnAPodium(t *testing.T) {
	reach(t, "versus-round").Sees("First to 3 rounds", "Player 1", "Pip", "Bandit", "Next round")
	reach(t, "podium").Sees("wins the match!", "1 | 2 rounds", "2 | 1 round", "3 | 1 round", "Rematch")
}

func TestSaveSaysSavedOnlyOnceTheFileIsSafeAndAFailureIsToldAtOnce(t *testing.T) {
	v := crashed(t).Results()
	err := os.WriteFile(v.Dirs.Replays, nil, 0o644) // No folder can be made where a file is.
	if err != nil {
		t.Fatal(err)
	}
	for _, backlog := range []string{"first", "second", "third"} {
		v.App.Notify(words.NewMessage("Could not save the game: {reason}.", words.Verbatim(backlog)))
	}
	v.Step(0).Sees("first").Click("Save").Settle().Sees("Could not save classic-").Lacks("Saved")
	v.Until("first").Until("second").Until("third")
	err = os.Remove(v.Dirs.Replays)
	if err != nil {
		t.Fatal(err)
	}
	v.Click("Save").Settle().Sees("| Saved |", "Saved as")
}

func TestALevelOpenedByItsFlagShowsOnlyStarsThatTheCampaignKeeps(t *testing.T) {
	stage, _ := campaign.Levels.Find("2")
	won := func(flags launch.Launch) (*apptest.Driver, *attempt.Attempt) {
		v := apptest.New(t)
		games := &attempt.Games{Store: v.Store, Now: time.Now, NewSeed: func() sim.Seed { return 1 }}
		flags.Level, flags.Players = stage.File, 1
		a, err := games.Start(games.Launched(&flags, new(settings.Default())))
		if err != nil {
			t.Fatal(err)
		}
		for pilot := bot.NewCrew(grid.GameOf(a.Recorder), true); !a.Played(0); grid.GameOf(a.Recorder).Step() {
			pilot.Steer(grid.GameOf(a.Recorder), grid.GameOf(a.Recorder).Steer)
		}
		return v, a
	}
	v, a := won(launch.Launch{})
	if kept := v.Store.Stars(store.LevelID(stage.ID)); kept == 0 || kept != a.Result.Stars {
		t.Errorf("the result has %d stars, and the campaign %d", a.Result.Stars, kept)
	}
	v, a = won(launch.Launch{Choice: choice.Choice{Speed: 2}})
	if v.Store.Stars(store.LevelID(stage.ID)) > 0 || a.File.Par > 0 {
		t.Error("a level that was slowed down is rated")
	}
}

func TestTheTitleAndTheStatisticsCountTwistsAlike(t *testing.T) {
	v := apptest.New(t)
	for twist, foods := range map[sim.Twists]int{sim.FogTwist: 5, sim.BonusTwist: 1} {
		setup := walledSetup(1)
		setup.Rules.Twists = twist
		game := v.Played(setup, apptest.Ate(foods))
		rewards.Note(v.Record("Ann", game).Store, rewards.Feat{Outcome: game.Outcome()})
	}
	v.Run(launch.Launch{}).Settle().Hover("Twists").Sees("tried 1 of 24").Click("Awards").Click("Statistics").Sees("1 | Twists tried")
}
