package app_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
	"snake/sim"
	"snake/sim/replay"
)

// withScore continues a walled game that has come so far.
func withScore(t *testing.T, score int) *apptest.Driver {
	v := apptest.New(t)
	return v.Save(v.Played(walledSetup(1), apptest.Ate(score)), store.Purpose{}).Continue(launch.Launch{})
}

func records(v *apptest.Driver) *apptest.Driver {
	return v.Run(launch.Launch{}).Click("Records").Settle()
}

func TestARecordIsSafeBeforeItsNameIsTyped(t *testing.T) {
	v := withScore(t, 7).Until("Game over")
	v.Crash()
	records(v).Sees("Player | 7 | 10")
	v.Run(launch.Launch{}).Lacks("Continue")
}

func TestANameIsTypedAsTextAndRemembered(t *testing.T) {
	v := withScore(t, 7).Results().Type("Zoë R. Мx").Press(input.Backspace, input.Enter).Sees("Start")
	records(v).Sees("Zoë R. М | 7")
	if v.Frame.Volume == 0 || v.Store.Settings().Name != "Zoë R. М" {
		t.Errorf("volume %d, name %q", v.Frame.Volume, v.Store.Settings().Name)
	}
}

func TestRestartingKeepsTheScore(t *testing.T) {
	records(withScore(t, 5).Press('R')).Sees("Player | 5")
}

func TestBeatingTheBestIsCelebrated(t *testing.T) {
	v := apptest.New(t)
	v.Record("Jo", v.Played(walledSetup(2), apptest.Ate(4)))
	v.Save(v.Played(walledSetup(1), apptest.AboutToEat(4)), store.Purpose{}).Continue(launch.Launch{}).Sees("Best 4")
	if v.Until("New best!"); heard(v, sound.Record) != 1 {
		t.Errorf("heard %v", v.Heard)
	}
}

func TestACrashCostsLessThanFiveSeconds(t *testing.T) {
	for _, played := range []time.Duration{5 * time.Second, 5900 * time.Millisecond, 20 * time.Second} {
		v := apptest.New(t).Run(classic()).Press(input.Enter).Wait(played)
		v.Crash()
		if lost := played - time.Duration(saved(v).Moves())*moveTime; lost > 4*time.Second {
			t.Errorf("%v of %v were lost", lost, played)
		}
	}
}

func TestAnotherGameLeavesTheSavedOneAlone(t *testing.T) {
	v := withScore(t, 6).Press(input.Escape).Click("Main menu")
	v.Click("Mode and rules").Click("Retro").Click("Play Retro").Press(input.Enter).Wait(time.Second)
	v.Run(launch.Launch{}).Click("2 saved").Sees("Retro, score 0", "Classic, score 6")
	v.Press(input.Down, input.Enter).Sees("Score: 6 - Paused")
}

func TestGivingUpASavedGameKeepsItsScore(t *testing.T) {
	v := apptest.New(t)
	for score := 3; score <= 4; score++ {
		v.Save(v.Played(walledSetup(1), apptest.Ate(score)), store.Purpose{})
	}
	records(v.Run(launch.Launch{}).Click("2 saved").Click("Give up").Lacks("score 4")).Sees("Player | 4")
}

func TestTheGhostPlaysTheSameSeed(t *testing.T) {
	v := apptest.New(t)
	best := v.Played(sim.Setup{Rules: classic().Choice.Rules(), Seed: 77}, apptest.Ate(9))
	v.Record("Jo", best).Run(classic()).Settle().Press('G').Sees("Race the ghost").Press(input.Enter).Sees("Level with ghost").Until("3 behind")
	if seed := saved(v).Setup.Seed; seed != 77 {
		t.Errorf("raced on seed %d", seed)
	}
}

func TestTheLastGameCanBeWatchedAndSavedInALaterRun(t *testing.T) {
	v := apptest.New(t).Run(walled()).Press(input.Enter).Until("Game over")
	records(v).Click("Last game").Until("Move 12 of 12").Click("Save").Settle().Sees("Saved as")
	if files, _ := filepath.Glob(filepath.Join(v.Dirs.Replays, "classic-*"+replay.Extension)); len(files) != 1 {
		t.Errorf("the replays are %v", files)
	}
}

func TestRecordIsWrittenOnQuitAndOpensWhenDropped(t *testing.T) {
	flags := classic()
	flags.Record = filepath.Join(t.TempDir(), "game")
	v := apptest.New(t).Run(flags).Press(input.Enter).Wait(moveTime * 199 / 2).Run(launch.Launch{})
	v.Send(input.Event{Kind: input.FileDropped, Path: flags.Record}).Sees("Move 0 of 100")
	v.Wait(time.Second + moveTime/2).Sees("Move 8 of").Press(input.Space).Wait(time.Second).Sees("Move 8 of")
	v.Press(input.Right).Sees("Move 9 of").Press(input.Left, input.Left).Sees("Move 7 of").Press(input.End).Sees("Move 100 of")
	v.Press(input.Up, input.Up, input.Space).Wait(time.Second+moveTime/8).Sees("4×", "Move 33 of")

	middle := v.Frame.Batch.Size.Mul(0.5)
	middle.Y = v.Texts[len(v.Texts)-1].Box.Y - 24
	v.Press(input.Space).Drag(middle).Sees("Move 50 of")
}

func TestDroppingRubbishSaysWhy(t *testing.T) {
	dir := t.TempDir()
	for text, want := range map[string]string{
		"....\n.?@.\n....\n....\n": "dropped:2:2",
		string(apptest.New(t).Played(walledSetup(1), apptest.Ate(1)).Recording().Encode()[:30]): "will not open",
	} {
		path := filepath.Join(dir, "dropped")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		v := withScore(t, 2).Send(input.Event{Kind: input.FileDropped, Path: path}).Sees(want)
		v.Press(input.Escape).Sees("Continue")
	}
	apptest.New(t).Run(launch.Launch{}).Send(input.Event{Kind: input.FileDropped, Path: dir}).Sees("is not a file")
}

func TestABadSettingsLineIsNamedAndTheRestApply(t *testing.T) {
	v := apptest.New(t)
	if err := safefile.Write(v.Dirs.Settings(), []byte("volume = loud\ntheme = \"night\"\n")); err != nil {
		t.Fatal(err)
	}
	v.Run(launch.Launch{}).Sees("Line 1").Wait(15 * time.Second).Lacks("Line 1").Click("Settings").Sees("Night")
}

func TestFlagsLastOneRunAndChoicesLastForGood(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{Theme: display.LCD, Mute: true, Choice: choice.Choice{Speed: 20}})
	v.Click("Mode and rules").Sees("Speed | 20").Click("0 twists").Click("Twin").Click("Back").Click("Back").Click("Settings").Sees("LCD").Click("Volume")
	v.Run(launch.Launch{}).Click("Mode and rules").Sees("Speed | 8").Click("Back").Click("Settings").Sees("Garden", "8 of 10")
	if kept := v.Store.Settings(); kept.Muted || kept.Choices[0].Twists != sim.TwinTwist {
		t.Errorf("kept %+v", kept)
	}
}

func TestWinningAStageKeepsItsStarsAndOpensMore(t *testing.T) {
	v, stages := apptest.New(t), campaign.Levels.Stages()
	v.Run(launch.Launch{}).Click("Campaign").Press(input.Right, input.Right, input.Right, input.Enter).Sees("Finish earlier levels")
	first := stages[0]
	v.Save(v.Played(first.Setup(), apptest.AboutToEat(first.File.Goal-1)), store.Purpose{Campaign: store.LevelID(first.ID)})
	v.Continue(launch.Launch{}).Until("Level complete").Press(input.Enter).Sees(stages[1].File.Level.Name, "Start")
	v.Run(launch.Launch{}).Click("Campaign").Sees("3 stars").Click("4").Sees(stages[3].File.Level.Name, "Start")
}

func TestTheDailyKeepsABestAndAStreak(t *testing.T) {
	v := apptest.New(t)
	for _, want := range []string{"Streak: 1 day.", "Streak: 2 days."} {
		today := daily.For(v.Now)
		v.Save(v.Played(today.Setup, apptest.Ate(2)), store.Purpose{Daily: utc.Day(today.Date)}).Continue(launch.Launch{}).Press('R')
		v.Run(launch.Launch{}).Click("Daily").Sees(today.Title, "Best of the day: 2", want).Quit()
		v.Now = v.Now.Add(24 * time.Hour)
	}
}

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func writeText(t *testing.T, path, text string) {
	t.Helper()
	if err := safefile.Write(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func TestRecordSparesAnOlderReplayUntilAMoveIsMadeAndThenKeepsUp(t *testing.T) {
	v, flags := apptest.New(t), classic()
	flags.Record = filepath.Join(t.TempDir(), "best")
	best := string(v.Played(walledSetup(1), apptest.Ate(5)).Recording().Encode())
	writeText(t, flags.Record, best)
	if v.Run(flags).Press('R').Quit(); readText(t, flags.Record) != best {
		t.Fatal("a game with no move replaced it")
	}
	v.Run(flags).Press(input.Enter).Wait(4 * time.Second).Crash()
	if run, err := replay.Decode([]byte(readText(t, flags.Record))); err != nil || run.Moves() != saved(v).Moves() {
		t.Errorf("after a crash the file has %+v: %v", run, err)
	}
}

func withLongGames(t *testing.T, count int) *apptest.Driver {
	v, rules := apptest.New(t), sim.Classic.Rules(sim.Medium)
	rules.Twists, rules.Food = sim.PeacefulTwist, 50
	game, err := replay.Record(sim.Setup{Rules: rules})
	for err == nil && game.Game().Move() < 600_000 {
		game.Step()
	}
	for range count {
		v.Save(grid.Recorder{Recorder: game}, store.Purpose{})
	}
	return v.Run(launch.Launch{})
}

func TestALongGameIsCheckedBehindAPageThatCanBeLeft(t *testing.T) {
	v := withLongGames(t, 1)
	// Escape comes in the same poll, so the key callback cannot have waited for the check.
	v.Press(input.Enter, input.Escape).Sees("Campaign", "Continue")
	v.Press(input.Enter).Await("Paused")
	withLongGames(t, 2).Click("2 saved").Click("Give up").Await("Give up").Press(input.Escape).Click("Records").Sees("Player")
}

func TestAContinuedMatchRemembersWhoSteersWithWhat(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Versus").Press('K').Pad(5, input.PadConfirm).Click("Start")
	v.Press(input.Enter).Wait(countIn+moveTime/2).Run(launch.Launch{}).Click("Continue").Sees("1: Arrows", "2: IJKL", "3: Pad 6")
	// That pad has another number now, and takes its seat again.
	v.Press(input.Enter, 'K').Pad(1, input.PadDown).Press('W').Wait(countIn + moveTime*3/2).Press('P').Sees("3: Pad 2")
	run := saved(v)
	for seat, want := range []sim.Heading{sim.Right, sim.Down, sim.Down} {
		if went := headings(t, run, sim.Seat(seat)); went[len(went)-1] != want {
			t.Errorf("seat %d went %v, want %v", seat, went, want)
		}
	}
}
