package app_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/sim"
)

func TestTheLobbyIntroducesTheRivalsAndTheirStrength(t *testing.T) {
	reach(t, "rivals").Sees("Pip", "Medium rivals play safe")
}

func TestACrashIsToldAndEnterThenSkipsToStandingsThatSayWhoCutOffWhom(t *testing.T) {
	v := reach(t, "bystander").Sees("Player 1")
	v.Press(input.Enter).Wait(2*time.Second).Sees("Next round", "Cut off by")
}

func TestEnterSkipsNothingWhileAPersonIsAlive(t *testing.T) {
	reach(t, "versus").Press(input.Enter).Wait(100 * time.Millisecond).Lacks("Enter skips").Lacks("Next round")
}

func TestASavedRoundGoesOnClosingIn(t *testing.T) {
	reach(t, "sudden-death").Sees("The edges close in!")
}

func TestTheHostSkipsARoundOfSuddenDeathAndTheGuestKeepsStep(t *testing.T) {
	flags := launch.Launch{Bots: 2, SuddenDeath: true, Seed: 1, HasSeed: true}
	flags.Choice = choice.Choice{Mode: sim.Classic, Difficulty: sim.Hard, Edges: sim.Walls, Grid: sim.Size{W: 24, H: 24}, Speed: 12}
	host, guest := apptest.New(t), apptest.New(t)
	t.Cleanup(host.Quit)
	t.Cleanup(guest.Quit)
	host.Host(flags, 1)
	lobby := guest.Join(host, launch.Launch{}).Await("Lobby").Screen()
	if strings.Count(lobby, "Sudden") != 1 { // The line may wrap between the two words.
		t.Errorf("the guest's lobby should name sudden death once: %s", lobby)
	}
	guest.Press(input.Enter)
	host.Await("Ready!").Press(input.Enter).Await("Enter skips").Press(input.Enter)
	skipped := time.Now()
	for _, v := range []*apptest.Driver{host, guest} {
		for !v.Step(apptest.FrameTime).Shows("First to 3 rounds") {
			if time.Since(skipped) > 15*time.Second { // Unskipped, the round takes 18 s.
				t.Fatal(v.Screen())
			}
			time.Sleep(time.Millisecond)
		}
	}
	guest.Sees("Crashed")
}

func TestSuddenDeathIsOnInTheLobbyUntilItIsTurnedOff(t *testing.T) {
	v := apptest.New(t)
	for _, want := range []bool{true, false} {
		v.Run(launch.Launch{}).Click("Versus")
		if !want {
			v.Click("Sudden death")
		}
		path := filepath.Join(t.TempDir(), "round.snakereplay")
		v.Run(launch.Launch{Record: path}).Click("Versus").Click("Start").Press(input.Enter).Wait(1500 * time.Millisecond).Quit()
		run, _, err := launch.Open(path, launch.Read)
		if err != nil {
			t.Fatal(err)
		}
		if got := grid.SetupOf(run.Setup()).Rules.SuddenDeath; got != want {
			t.Errorf("sudden death is %v, want %v", got, want)
		}
	}
}
