package app_test

import (
	"slices"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/view/ui"
	"snake/sim"
)

func TestAFrameOfTheGlidingMapAllocatesNothing(t *testing.T) {
	// A driver finds the button. Its own frames allocate, since it keeps their text.
	v := apptest.New(t).Win(campaign.Levels, 30).Run(launch.Launch{}).Settle()
	button := v.Texts[slices.IndexFunc(v.Texts, func(text ui.Text) bool { return text.Words == "Campaign" })].Box.Centre()
	game := app.New(app.Outside{
		Kinds: app.Kinds(), Store: v.Store, Now: time.Now, NewSeed: func() sim.Seed { return 1 }, KeyLabel: func(input.Key) string { return "" },
		Catalogue: language.Catalogue, Fonts: apptest.SystemFonts,
	}, launch.Launch{})
	game.Frame(0)
	game.Handle(input.Event{Kind: input.PointerMoved, At: button})
	game.Handle(input.Event{Kind: input.PointerPressed, At: button})
	count := 0
	requireNoAllocations(t, func() app.Frame {
		count++
		if count%10 == 0 {
			game.Handle(input.Event{Kind: input.KeyPressed, Key: [...]input.Key{input.Left, input.Right}[count/10%2]})
		}
		return game.Frame(apptest.FrameTime)
	})
}
