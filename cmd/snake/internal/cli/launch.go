package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/launch"
	"snake/sim"
)

func (r *request) launch() (l launch.Launch, err error) {
	l = r.wish
	l.Dirs = r.dirs()
	switch {
	case r.command == editCommand:
		err = r.openEditor(&l)
		return l, err
	case r.command == hostCommand:
		err = r.openHost(&l)
		return l, err
	case r.command == joinCommand:
		err = r.openJoin(&l)
		return l, err
	case r.command == replayCommand:
		l.Replay, err = loadReplay(r.files[0])
	case len(r.files) > 0:
		l.Replay, l.Level, err = launch.Open(r.files[0])
	}
	switch {
	case err != nil:
	case l.Replay != nil:
		err = r.openReplay(&l)
	default:
		err = r.openGame(&l)
	}
	return l, err
}

func (r *request) openGame(l *launch.Launch) (err error) {
	if l.Level, err = r.chosenLevel(l.Level); err != nil {
		return err
	}
	if l.Level != nil {
		_, err = fit(l, l.Level.Level.Size)
	} else {
		l.Choice.Grid, err = fit(l, l.Choice.Grid)
	}
	if err != nil {
		return err
	}
	l.HasSeed = r.has("--seed")
	l.Direct = l.Level != nil || l.Autopilot || r.has("--mode") || r.has("--players") || r.has("--bots") || r.has("--rival")
	if _, err := r.newGame(l.Choice, l.Level); err != nil {
		return err
	}
	return r.checkOutput(l.Record, replayFile, nil)
}

func (r *request) openReplay(l *launch.Launch) (err error) {
	for _, s := range r.given {
		if !slices.Contains(s.flag.group.commands(), replayCommand) {
			return misuse("%s cannot change a replay", s.flag.name)
		}
	}
	_, err = fit(l, l.Replay.Setup.Rules.Grid)
	return err
}

// openEditor lets through what the editor can mend, but no file that it could
// only overwrite.
func (r *request) openEditor(l *launch.Launch) error {
	l.Edit = r.files[0]
	file, err := level.Load(l.Edit)
	if faulty, ok := errors.AsType[*level.Error](err); ok {
		file = faulty.File
	}
	if file == nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var grid sim.Size
	if file != nil {
		grid = file.Level.Size
	}
	_, err = fit(l, cmp.Or(grid, choice.Choice{}.Rules().Grid))
	return err
}
