package app_test

import (
	"cmp"
	"slices"
	"testing"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

func twisted(twists sim.Twists) launch.Launch { return direct(choice.Choice{Twists: twists}) }

func TestPauseExplainsEachTwistAndReachesTheSettings(t *testing.T) {
	v := apptest.New(t).Run(twisted(sim.BonusTwist|sim.WallsTwist|sim.FogTwist|sim.QuickenTwist)).Press(input.Enter, 'P')
	v.Sees("Bonus: A beetle", "Walls: Every bite", "Fog: You see").Lacks("Quicken:")
	v.Press(input.Tab, input.Tab, input.Tab, input.Tab, input.Right).Sees("Quicken: Every bite")
	v.Click("Settings").Sees("Theme").Press(input.Escape).Sees("Paused")
}

func TestTheTopBarCountsTheTwistsThatItHasNoRoomFor(t *testing.T) {
	apptest.New(t).Run(twisted(sim.AllTwists())).Press(input.Enter).Sees("+19")
}

func TestALevelGivesItsGoalAndItsStarTimes(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{})
	v.App.Open(screen.Game{Plan: attempt.Stage(campaign.Levels.Stages()[0])})
	v.Step(0).Sees("foods to win.", "Three stars within 0:", "two within").Press(input.Enter).Sees("0:00, target 0:19")
}

func TestTheDailyShowsItsNextMedal(t *testing.T) {
	apptest.New(t).Run(launch.Launch{}).Click("Daily").Click("Play today").Await("Bronze at").Press(input.Enter).Sees("Bronze at")
}

func TestNoBriefingReachesTheBoard(t *testing.T) {
	const edge = 8
	for _, stage := range campaign.Levels.Stages() {
		v := apptest.New(t).Run(launch.Launch{})
		v.App.Open(screen.Game{Plan: attempt.Stage(stage)})
		v.Step(0).Sees(stage.File.Level.Name)
		lowest := slices.MaxFunc(v.Texts, func(a, b ui.Text) int { return cmp.Compare(a.Box.Y, b.Box.Y) })
		if board := camera.Fit(quad.R(16, 72, 768, 512), stage.File.Level.Size).Area; lowest.Box.Max().Y > board.Y-edge {
			t.Errorf("%s has %q down to %v", stage.ID, lowest.Words, lowest.Box.Max().Y)
		}
	}
}

func TestNoKeyCapCoversTheFirstFood(t *testing.T) {
	flags := direct(choice.Choice{})
	flags.Seed, flags.HasSeed = 321, true
	game, _ := sim.New(sim.Setup{Rules: flags.Choice.Rules(), Seed: 321})
	food := game.Items()[0].Cell
	square := quad.R(16+32*float32(food.X), 72+32*float32(food.Y), 32, 32)
	v := apptest.New(t)
	chosen := v.Store.Settings()
	chosen.Keys.Bind(input.Steering(0, sim.TurnDown), 'X') // An arrow would be drawn, and not written.
	v.Store.SaveSettings(chosen)
	for _, text := range v.Run(flags).Settle().Sees("| X |").Texts {
		if hidden := text.Box.Inset(-6).Intersect(square); hidden.W > 0 && hidden.H > 0 {
			t.Errorf("%q covers the food", text.Words)
		}
	}
}

func TestAGameOfOneFoodLeavesPlayAndTheModesWhereTheyAre(t *testing.T) {
	for foods, want := range map[int]string{1: "Start (Enter)", 6: "Paused"} {
		v := apptest.New(t)
		v.Save(v.Played(walledSetup(1), apptest.Ate(foods)), store.Purpose{})
		v.Run(launch.Launch{}).Sees("Play Classic", "Continue", "| Classic |").Press(input.Enter).Sees(want)
	}
}

func TestAGameWithNoMoveIsNotKept(t *testing.T) {
	versus := direct(choice.Choice{})
	versus.Bots = 1
	apptest.New(t).Run(versus).Press(input.Enter, 'P').Run(direct(choice.Choice{})).Run(launch.Launch{}).Lacks("Continue")
}

func TestTheTitleNamesTheMixThatPlayWillStart(t *testing.T) {
	apptest.New(t).Run(launch.Launch{Choice: choice.Choice{Twists: sim.FogTwist | sim.BonusTwist}}).Sees("bonus, fog")
}

func TestANameIsAskedForOnceAndARewardIsWornWithOneClick(t *testing.T) {
	v := apptest.New(t)
	lose := func(foods int) *apptest.Driver {
		return v.Save(v.Played(walledSetup(1), apptest.Ate(foods)), store.Purpose{}).Continue(launch.Launch{}).Results()
	}
	if !lose(6).Frame.Typing {
		t.Error("the first record asks for no name")
	}
	if v.Click("Wear").Sees("Worn").Quit(); v.Store.Settings().Outfit.Colour != display.Sky {
		t.Errorf("the outfit is %+v", v.Store.Settings().Outfit)
	}
	lose(8).Sees("A new best!").Type("r").Sees("Start (Enter)")
}
