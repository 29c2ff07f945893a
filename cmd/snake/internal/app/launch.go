package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"snake/cmd/snake/internal/choice"
	"snake/cmd/snake/internal/layout"
	"snake/cmd/snake/internal/level"
	"snake/cmd/snake/internal/store"
	"snake/sim"
	"snake/sim/replay"
)

// Launch is what the command line asks of the window. A zero field asks nothing.
type Launch struct {
	Dirs       store.Dirs
	Window     layout.Window
	Scale      int // pixels to a cell, in that window
	Fullscreen bool
	Mute       bool
	Stats      bool
	Theme      store.Theme

	Choice    choice.Choice
	Seed      sim.Seed
	HasSeed   bool
	Level     *level.File
	Players   int
	Bots      int
	Autopilot bool
	Direct    bool   // go straight to the ready screen
	Record    string // where to write the replay

	Replay *replay.Replay // to watch
	Edit   string         // the path of a level, which need not exist yet
}

// over lays the flags over the settings. A mode that cannot take them is left alone.
func (l *Launch) over(s store.Settings) store.Settings {
	s.Window, s.Theme, s.Mode = cmp.Or(l.Window, s.Window), cmp.Or(l.Theme, s.Theme), cmp.Or(l.Choice.Mode, s.Mode)
	s.Fullscreen, s.Muted = s.Fullscreen || l.Fullscreen, s.Muted || l.Mute
	for i, mode := range sim.Modes() {
		flags := l.Choice
		flags.Mode = mode
		for _, c := range [...]choice.Choice{s.Choices[i].With(flags), flags} {
			if setup := (sim.Setup{Rules: c.Rules()}); setup.Validate() == nil {
				s.Choices[i] = c
				break
			}
		}
	}
	return s
}

// InitialWindow is the window to open: its size, and whether it fills the screen.
func (l *Launch) InitialWindow(s store.Settings) (size layout.Window, fullscreen bool) {
	s = l.over(s)
	return s.Window, s.Fullscreen
}

func (a *App) openLaunch() {
	switch l := &a.launch; {
	case l.Replay != nil:
		a.watchReplay(l.Replay)
	case l.Edit != "":
		a.editFile(l.Edit)
	case l.Direct:
		mode := cmp.Or(l.Choice.Mode, sim.Classic)
		b := a.freeBout(l.Choice, l.Level)
		if l.Level == nil {
			// The mode's last options apply too, unless they leave no room for the snakes.
			withLast := a.freeBout(a.settings.Choices[modeIndex(mode)], nil)
			if withLast.setup.Rules.Grid.H >= l.Players+l.Bots {
				b = withLast
			}
		}
		b.setup.Rules, b.autopilot = b.setup.Rules.WithSnakes(l.Players, l.Bots), l.Autopilot
		if b.setup.Rules.Snakes() > 1 {
			b.occasion.FirstTo = a.settings.Versus.FirstTo
		}
		a.start(b)
	}
}

// openFile opens a file that was dropped on the window.
func (a *App) openFile(path string) {
	a.popAll()
	run, err := readReplay(path)
	switch {
	case err != nil:
		a.complain("That file will not open", err)
	case run != nil:
		a.watchReplay(run)
	default:
		a.playLevelFile(path)
	}
}

// readReplay gives neither a replay nor an error for a file of another kind.
func readReplay(path string) (*replay.Replay, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	start := make([]byte, 16)
	n, err := file.ReadAt(start, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if !replay.Sniff(start[:n]) {
		return nil, nil
	}
	return replay.Read(file)
}
