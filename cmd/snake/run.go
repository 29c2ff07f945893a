package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/store"
	"snake/gfx"
	"snake/sim"
)

// runWindow opens the window, and returns when it has closed and all is saved.
func runWindow(flags launch.Launch) (err error) {
	alarm := newAlarm()
	defer alarm.stop()
	kept := store.Open(flags.Dirs, alarm.ring)
	defer closeStore(kept)

	chosen := flags.Over(kept.Settings())
	win, err := openWindow(chosen.Window)
	if err != nil {
		return err
	}
	defer glfw.Terminate()
	alarm.arm()
	defer alarm.disarm()
	win.setFullscreen(chosen.Fullscreen)
	renderer, err := gfx.New()
	if err != nil {
		return errors.Join(errNoOpenGL, err)
	}

	game := app.New(app.Outside{Store: kept, Now: time.Now, NewSeed: newSeed, KeyLabel: keyLabel}, flags)
	defer func() {
		if crash := recover(); crash != nil {
			err = fmt.Errorf("the game crashed, after saving what it could: %v\n\n%s", crash, debug.Stack())
			defer func() { _ = recover() }() // what failed once may fail again while saving
		}
		game.Close()
	}()
	l := newLoop(win, renderer, game, alarm)
	defer l.speaker.close()
	first := l.frame()
	win.showIcon() // neither it, the records nor sound delays the first picture
	kept.Load()
	l.run(first)
	if size, resized := win.chosenSize(); resized {
		game.RememberWindow(size)
	}
	return nil
}

// closeStore waits for the last writes, and prints what the window had no time to say.
func closeStore(kept *store.Store) {
	kept.Close()
	for text, ok := kept.Notice(); ok; text, ok = kept.Notice() {
		fmt.Fprintln(os.Stderr, "snake:", text)
	}
}

// newSeed is short enough to read out or to type after --seed.
func newSeed() sim.Seed { return 1 + sim.Seed(rand.N(999_999_999)) }
