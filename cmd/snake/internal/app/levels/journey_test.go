package levels_test

import (
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/gfx/quad"
)

func mapAfter(t *testing.T, wins int) *apptest.Driver {
	v := apptest.New(t).Win(campaign.Levels, wins).Run(launch.Launch{}).Click("Campaign")
	return v.Send(input.Event{Kind: input.PointerMoved})
}

func TestTheMapOpensAtTheNextLevelAndEnterPlaysIt(t *testing.T) {
	mapAfter(t, 4).Sees("33 | Oasis", "8 stars").Press(input.Enter).Sees("Oasis", "Start")
}

func TestKeysAndAPadWalkTheMap(t *testing.T) {
	v := mapAfter(t, 3).Press(input.Left).Sees("Over the Fence").Press(input.Down).Sees("Oasis").Press(input.Right).Sees("Caravanserai")
	v.Press(input.Enter).Sees("Finish earlier levels").Press(input.Escape).Sees("Quit")
	v = mapAfter(t, 0).Pad(0, input.PadLeft).Sees("Great Furnace")
	v.Pad(0, input.PadRight, input.PadRight, input.PadConfirm).Sees("Garden Gates", "Start")
}

func TestTheMousePreviewsScrollsAndPlays(t *testing.T) {
	v := mapAfter(t, 12).Send(input.Event{Kind: input.Scrolled, At: quad.V(0, 10)}).Wait(time.Second).Sees("Over the Fence")
	for _, text := range v.Texts {
		if text.Words == "5" {
			v.Send(input.Event{Kind: input.PointerMoved, At: text.Box.Centre()})
			break
		}
	}
	v.Sees("Lily Pond").Click("2").Sees("Garden Gates", "Start")
}

func TestNextLevelTakesTheForkAndTheSnakeFollows(t *testing.T) {
	v, orchard := apptest.New(t).Win(campaign.Levels, 3), campaign.Levels.Stages()[3]
	v.Save(v.Played(orchard.Setup(), apptest.AboutToEat(orchard.File.Goal-1)), store.Purpose{Campaign: store.LevelID(orchard.ID)})
	v.Continue(launch.Launch{}).Until("Dunes | A new chapter").Click("Next level").Sees("Oasis", "Start")
	v.Press(input.Escape).Click("Campaign").Sees("33 | Oasis")
}

func TestTheMapComesToRest(t *testing.T) {
	v := mapAfter(t, 30).Press(input.Left).Wait(2 * time.Second)
	if v.Frame.Wake == 0 {
		t.Error("it still asks for frames")
	}
}

func TestTheMapSurvivesAWindowWithNoRoom(t *testing.T) {
	v := mapAfter(t, 0)
	for _, size := range []display.Size{{}, {W: 1, H: 1}, {W: 4000, H: 1}, {W: 1, H: 4000}, {W: 800, H: 600}} {
		v.Resize(size)
	}
	v.Sees("Lawn")
}
