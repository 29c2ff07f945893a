package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"snake/cmd/snake/internal/cli/outfile"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
)

func (r *request) launch() (l launch.Launch, err error) {
	l = r.wish
	l.Dirs = r.dirs()
	switch {
	case r.inArena:
		err = r.openArena(&l)
		return l, err
	case r.inBattle:
		err = r.openBattle(&l)
		return l, err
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
	case len(r.files) > 0 && launch.IsPack(r.files[0]):
		l.Pack, err = level.LoadPack(r.files[0])
		_, _ = fit(&l, sim.Size{}) // With no scale it only fills the window's size in.
		return l, err
	case len(r.files) > 0:
		l.Replay, l.Level, err = launch.Open(r.files[0], launch.Read)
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
	l.Level, err = r.chosenLevel(l.Level)
	if err != nil {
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
	if l.Level == nil || !l.Level.Gravity {
		_, err = r.newGame(l.Choice, l.Level)
	}
	return cmp.Or(err, r.checkOutput(l.Record, outfile.Replay, nil))
}

func (r *request) openReplay(l *launch.Launch) (err error) {
	for _, s := range r.given {
		if !slices.Contains(s.flag.group.commands(), replayCommand) {
			return misuse("%s cannot change a replay", s.flag.name)
		}
	}
	_, err = fit(l, l.Replay.Setup().Terms().Size)
	return err
}

// openEditor lets through what the editor can mend, but no file that it could
// only overwrite.
func (r *request) openEditor(l *launch.Launch) error {
	l.Edit = r.files[0]
	if strings.EqualFold(filepath.Ext(l.Edit), level.PackExtension) {
		return usertext.InFile(l.Edit, errors.New("this is a pack, and the editor takes one level; change a pack in a text editor"))
	}
	file, err := level.Load(l.Edit)
	if faulty, ok := errors.AsType[*level.Error](err); ok {
		file = faulty.File
	}
	if file == nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var size sim.Size
	if file != nil {
		size = file.Level.Size
	}
	_, err = fit(l, cmp.Or(size, choice.Choice{}.Rules().Grid))
	return err
}

// openHost is `snake host`. The game waits in the lobby, whatever the flags.
func (r *request) openHost(l *launch.Launch) error {
	switch {
	case l.Players != 1:
		return misuse("--players must be 1 in '%v'; --guests says how many more will join", r.command)
	case l.Choice.Mode == sim.Rush:
		return r.refuseRush()
	}
	err := r.openGame(l)
	l.Direct, l.Network = false, new(r.network)
	l.Network.Hosts = true
	return err
}

// openJoin is `snake join`.
func (r *request) openJoin(l *launch.Launch) (err error) {
	l.Network = new(r.network)
	if len(r.files) > 0 {
		l.Network.Address, err = parseAddress(r.files[0])
		if err != nil {
			return misuse("%v", err)
		}
	}
	if _, err := fit(l, sim.Size{}); err != nil { // the grid is the host's
		return err
	}
	return r.checkOutput(l.Record, outfile.Replay, nil)
}

// parseAddress refuses only an empty address. The network reports any other mistake.
func parseAddress(text string) (string, error) {
	if address := strings.TrimSpace(text); address != "" {
		return address, nil
	}
	return "", fmt.Errorf("%.40q is not an address: give HOST, HOST:PORT or :PORT", text)
}

// parseCode gives a code in capitals.
func parseCode(text string) (string, error) {
	if code := strings.TrimSpace(text); len(code) <= lan.MaxCode && regexp.MustCompile(`^[[:alnum:]]+$`).MatchString(code) {
		return strings.ToUpper(code), nil
	}
	return "", fmt.Errorf("%.40q is not 1 to %d letters (A to Z) or digits", text, lan.MaxCode)
}
