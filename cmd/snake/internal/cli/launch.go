package cli

import (
	"cmp"
	"errors"
	"io/fs"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/choice"
	"snake/cmd/snake/internal/level"
	"snake/sim"
)

// Launch is what a window is to open with. The game that it describes, in
// classic unless it names a mode, is valid.
type Launch app.Launch

func (r *request) launch() (Launch, error) {
	l := r.wish
	l.Dirs = r.dirs()
	var err error
	switch {
	case r.command == editCommand:
		err = r.openEditor(&l)
	case r.command == replayCommand || len(r.files) > 0 && isReplay(r.files[0]):
		err = r.openReplay(&l)
	default:
		err = r.openGame(&l)
	}
	return l, err
}

func (r *request) openGame(l *Launch) (err error) {
	if l.Level, err = r.loadLevel(); err != nil {
		return err
	}
	if l.Level != nil {
		_, err = l.fit(l.Level.Level.Size)
	} else {
		l.Choice.Grid, err = l.fit(l.Choice.Grid)
	}
	if err != nil {
		return err
	}
	l.HasSeed = r.has("--seed")
	l.Direct = l.Level != nil || l.Autopilot || r.has("--mode") || r.has("--players") || r.has("--bots")
	if _, err := r.newGame(l.Choice, l.Level); err != nil {
		return err
	}
	return r.checkOutput(l.Record)
}

func (r *request) openReplay(l *Launch) (err error) {
	for _, s := range r.given {
		if s.flag.group == gameFlags {
			return misuse("%s cannot change a replay", s.flag.name)
		}
	}
	if l.Replay, err = loadReplay(r.files[0]); err != nil {
		return err
	}
	_, err = l.fit(l.Replay.Setup.Rules.Grid)
	return err
}

// openEditor lets through what the editor can mend, but no file that it could
// only overwrite.
func (r *request) openEditor(l *Launch) error {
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
	_, err = l.fit(cmp.Or(grid, choice.Choice{}.Rules().Grid))
	return err
}
