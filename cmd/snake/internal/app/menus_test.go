package app_test

import (
	"slices"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/sim"
)

func TestTheTitleRestsWhenUnfocusedOrLeftAlone(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Wait(time.Second)
	moves := func() bool { return v.Wait(2*apptest.FrameTime).Frame.Changed || v.Frame.Wake != app.Never }
	for _, step := range []struct {
		name string
		do   func()
		want bool
	}{
		{"at first", func() {}, true},
		{"unfocused", func() { v.Send(input.Event{Kind: input.FocusLost}) }, false},
		{"focused", func() { v.Send(input.Event{Kind: input.FocusGained}) }, true},
		{"left alone", func() { v.Wait(13 * time.Second) }, false},
		{"touched after a long sleep", func() {
			v.App.Handle(input.Event{Kind: input.KeyPressed, Key: input.Down})
			v.Step(time.Minute)
		}, true},
		{"with reduced motion", func() { v.Click("Settings").Click("Accessibility").Click("Reduced motion").Click("Back") }, false},
	} {
		if step.do(); moves() != step.want {
			t.Errorf("%s: moving is %v", step.name, !step.want)
		}
	}
}

func TestOneEscapeTooManyDoesNotQuit(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Settings")
	if v.Press(input.Escape, input.Escape).Frame.Quit || !v.Press(input.Escape).Frame.Quit {
		t.Error("the second Escape on the title menu should quit, and not the first")
	}
}

func TestControlQQuitsFromEveryScreenAndControlCWhereItDoesNotCopy(t *testing.T) {
	for _, stop := range apptest.Tour() {
		v := apptest.New(t)
		stop.Reach(v, launch.Launch{})
		copies := v.Frame.Typing || v.Shows("Snake - Editor")
		if v.Send(control('C')).Frame.Quit == copies || !v.Send(control('Q')).Frame.Quit {
			t.Errorf("%s: Ctrl+C copies is %v", stop.Name, copies)
		}
	}
}

func TestAPointerAtRestLeavesEnterAlone(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{})
	v.Send(input.Event{Kind: input.PointerMoved, At: v.Texts[len(v.Texts)-2].Box.Centre()}).Sees("Close the game")
	v.Press(input.Enter).Sees("Start")
}

func TestTheMouseHitsWhatItPointsAtInAnyWindow(t *testing.T) {
	for _, size := range []display.Size{{W: 320, H: 240}, {W: 1600, H: 1200}, {W: 400, H: 1400}} {
		apptest.New(t).Run(launch.Launch{}).Resize(size).Click("Settings").Click("Keys").Sees("Set 4").Press(input.Escape).Sees("Theme")
	}
}

func TestAGamepadWorksTheMenusAndTheGame(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{})
	v.Pad(2, input.PadNext, input.PadNext, input.PadConfirm, input.PadNext, input.PadNext, input.PadRight).Sees("Speed | 10")
	v.Pad(2, input.PadCancel, input.PadLeft, input.PadConfirm).Sees("D-pad").Pad(2, input.PadUp).Wait(apptest.FrameTime)
	if v.Pad(2, input.PadStart).Sees("Paused").Pad(2, input.PadCancel).Frame.Quit {
		t.Error("the pad's cancel button quit the game")
	}
	if run := saved(v); run.Setup.Rules.Speed != 10 || headings(t, run, 0)[0] != sim.Up {
		t.Errorf("speed %d, went %v", run.Setup.Rules.Speed, headings(t, run, 0))
	}
}

func TestHintsShowTheRealLabelsOfAnAZERTYKeyboard(t *testing.T) {
	v := apptest.New(t)
	v.Labels = map[input.Key]string{'W': "z", 'A': "q"}
	if v.Run(classic()).Sees("Arrows or ZQSD").Press('W').Wait(apptest.FrameTime); headings(t, saved(v), 0)[0] != sim.Up {
		t.Error("the key in the place of W does not steer up")
	}
}

func TestRebindingCatchesAConflict(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Settings").Click("Keys").Click("P")
	v.Press(input.Enter).Sees("cannot be used").Press('W').Sees("Up in set 2 had that key, and now has P")
	v.Run(classic()).Sees("W to pause").Press('P').Wait(apptest.FrameTime).Press('W').Sees("Paused")
	if went := headings(t, saved(v), 0); went[0] != sim.Up {
		t.Errorf("went %v", went)
	}
}

func TestMuteAndFullscreenWorkAnywhereAndAreKept(t *testing.T) {
	v := apptest.New(t).Run(classic()).Press(input.Enter, 'M', input.F11).Sees("Sound off").Run(launch.Launch{})
	if v.Frame.Volume != 0 || !v.Frame.Fullscreen {
		t.Errorf("volume %d, fullscreen %v", v.Frame.Volume, v.Frame.Fullscreen)
	}
}

func TestEachPlayerSteersOnlyTheirOwnSnake(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Versus").Press('K').Pad(5, input.PadConfirm).Sees("Player 2 | J | K | L | I", "Pad 6").Click("Start")
	v.Sees("1: Arrows", "2: IJKL", "3: Pad 6").Press(input.Up, 'K', 'W').Pad(5, input.PadDown).Pad(0, input.PadUp).Wait(countIn + 2*apptest.FrameTime)
	run := saved(v)
	for seat, want := range []sim.Heading{sim.Up, sim.Down, sim.Down} {
		if went := headings(t, run, sim.Seat(seat)); !slices.Equal(went, []sim.Heading{want}) {
			t.Errorf("seat %d went %v, want %v", seat, went, want)
		}
	}
}

func TestAMatchRunsToItsEndAcrossRunsAndRematchesWithOneKey(t *testing.T) {
	flags := walled()
	flags.Bots, flags.Choice.Difficulty = 1, sim.Hard
	v := apptest.New(t).Run(flags).Press(input.Enter).Until("wins the round").Sees("1 | Pip")
	v.Continue(launch.Launch{}).Until("2 | Pip").Press(input.Enter).Until("Pip wins the match")
	v.Press(input.Enter).Sees("Start").Run(launch.Launch{}).Lacks("Continue")
}

func TestALevelCanBePlayedWithTwistsFromTheMenu(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Twists").Click("Fog").Click("Back").Click("Mode and rules").Click("Board: open field").Click("Daisy")
	v.Sees("Board: Daisy").Click("Back").Click("Play Classic").Press(input.Enter).Wait(apptest.FrameTime)
	if setup := saved(v).Setup; setup.Level.Name != "Daisy" || setup.Rules.Twists != sim.FogTwist {
		t.Errorf("played %+v", setup)
	}
}
