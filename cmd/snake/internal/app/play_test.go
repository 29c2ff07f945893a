package app_test

import (
	"slices"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/replay"
)

const (
	moveTime = time.Second / 8
	countIn  = 1030 * time.Millisecond
)

func direct(c choice.Choice) launch.Launch { return launch.Launch{Direct: true, Choice: c} }

func classic() launch.Launch { return direct(choice.Choice{Mode: sim.Classic}) }

func walled() launch.Launch { return direct(choice.Choice{Mode: sim.Classic, Edges: sim.Walls}) }

func walledSetup(seed sim.Seed) sim.Setup {
	return sim.Setup{Rules: walled().Choice.Rules(), Seed: seed}
}

// saved quits, and returns the game that was left to continue.
func saved(v *apptest.Driver) *replay.Replay {
	v.Helper()
	v.Quit()
	if games := v.Store.SavedGames(); len(games) > 0 {
		return games[0].Replay.(grid.Recording).Replay
	}
	v.Fatal("no game was saved")
	return nil
}

// headings lists the way that a snake went on each move.
func headings(t *testing.T, run *replay.Replay, seat sim.Seat) (went []sim.Heading) {
	player, err := replay.Play(run)
	if err != nil {
		t.Fatal(err)
	}
	for player.Step() {
		went = append(went, player.Game().Snake(seat).Heading())
	}
	return went
}

func heard(v *apptest.Driver, effect sound.Effect) (times int) {
	for _, cue := range v.Heard {
		if cue.Effect == effect {
			times++
		}
	}
	return times
}

func TestEveryModeCanBeChosenLostAndPlayedAgain(t *testing.T) {
	for i, mode := range sim.Modes() {
		t.Run(string(mode), func(t *testing.T) {
			v := apptest.New(t).Run(launch.Launch{Choice: choice.Choice{Edges: sim.Walls}})
			for v.Press(input.Tab); i > 0; i-- {
				v.Press(input.Right)
			}
			v.Click("Play "+string(words.Mode(mode))).Sees("Start", "Score: 0").Press(input.Enter).Results().Sees("You hit")
			if got := v.Store.LastGame().Setup().Terms().Mode; got != mode || heard(v, sound.Crash) != 1 {
				t.Errorf("played %v and heard %d crashes", got, heard(v, sound.Crash))
			}
			v.Press(input.Enter).Sees("Start").Lacks("Game over").Press(input.Enter).Until("Game over")
		})
	}
}

func TestSteering(t *testing.T) {
	const up, down, left, right = input.Up, input.Down, input.Left, input.Right
	for name, c := range map[string]struct {
		polls [][]input.Key
		want  []sim.Heading
	}{
		"two turns in one poll":     {[][]input.Key{{up, left}}, []sim.Heading{sim.Up, sim.Left, sim.Left}},
		"two turns in one move":     {[][]input.Key{{up}, {left}}, []sim.Heading{sim.Up, sim.Left, sim.Left}},
		"a reversal alone":          {[][]input.Key{{left}}, []sim.Heading{sim.Right, sim.Right, sim.Right}},
		"idle presses take no room": {[][]input.Key{{right, left, 'W', down, 'A'}}, []sim.Heading{sim.Up, sim.Left, sim.Left}},
		"ten presses": {
			[][]input.Key{{up, left, down}, {right, up, left}, {down, right, up, left}}, []sim.Heading{sim.Up, sim.Left, sim.Left},
		},
	} {
		t.Run(name, func(t *testing.T) {
			v := apptest.New(t).Run(classic()).Press(input.Enter).Wait(apptest.FrameTime)
			for _, keys := range c.polls {
				v.Press(keys...).Wait(apptest.FrameTime)
			}
			if got := headings(t, saved(v.Wait(3*moveTime)), 0)[1:]; !slices.Equal(got, c.want) {
				t.Errorf("went %v, want %v", got, c.want)
			}
		})
	}
}

func TestTheFirstKeyCounts(t *testing.T) {
	for name, keys := range map[string][]input.Key{
		"from the title menu": {input.Enter, input.Down},
		"after a restart":     {input.Enter, input.Up, 'R', input.Down},
	} {
		v := apptest.New(t).Run(launch.Launch{}).Press(keys...).Wait(apptest.FrameTime)
		if got := headings(t, saved(v), 0); !slices.Equal(got, []sim.Heading{sim.Down}) {
			t.Errorf("%s: went %v", name, got)
		}
	}
}

func TestTheHeadShowsATurnInTheVeryNextFrame(t *testing.T) {
	v := apptest.New(t).Run(classic()).Press(input.Enter).Wait(moveTime / 2)
	if v.Step(0).Frame.Changed || !v.Press(input.Up).Frame.Changed {
		t.Error("with no time passing, the picture should change for the turn and for nothing else")
	}
}

func TestTwoKeySteeringTurnsAsTheSnakeSees(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Settings").Click("Accessibility").Click("Two-key steering").Run(classic())
	v.Press(input.Left, input.Left).Wait(moveTime*5/2).Press(input.Up, input.Right).Wait(moveTime)
	if got, want := headings(t, saved(v), 0), []sim.Heading{sim.Up, sim.Left, sim.Left, sim.Up}; !slices.Equal(got, want) {
		t.Errorf("went %v, want %v", got, want)
	}
}

func TestTheFrameRateChangesNothing(t *testing.T) {
	for _, rate := range []time.Duration{30, 60, 144, 360} {
		v := apptest.New(t).Run(classic()).Press(input.Enter)
		for range 10 * rate {
			v.Step(time.Second / rate)
		}
		if moves := saved(v.Step(moveTime / 2)).Moves(); moves != 81 {
			t.Errorf("%d frames a second: %d moves", rate, moves)
		}
	}
}

func TestInterruptionsPauseWithoutAMove(t *testing.T) {
	send := func(e input.Event) func(*apptest.Driver) { return func(v *apptest.Driver) { v.Send(e) } }
	for name, interrupt := range map[string]func(*apptest.Driver){
		"Escape":     func(v *apptest.Driver) { v.Press(input.Escape) },
		"P":          func(v *apptest.Driver) { v.Press('P') },
		"Space":      func(v *apptest.Driver) { v.Press(input.Space) },
		"Start":      func(v *apptest.Driver) { v.Pad(3, input.PadStart) },
		"a stall":    func(v *apptest.Driver) { v.Step(5 * time.Second) },
		"lost focus": send(input.Event{Kind: input.FocusLost}),
		"a lost pad": send(input.Event{Kind: input.PadLost}),
	} {
		t.Run(name, func(t *testing.T) {
			v := apptest.New(t).Run(classic()).Press(input.Enter).Wait(moveTime * 5 / 2)
			interrupt(v)
			v.Send(input.Event{Kind: input.FocusGained}).Wait(5*time.Second).Sees("Score: 0 - Paused", "Escape or P to continue")
			if v.Frame.Changed || v.Frame.Wake != app.Never {
				t.Errorf("a paused game draws (%v) or wakes (%v)", v.Frame.Changed, v.Frame.Wake)
			}
			// The long wait for the key is no stall, and the count-in makes no move.
			v.App.Handle(input.Event{Kind: input.KeyPressed, Key: input.Enter})
			v.Step(time.Hour).Lacks("Paused").Wait(countIn)
			if moves := saved(v).Moves(); moves != 3 || heard(v, sound.Count) != 3 || heard(v, sound.Go) != 1 {
				t.Errorf("%d moves; heard %v", moves, v.Heard)
			}
		})
	}
}

func TestASecondEscapeResumesExceptInRetroAndAHeldOneDoesNothing(t *testing.T) {
	for _, mode := range sim.Modes() {
		v := apptest.New(t).Run(direct(choice.Choice{Mode: mode})).Press(input.Enter).Wait(moveTime).Press(input.Escape)
		v.Send(input.Event{Kind: input.KeyPressed, Key: input.Escape, Repeat: true}).Sees("Paused")
		if retro := mode == sim.Retro; v.Frame.Quit || v.Shows("Escape to quit") != retro || v.Press(input.Escape).Frame.Quit != retro || v.Shows("Paused") != retro {
			t.Errorf("%v: %s", mode, v.Screen())
		}
	}
}

func TestFillingTheBoardWins(t *testing.T) {
	v := apptest.New(t)
	setup := sim.Setup{Rules: choice.Choice{Grid: sim.Size{W: 4, H: 4}}.Rules()}
	v.Save(v.Played(setup, apptest.AboutToEat(12)), store.Purpose{}).Continue(launch.Launch{})
	if v.Results().Sees("You win! | 13", "Your first record"); heard(v, sound.Win) != 1 {
		t.Errorf("heard %v", v.Heard)
	}
}

func TestRushShowsItsClockAndTicksAtTheEnd(t *testing.T) {
	v := apptest.New(t).Run(direct(choice.Choice{Mode: sim.Rush, Difficulty: sim.Hard, Speed: 2, Grid: sim.Size{W: 20, H: 20}})).Press(input.Enter)
	clock := false
	for turn := 0; !v.Shows("Game over"); turn++ {
		v.Press([...]input.Key{input.Down, input.Left, input.Up, input.Right}[turn%4]).Wait(1500 * time.Millisecond)
		clock = clock || v.Shows("1.0 s")
	}
	if v.Results().Sees("You ran out of time"); heard(v, sound.Tick) != 5 || !clock {
		t.Errorf("heard %d ticks", heard(v, sound.Tick))
	}
}

func TestEatingInAStreakRaisesThePitch(t *testing.T) {
	v := apptest.New(t)
	v.Run(launch.Launch{Replay: v.Played(walledSetup(1), apptest.Ate(3)).Recording()}).Press(input.Up).Wait(20 * time.Second)
	if !slices.Contains(v.Heard, sound.Cue{Effect: sound.Eat, Step: 1}) || heard(v, sound.Eat) != 3 {
		t.Errorf("heard %v", v.Heard)
	}
}

func TestTheAutopilotHurriesAndLeavesNoRecord(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{Choice: choice.Choice{Grid: sim.Size{W: 8, H: 8}}}).Click("Mode and rules").Click("Watch")
	v.Press(input.Left).Sees("1024×").Wait(time.Second).Sees("You win").Quit()
	if len(v.Store.Tables()) > 0 || len(v.Store.SavedGames()) > 0 {
		t.Error("the autopilot left a record or a saved game")
	}
}
