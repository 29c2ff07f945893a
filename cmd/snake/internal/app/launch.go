package app

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/launch"
	"snake/sim"
)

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
			b.purpose.FirstTo = a.settings.Versus.FirstTo
		}
		a.start(b)
	}
}

// openFile opens a file that was dropped on the window.
func (a *App) openFile(path string) {
	a.popAll()
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		a.complain("That file will not open", fmt.Errorf("%s is not a file", path))
		return
	}
	run, file, err := launch.Open(path)
	_, flawed := errors.AsType[*level.Error](err)
	switch {
	case flawed:
		a.complain("That level has problems", err)
	case err != nil:
		a.complain("That file will not open", err)
	case run != nil:
		a.watchReplay(run)
	default:
		a.start(a.freeBout(choice.Choice{}, file))
	}
}
