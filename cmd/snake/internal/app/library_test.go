package app_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/gfx/quad"
	"snake/sim"
)

func replayOf(v *apptest.Driver, foods int) []byte {
	return v.Played(walledSetup(1), apptest.Ate(foods)).Recording().Encode()
}

func openReplays(v *apptest.Driver) *apptest.Driver {
	return v.Run(launch.Launch{}).Click("Replays").Rest()
}

func wantReplayFiles(v *apptest.Driver, want ...string) {
	v.Helper()
	v.Store.Flush()
	var names []string
	files, _ := os.ReadDir(v.Dirs.Replays)
	for _, file := range files {
		if !file.IsDir() {
			names = append(names, file.Name())
		}
	}
	if !slices.Equal(names, want) {
		v.Fatalf("the folder has %q, want %q", names, want)
	}
}

// endless is a game that takes seconds to play through.
func endless(v *apptest.Driver) recording.Recording {
	rules := sim.Classic.Rules(sim.Medium)
	rules.Twists, rules.Food = sim.PeacefulTwist, sim.MaxFood
	game := v.Played(sim.Setup{Rules: rules}, apptest.Ate(0))
	for range 100_000 {
		game.Step()
	}
	return game.Recording()
}

func TestReplaysAreListedNewestFirstAndThenRest(t *testing.T) {
	v := apptest.New(t)
	v.WriteReplay("Bo", replayOf(v, 3))
	v.WriteReplay("classic-2027-03-01-120000", replayOf(v, 4))
	v.WriteReplay("Ana", replayOf(v, 5))
	openReplays(v).Sees("Snake | Ana | 5", "2027 | Classic | 4", "2027 | Bo | 3")
	if v.Step(time.Second); v.Frame.Changed || v.Frame.Wake != app.Never {
		t.Errorf("changed %v, wakes in %v", v.Frame.Changed, v.Frame.Wake)
	}
	v.Pad(0, input.PadRight, input.PadConfirm).Rest().Sees("A score of 4").Pad(0, input.PadConfirm).Sees("Move 0 of")
}

func TestAGameIsSavedOnceEvenAfterARenameAndInALaterRun(t *testing.T) {
	v := apptest.New(t)
	v.Store.SetLastGame(v.Played(walledSetup(1), apptest.Ate(3)).Recording())
	openReplays(v).Sees("Not saved").Click("Last game").Click("Save").Rest().Lacks("Not saved")
	v.Click("Classic").Click("Name").Type("My: best/Run").Press(input.Enter).Rest().Sees("My best Run")
	openReplays(v).Lacks("Not saved").Click("My best Run").Click("Watch").Click("Save").Settle().Sees("saved already, as My best Run.snakereplay")
	wantReplayFiles(v, "My best Run.snakereplay")
}

func TestRenamingAReplayNeverReplacesAnother(t *testing.T) {
	v := apptest.New(t)
	v.WriteReplay("Jo", replayOf(v, 3))
	v.WriteReplay("classic-2027-03-01-120000", replayOf(v, 4))
	openReplays(v).Click("Classic").Click("Name").Type("..").Click("Rename").Sees("Type a name first")
	openReplays(v).Click("Classic").Click("Name").Type("Jo").Click("Rename").Rest().Sees("Jo-2 | 4", "Jo | 3")
}

func TestDeletingReplaysCanBeUndone(t *testing.T) {
	v := apptest.New(t)
	v.WriteReplay("Ana", replayOf(v, 3))
	v.WriteReplay("Bo", replayOf(v, 4))
	openReplays(v).Click("Bo").Click("Show in folder").Click("Delete").Rest().Lacks("Bo").Press(input.Delete, input.Delete).Rest().Sees("No replays yet")
	wantReplayFiles(v)
	v.Click("Undo delete").Rest().Click("Undo delete").Rest().Sees("Snake | Bo | 4", "Ana | 3").Lacks("Undo delete").Lacks("Could not")
	if !slices.Equal(v.Desktop.Shown, []string{v.Dirs.Replays}) {
		t.Errorf("showed %v", v.Desktop.Shown)
	}
}

func TestOnlyOnePersonsGameThatIsNoPuzzleCanBeRaced(t *testing.T) {
	v, open := apptest.New(t), sim.Classic.Rules(sim.Medium)
	for name, setup := range map[string]sim.Setup{
		"Alone": {Rules: open, Seed: 77}, "Rival": {Rules: open.WithSnakes(1, 1)}, "Pair": {Rules: open.WithSnakes(2, 0)},
		"Bots": {Rules: open.WithSnakes(0, 2)}, "Riddle": campaign.Puzzles.Stages()[0].Setup(),
	} {
		v.WriteReplay(name, v.Played(setup, func(g *sim.Game) bool { return g.Move() == 20 || g.Rules().Puzzle }).Recording().Encode())
	}
	for _, name := range []string{"Rival", "Pair", "Bots", "Riddle"} {
		openReplays(v).Click(name).Sees("Watch").Lacks("Race")
	}
	openReplays(v).Click("Alone").Click("Race").Sees("ghost").Press(input.Enter).Wait(time.Second)
	if seed := saved(v).Setup.Seed; seed != 77 {
		t.Errorf("raced on seed %d", seed)
	}
}

func TestBadReplaysSayWhyAndAreLeftAsTheyAre(t *testing.T) {
	v := apptest.New(t)
	astray := replayOf(v, 9)
	astray[len(astray)-1]++
	v.WriteReplay("Cut", astray[:40])
	v.WriteReplay("Astray", astray)
	openReplays(v).Sees("Damaged | Astray", "Will not open | Cut").Click("Astray").Rest().Sees("plays only as far as move", "Delete").Lacks("GIF").Lacks("Race")
	v.Press(input.Escape).Rest().Click("Cut").Sees("is not a replay").Lacks("Watch")
	wantReplayFiles(v, "Astray.snakereplay", "Cut.snakereplay")
}

func TestThePagerKeepsTheFocusOnAShorterPage(t *testing.T) {
	v := apptest.New(t)
	for i := range 7 {
		v.WriteReplay(fmt.Sprint("Take ", i), replayOf(v, 1))
	}
	openReplays(v).Press(input.Down, input.Down, input.Right).Rest().Sees("Page 2 of 2", "Take 0").Press(input.Left).Rest().Sees("Page 1 of 2", "Take 6")
	v.Press(input.Right).Sees("Page 2 of 2").Send(input.Event{Kind: input.Scrolled, At: quad.V(0, 1)}).Sees("Page 1 of 2").Press(input.PageUp).Sees("Page 1 of 2")
}

func TestAGIFIsMadeBesideItsReplayAndOverNothing(t *testing.T) {
	v := apptest.New(t)
	v.WriteReplay("Jo", replayOf(v, 0))
	writeText(t, filepath.Join(v.Dirs.Replays, "Jo.gif"), "mine")
	openReplays(v).Click("Jo").Click("Make a GIF").Await("Your GIF is ready. | Jo-2")
	_, err := gif.DecodeAll(bytes.NewBufferString(readText(t, filepath.Join(v.Dirs.Replays, "Jo-2.gif"))))
	if err != nil || readText(t, filepath.Join(v.Dirs.Replays, "Jo.gif")) != "mine" || v.Step(0).Frame.Wake != app.Never {
		t.Errorf("%v; wakes in %v", err, v.Frame.Wake)
	}
}

func TestAGIFCanBeCancelled(t *testing.T) {
	v := apptest.New(t)
	v.WriteReplay("Jo", endless(v).Encode())
	v.Run(launch.Launch{}).Click("Replays").Await("Jo").Click("Jo").Click("Make a GIF").Sees("Filming: 0%").Click("Cancel").Sees("Watch").Quit()
	wantReplayFiles(v, "Jo.snakereplay")
}

func TestAGIFThatCannotBeWrittenSaysWhy(t *testing.T) {
	v := apptest.New(t)
	v.WriteReplay("Jo", replayOf(v, 0))
	if openReplays(v).Click("Jo"); os.RemoveAll(v.Dirs.Replays) != nil {
		t.Fatal("cannot remove the folder")
	}
	writeText(t, v.Dirs.Replays, "")
	v.Click("Make a GIF").Await("could not be made").Lacks("is ready").Click("Back").Sees("Watch")
}

func TestTablesOfOneNameSayWhatDiffers(t *testing.T) {
	v := apptest.New(t)
	lawn, _ := campaign.Levels.Find("Lawn")
	record := func(purpose store.Purpose, change func(*sim.Setup)) {
		setup := lawn.Setup()
		change(&setup)
		v.RecordFor(purpose, "Jo", v.Played(setup, apptest.Ate(2)))
	}
	record(store.Purpose{Campaign: store.LevelID(lawn.ID)}, func(*sim.Setup) {})
	record(store.Purpose{}, func(*sim.Setup) {})
	records(v).Rest().Sees("Jo | 2 | Campaign |", "Jo | 2 | Free play |").Lacks("speed")
	record(store.Purpose{}, func(s *sim.Setup) { s.Rules.Speed = 13 })
	records(v).Rest().Sees("Free play, speed 13 |", "Campaign, speed 6 |")
	record(store.Purpose{}, func(s *sim.Setup) { s.Rules.FoodGrowth = 2 })
	record(store.Purpose{}, func(s *sim.Setup) {
		other := *s.Level
		other.Walls, s.Level = other.Walls[1:], &other
	})
	lines := map[string]bool{}
	for _, text := range records(v).Rest().Sees("map 1", "map 2", "variant 1", "variant 2").Texts {
		if strings.Contains(text.Words, ", map") {
			lines[text.Words] = true
		}
	}
	if len(lines) != 5 {
		t.Errorf("five tables are described as %v", lines)
	}
	v.Click("Campaign").Rest().Lacks("Free play,").Click("Lawn").Sees("Top ten", "Jo | 2").Press(input.Escape).Click("Daily").Sees("No records here")
}

func TestATieIsExplained(t *testing.T) {
	v := apptest.New(t)
	v.Record("Jo", v.Played(walledSetup(1), apptest.Ate(9))).Record("Ana", v.Played(walledSetup(1), apptest.Ate(5)))
	records(v).Rest().Lacks("equal scores")
	slow := v.Played(walledSetup(1), apptest.Ate(5))
	v.Record("Bo", slow)
	slow.Step()
	records(v.Record("Kit", slow)).Rest().Sees("On equal scores")
	v.Press(input.Down).Sees("Place 2 has the same score and time as place 3").Press(input.Down, input.Down).Sees("as place 4, but took less time")
}

func TestARecordIsRenamedForGoodAndCanBeWatchedAndRaced(t *testing.T) {
	v := apptest.New(t)
	v.Record("Jo", v.Played(walledSetup(1), apptest.Ate(9))).Record("", v.Played(walledSetup(77), apptest.Ate(5)))
	records(v).Rest().Click("Player").Click("Name").Type("Rita").Press(input.Enter).Sees("Rita | 5", "Jo | 9")
	records(v).Rest().Click("Rita").Click("Watch").Sees("Move 0 of").Press(input.Escape).Click("Race").Press(input.Enter).Wait(time.Second)
	if seed := saved(v).Setup.Seed; seed != 77 {
		t.Errorf("raced on seed %d", seed)
	}
}

func BenchmarkAFrameAmongThousandsOfReplays(b *testing.B) {
	v := apptest.New(b)
	run := replayOf(v, 40)
	for i := range 5000 {
		v.WriteReplay(fmt.Sprint(i), run)
	}
	openReplays(v)
	for b.Loop() {
		v.App.Frame(0)
	}
}
