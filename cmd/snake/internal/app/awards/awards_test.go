package awards_test

import (
	"slices"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/sim"
)

func wantOutfit(v *apptest.Driver, want display.Outfit) {
	v.Helper()
	if v.Quit(); v.Store.Settings().Outfit != want {
		v.Errorf("the outfit is %+v, want %+v", v.Store.Settings().Outfit, want)
	}
}

func awards(v *apptest.Driver) *apptest.Driver { return v.Run(launch.Launch{}).Click("Awards") }

func TestOnlyWhatIsEarnedCanBeWornAndItCanBeTakenOff(t *testing.T) {
	v := apptest.New(t)
	v.Store.SetStars(store.LevelID(campaign.Puzzles.IDs()[0]), 1)
	awards(v).Sees("1 of 50").Click("First bites").Press(input.Escape).Click("Wardrobe").Press(input.Tab, input.Tab, input.Tab, input.Tab, input.Tab).Sees("Sky", "First bites").Press(input.Enter)
	wantOutfit(v, display.Outfit{})
	awards(v).Press(input.Escape).Click("Wardrobe").Pad(0, slices.Repeat([]input.Button{input.PadNext}, 6)...).Pad(0, input.PadConfirm).Sees("Rose", "You are wearing it.")
	wantOutfit(v, display.Outfit{Colour: display.Rose})
	v.Run(launch.Launch{}).Click("Wardrobe").Press(input.Tab, input.Tab, input.Enter)
	wantOutfit(v, display.Outfit{Colour: display.Peach})
	v.Run(launch.Launch{}).Click("Wardrobe").Press(input.Tab, input.Enter)
	wantOutfit(v, display.Outfit{})
	awards(v).Press(input.Down, input.Right).Click("Aha!")
	wantOutfit(v, display.Outfit{Colour: display.Rose})
}

func TestEveryAchievementAndLookFitsTheLeastPage(t *testing.T) {
	v := awards(apptest.New(t)).Resize(display.Size{W: 320, H: 240}).Press(input.Down)
	for _, group := range rewards.Groups() {
		v.Press(input.Right).Sees(string(group.Name)).Lacks(ui.Ellipsis)
	}
	for _, part := range []string{"Colour", "Marking", "Food"} {
		v.Press(input.Escape).Click("Wardrobe").Click(part)
		for range 22 {
			v.Press(input.Tab).Lacks(ui.Ellipsis)
		}
	}
}

func TestRecordsThatAreCountedMeanwhileShow(t *testing.T) {
	v := apptest.New(t)
	v.Record("Jo", v.Played(sim.Setup{Rules: sim.Classic.Rules(sim.Medium)}, apptest.Ate(13)))
	awards(v).Sees("0 of 50", "First bites")
	rewards.CountPast(v.Store)
	v.Settle().Sees("1 of 50").Lacks("First bites").Click("Statistics").Sees("13 | Foods eaten")
}

func TestTheModelMovesOnlyWhileItIsLookedAt(t *testing.T) {
	v := awards(apptest.New(t))
	wakes := func(when string, want time.Duration) {
		if got := v.Step(0).Frame.Wake; got != want {
			t.Errorf("%s it wakes in %v", when, got)
		}
	}
	wakes("at first", app.Never)
	v.Press(input.Escape).Click("Wardrobe").Wait(time.Second)
	wakes("among the looks", 0)
	v.Wait(20 * time.Second)
	wakes("left alone", app.Never)
	v.Press(input.Down)
	wakes("after a key", 0)
	v.Send(input.Event{Kind: input.FocusLost})
	wakes("behind another window", app.Never)
}
