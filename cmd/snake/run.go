package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/lan/sockets"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/platform"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/usertext"
	"snake/gfx"
	"snake/gfx/quad"
	"snake/sim"
)

// runWindow opens the window, and returns when it has closed and all is saved.
func runWindow(flags launch.Launch) error {
	alarm := newAlarm()
	defer alarm.stop()
	kept := store.Open(flags.Dirs, launch.Read, alarm.ring)
	err := showGame(flags, kept, alarm)
	return errors.Join(err, closeStore(kept))
}

func showGame(flags launch.Launch, kept *store.Store, alarm *alarm) (err error) {
	watchDisplay()
	chosen := flags.Over(kept.Settings())
	win, err := openWindow(chosen.Window, flags.Window == display.Size{})
	if err != nil {
		return err
	}
	alarm.arm()
	var game *app.App
	err = survive(func() error {
		win.keepFullscreen(chosen.Fullscreen, func(input.Event) {})
		renderer, err := gfx.New()
		if err != nil {
			return errors.Join(errNoOpenGL, err)
		}
		game = app.New(outside(kept, alarm), flags)
		play(newLoop(win, renderer, game, alarm), kept)
		return nil
	})
	alarm.disarm()
	if game != nil {
		err = cmp.Or(err, survive(func() error { game.Close(); return nil }))
	}
	win.native.Release()
	if !errors.Is(err, errDisplayLost) {
		_ = survive(func() error { glfw.Terminate(); return nil }) // the display may go just now, at a logout
	}
	return err
}

func outside(kept *store.Store, alarm *alarm) app.Outside {
	return app.Outside{
		Kinds: app.Kinds(), Store: kept, Now: time.Now, NewSeed: newSeed, KeyLabel: keyLabel, Desktop: desktop{}, Network: sockets.Network{}, Wake: alarm.ring,
		Locales: platform.Locales(), Catalogue: language.Catalogue,
		Fonts: func(code language.Code) *quad.SystemFonts {
			return quad.NewSystemFonts(string(code), "", alarm.ring)
		},
	}
}

func play(l *loop, kept *store.Store) {
	defer l.speaker.Close()
	first := l.frame()
	l.window.showIcon() // none of these, nor sound, delays the first picture
	kept.Load()
	rewards.CountPast(kept)
	for _, notice := range loadMappings(kept.Dirs()) {
		l.game.Notify(notice)
		l.stirred = true
	}
	time.AfterFunc(time.Second, releaseStartUpMemory)
	l.run(first)
	if size, resized := l.window.chosenSize(); resized {
		l.game.RememberWindow(size)
	}
}

// releaseStartUpMemory is needed because play allocates nothing, so no collection would come.
func releaseStartUpMemory() {
	trimHeap()
	debug.FreeOSMemory()
}

// survive turns a panic into an error, so that what is unfinished can still be saved.
func survive(work func() error) (err error) {
	defer func() {
		switch crash := recover(); crash {
		case nil:
		case errDisplayLost:
			err = errDisplayLost
		default:
			err = fmt.Errorf("the game crashed, after saving what it could: %v\n\n%s", crash, debug.Stack())
		}
	}()
	return work()
}

// closeStore waits for the last writes, and prints what the window had no time to say.
func closeStore(kept *store.Store) error {
	kept.Close()
	for notice, ok := kept.Notice(); ok; notice, ok = kept.Notice() {
		fmt.Fprintln(os.Stderr, "snake:", usertext.Visible(notice.String()))
	}
	return kept.FailedExports()
}

// newSeed is short enough to read out or to type after --seed.
func newSeed() sim.Seed { return 1 + sim.Seed(rand.N(999_999_999)) }
