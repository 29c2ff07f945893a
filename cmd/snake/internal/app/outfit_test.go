package app_test

import (
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/sim"
)

func TestAFrameInAnOutfitAllocatesNothing(t *testing.T) {
	v := apptest.New(t).Wear(display.Outfit{Colour: display.Midnight, Marking: display.Flowers, Food: display.Grapes})
	v.Store.Flush()
	flags := direct(choice.Choice{Speed: 4})
	flags.Players, flags.Theme = 1, display.Night
	game := app.New(app.Outside{
		Kinds: app.Kinds(), Store: v.Store, Now: time.Now, NewSeed: func() sim.Seed { return 1 }, KeyLabel: func(input.Key) string { return "" },
		Catalogue: language.Catalogue, Fonts: apptest.SystemFonts,
	}, flags)
	game.Handle(input.Event{Kind: input.KeyPressed, Key: input.Enter})
	requireNoAllocations(t, func() app.Frame { return game.Frame(apptest.FrameTime) })
}
