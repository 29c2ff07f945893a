package app_test

import (
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/content/arenagame"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/arena"
)

// inArena is a game with no rivals, just after its count-in.
func inArena(v *apptest.Driver) *apptest.Driver {
	return v.Run(apptest.Arena(launch.Launch{}, arena.Endless, 200, 0)).Press(input.Enter).Wait(1050 * time.Millisecond)
}

// ownSnake pauses, and reads the snake from the game that this saves.
func ownSnake(v *apptest.Driver) *arena.Snake {
	v.Helper()
	resumed, err := v.Press('P').Store.SavedGames()[0].Replay.Resume(v.Context(), nil)
	if err != nil {
		v.Fatal(err)
	}
	return arenagame.GameOf(resumed).Followed()
}

func wantHeading(v *apptest.Driver, s *arena.Snake, want arena.Angle) {
	v.Helper()
	if off := s.Angle().To(want); max(off, -off) > arena.FullTurn/60 {
		v.Errorf("it heads for %d, not %d", s.Angle(), want)
	}
}

func TestANewcomerIsInTheArenaAfterTwoClicks(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Arena").Click("Play").Point(0.5, 1).Wait(2500 * time.Millisecond)
	v.Sees("of 301", "Point to steer")
	wantHeading(v, ownSnake(v), arena.QuarterTurn)
}

func TestTheStickAndTheKeysSteerInTheArena(t *testing.T) {
	v := inArena(apptest.New(t)).Send(input.Event{Kind: input.StickMoved, At: quad.V(-0.6, -0.6)}).Pad(0, input.PadLeft).Wait(time.Second)
	wantHeading(v, ownSnake(v), 5*arena.FullTurn/8)

	v = inArena(apptest.New(t)).Point(1, 0.5).Wait(time.Second).Press(input.Right).Wait(440 * time.Millisecond)
	v.Send(input.Event{Kind: input.KeyReleased, Key: input.Right}).Wait(time.Second)
	wantHeading(v, ownSnake(v), arena.QuarterTurn)
}

func TestABoostIsHeldOrToggled(t *testing.T) {
	for name, pair := range map[string][2]input.Event{
		"button": {{Kind: input.PointerPressed, At: quad.V(600, 300)}, {Kind: input.PointerReleased}},
		"space":  {{Kind: input.KeyPressed, Key: input.Space}, {Kind: input.KeyReleased, Key: input.Space}},
		"up":     {{Kind: input.KeyPressed, Key: input.Up}, {Kind: input.KeyReleased, Key: input.Up}},
		"pad":    {{Kind: input.PadPressed, Button: input.PadConfirm}, {Kind: input.PadReleased, Button: input.PadConfirm}},
	} {
		for events, want := range [][2]bool{{false, false}, {true, true}, {false, true}, {true, false}} {
			for toggles := range 2 {
				v := apptest.New(t)
				chosen := v.Store.Settings()
				chosen.Arena.ToggleBoost = toggles == 1
				v.Store.SaveSettings(chosen)
				inArena(v)
				for i := range events {
					v.Send(pair[i%2]).Wait(100 * time.Millisecond)
				}
				if got := ownSnake(v.Wait(100 * time.Millisecond)).Boosting(); got != want[toggles] {
					t.Errorf("after %d events of %s, with toggling %d, boosting is %v", events, name, toggles, got)
				}
			}
		}
	}
}

func TestAnArenaGameIsContinuedRecordedWatchedAndFilmed(t *testing.T) {
	v := inArena(apptest.New(t)).Point(1, 0.5).Wait(3200 * time.Millisecond)
	v.Crash()
	v.Continue(launch.Launch{}).Sees("Rank 1 of 1").Results().Sees("You hit the edge.", "Best rank").Type("Jo").Click("Save").Settle()
	v.Click("Play again").Wait(1100 * time.Millisecond).Lacks("Start (Enter)").Sees("Point to steer")

	v.Run(launch.Launch{}).Click("Records").Rest().Sees("Arena", "0 rivals").Click("Jo").Rest().Click("Watch").Sees("0:00 of 0:")
	v.Press(input.End).Wait(time.Second).Lacks("0:00 of").Lacks("diverges")
	v.Run(launch.Launch{}).Click("Replays").Rest().Click("Arena").Rest().Click("Make a GIF").Sees("last eight seconds").Click("Cancel")
}

func TestALongSeekInTheArenaShowsItsProgress(t *testing.T) {
	setup := arena.Usual(arena.Timed, sim.Easy)
	r, _ := arenagame.Record(setup)
	for range 600 {
		r.Step(arena.Steer{})
	}
	v := apptest.New(t).Run(launch.Launch{Replay: r.Recording()}).Press(input.End).Step(apptest.FrameTime).Sees("Seeking: ")
	v.Until("0:10 of 0:10")
}

func TestAFrameInTheArenaAllocatesNothing(t *testing.T) {
	flags := apptest.Arena(launch.Launch{Autopilot: true}, arena.Endless, 2000, 100)
	v := apptest.New(t)
	v.Store.Flush()
	game := app.New(app.Outside{
		Kinds: app.Kinds(), Store: v.Store, Now: time.Now, KeyLabel: func(input.Key) string { return "" },
		Catalogue: language.Catalogue, Fonts: apptest.SystemFonts,
	}, flags)
	for range 730 { // which shows the letters of most names, and ends just after a save
		game.Frame(apptest.FrameTime)
	}
	requireNoAllocations(t, func() app.Frame { return game.Frame(apptest.FrameTime) })
}
