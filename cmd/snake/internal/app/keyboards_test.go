package app_test

import (
	"slices"
	"testing"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/sim"
)

func layout(printed, places string) map[input.Key]string {
	labels := map[input.Key]string{}
	for i, letter := range []rune(printed) {
		labels[input.Key(places[i])] = string(letter)
	}
	return labels
}

const placesOfLetters = "QWERTYUIOPASDFGHJKL;ZXCVBNM,./"

func TestLetterShortcutsWorkOnEveryLayout(t *testing.T) {
	for printed, places := range map[string]string{ // of S, Z, T and Q
		"йцукенгшщзфывапролджячсмитьбю.": "SZTQ",
		";ςερτυθιοπασδφγηξκλ΄ζχψωβνμ,./": "SZTQ",
		"azertyuiopqsdfghjklmwxcvbn,;:!": "SWTA",
		"qwfpgjluy;arstdhneiozxcvbkm,./": "DZFQ",
	} {
		v, path := editNew(t)
		v.Labels = layout(printed, placesOfLetters)
		save, undo, try, quit := input.Key(places[0]), input.Key(places[1]), input.Key(places[2]), input.Key(places[3])
		v.Press(input.Space, input.Right, input.Space).Send(control(undo), control(save)).Settle().Press(try).Sees("Start")
		if walls := load(t, path).Level.Walls; len(walls) != 1 || v.Frame.Quit || !v.Send(control(quit)).Frame.Quit {
			t.Errorf("%s: saved %v, quit %v", printed, walls, v.Frame.Quit)
		}
	}
}

func TestALetterThatALayoutHasIsNotAlsoAtItsUSPlace(t *testing.T) {
	v := apptest.New(t)
	v.Labels = layout("',.pyfgcrlaoeuidhtns;qjkxbmwvz", placesOfLetters)
	if v.Run(launch.Launch{}).Send(control('Q')).Frame.Quit {
		t.Error("Ctrl and Dvorak's apostrophe quit")
	}
}

func TestAMacsCommandKey(t *testing.T) {
	for key, quits := range map[input.Key]bool{'C': false, 'W': true, 'Q': true} {
		v := apptest.New(t).Run(launch.Launch{}).Click("Settings").Click("Name")
		if !v.Frame.Typing || v.Send(input.Event{Kind: input.KeyPressed, Key: key, Command: true}).Frame.Quit != quits {
			t.Errorf("Command+%v: quits is %v", key, !quits)
		}
	}
}

func TestTheNumberPadsTwinsWork(t *testing.T) {
	v, path := editNew(t)
	v.Press(input.Space, input.NumPoint, input.Num0+4).Send(input.Event{Kind: input.KeyPressed, Key: input.Num0 + 4, NumLock: true})
	v.Press(input.Space, input.Num0+2, input.Right, input.Right, input.Space).Send(control('S')).Settle().Press(input.NumEnter).Sees("Start")
	if l := load(t, path).Level; !slices.Equal(l.Food, []sim.Cell{{X: 11, Y: 4}}) || !slices.Equal(l.Walls, []sim.Cell{{X: 13, Y: 4}}) {
		t.Errorf("saved %+v", l)
	}
	v.Run(launch.Launch{Replay: v.Played(walledSetup(1), func(g *sim.Game) bool { return g.Move() == 50 }).Recording()})
	v.Press(input.Num0+1).Sees("Move 50 of").Press(input.Num0+9).Sees("Move 45 of").Press(input.Num0+7, input.Num0+3).Sees("Move 5 of")
	v.Run(launch.Launch{}).Click("Versus").Press(input.Num0 + 2).Sees("Player 2 | 4 | 5 | 6 | 8")
}

func TestAGamepadDoesNothingWhileAnotherWindowHasTheFocus(t *testing.T) {
	v := apptest.New(t).Run(classic()).Press(input.Enter).Wait(moveTime).Send(input.Event{Kind: input.FocusLost})
	v.Pad(0, input.PadStart).Sees("Paused").Send(input.Event{Kind: input.FocusGained}).Pad(0, input.PadStart).Lacks("Paused")
}

func TestWhenTheSystemEndsFullscreenTheGamePausesAndAgrees(t *testing.T) {
	v := apptest.New(t).Run(classic()).Press(input.F11, input.Enter).Wait(moveTime)
	if v.Send(input.Event{Kind: input.LeftFullscreen}).Sees("Paused").Frame.Fullscreen || !v.Press(input.F11).Frame.Fullscreen {
		t.Error("the game still asks for fullscreen, or F11 needs two presses")
	}
}
