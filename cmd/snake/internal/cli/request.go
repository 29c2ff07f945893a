package cli

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"snake/cmd/snake/internal/cli/outfile"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim/arena"
	"snake/sim/battle"
)

// command is the word after "snake".
type command string

const (
	playCommand       command = ""
	simCommand        command = "sim"
	replayCommand     command = "replay"
	checkCommand      command = "check"
	editCommand       command = "edit"
	solveCommand      command = "solve"
	hostCommand       command = "host"
	joinCommand       command = "join"
	tournamentCommand command = "tournament"
	serveCommand      command = "serve"
	helpCommand       command = "help"
)

func namedCommands() []command {
	return []command{simCommand, replayCommand, checkCommand, editCommand, solveCommand, hostCommand, joinCommand, tournamentCommand, serveCommand, helpCommand}
}

func (c command) needsFile() bool { return c == replayCommand || c == checkCommand || c == editCommand }

func (c command) String() string { return strings.TrimSpace("snake " + string(c)) }

// request is a command line as it was typed.
type request struct {
	command command
	files   []string
	given   []setting
	unknown bool // the first word is no command, and does not look like a file

	wish                    launch.Launch // the fields that a flag sets outright
	network                 launch.Network
	level, dataDir, gif     string
	inArena, inBattle, json bool
	ruleset                 battle.Ruleset
	from, log, keep         string
	turn, jobs, as          int
	round                   arena.Round
	puzzle                  *campaign.Stage
	maxMoves, maxPositions  int
	seeds, rivalMillis      int
	last, verify, trace     bool
	help, version           bool
}

// setting is a flag and its value, as typed.
type setting struct {
	flag  flag
	value string
}

// parse reads on after a mistake, so that --help, the command and --data-dir
// count wherever they stand. It returns the first mistake.
func parse(args []string) (*request, error) {
	r := &request{wish: launch.Launch{Players: 1}, seeds: 20, rivalMillis: 1000, turn: battlegame.FirstTurn}
	var err error
	for len(args) > 0 {
		var flagErr error
		switch arg := args[0]; {
		case arg == "--":
			r.files, args = append(r.files, args[1:]...), nil
		case strings.HasPrefix(arg, "-psn_"): // macOS adds one to a double click
			args = args[1:]
		case len(arg) > 1 && arg[0] == '-':
			args, flagErr = r.takeFlag(args)
		default:
			r.takeWord(arg)
			args = args[1:]
		}
		err = cmp.Or(err, flagErr)
	}
	return r, cmp.Or(err, r.checkFiles(), r.checkFlags(), r.checkArena(), r.checkBattle())
}

func (r *request) takeWord(word string) {
	switch c := command(strings.ToLower(word)); {
	case r.command != playCommand || len(r.files) > 0 || !slices.Contains(namedCommands(), c):
		r.files = append(r.files, word)
	case c == helpCommand:
		r.help = true
	default:
		r.command = c
	}
}

// takeFlag reads the flag that args begin with, and returns the rest.
func (r *request) takeFlag(args []string) (rest []string, err error) {
	given, value, joined := strings.Cut(args[0], "=")
	rest = args[1:]
	f, err := r.findFlag(given)
	switch {
	case err != nil:
		return rest, err
	case joined:
	case f.value == "":
		value = "true"
	case len(rest) > 0 && !strings.HasPrefix(rest[0], "--"):
		value, rest = rest[0], rest[1:]
	}
	if value == "" {
		return rest, misuse("%s needs a value: %s", f.usage(), strings.ReplaceAll(f.help, "\n", " "))
	}
	r.given = append(r.given, setting{f, value})
	if err := f.set(value); err != nil {
		return rest, misuse("%s: %v", f.name, err)
	}
	return rest, nil
}

// checkWords is for the commands that take no file.
func (r *request) checkWords() error {
	switch n := len(r.files); {
	case r.command == simCommand && n > 0:
		return misuse("'snake sim' takes only flags, not %.80q; a level goes after --level", r.files[0])
	case r.command == tournamentCommand && n > 0:
		return misuse("'%v' takes only flags, not %.80q; each entrant goes after --rival, and a command in quotes", r.command, r.files[0])
	case r.command == serveCommand && n > 0:
		return misuse("'%v' takes only flags, not %.80q; an address goes after --listen", r.command, r.files[0])
	case r.command == hostCommand && n > 0:
		return misuse("'%v' takes only flags, not %.80q; an address goes after --listen, and a level after --level", r.command, r.files[0])
	case r.command == joinCommand && n > 1:
		return misuse("'%v' takes one address, as HOST or HOST:PORT, so %.80q is too many", r.command, r.files[1])
	}
	return nil
}

func (r *request) checkFiles() error {
	switch n := len(r.files); {
	case r.command == playCommand && n > 0 && isBareWord(r.files[0]):
		r.unknown = true
		return misuse("there is no command or file %.80q%s", r.files[0], suggestForWord(r.files[0]))
	case slices.Contains([]command{simCommand, tournamentCommand, hostCommand, joinCommand, serveCommand}, r.command):
		return r.checkWords()
	case r.command != checkCommand && n > 1:
		return misuse("'%v' takes one file, so %.80q is too many", r.command, r.files[1])
	case r.command == solveCommand && n == 0 && r.puzzle == nil && !r.version:
		return misuse("'%v' needs a file, or --puzzle", r.command)
	case r.command.needsFile() && n == 0 && !r.version:
		return misuse("'%v' needs a file", r.command)
	case slices.Contains(r.files, ""):
		return misuse("the name of a file is empty")
	}
	return nil
}

// isBareWord reports whether a word neither is a file nor looks like the name of one.
func isBareWord(word string) bool {
	_, err := os.Lstat(word)
	return err != nil && !strings.ContainsAny(word, `./\`)
}

func (r *request) checkFlags() error {
	for _, s := range r.given {
		if takers := s.flag.group.commands(); !slices.Contains(takers, r.command) {
			return misuse("%s is a flag of '%v', not of '%v'", s.flag.name, takers[0], r.command)
		}
	}
	if r.has("--as") && !r.trace {
		return misuse("--as needs --trace")
	}
	if r.gif != "" && (r.verify || r.trace) {
		return misuse("--gif cannot go with --verify or --trace")
	}
	return nil
}

// valueOf returns the last value that a flag was given.
func (r *request) valueOf(name string) (value string, given bool) {
	for _, s := range slices.Backward(r.given) {
		if s.flag.name == name {
			return s.value, true
		}
	}
	return "", false
}

func (r *request) has(name string) bool {
	_, given := r.valueOf(name)
	return given
}

func (r *request) wantsWindow() bool {
	windowless := slices.Contains([]command{simCommand, checkCommand, solveCommand, tournamentCommand, serveCommand}, r.command) || r.verify || r.trace || r.has("--gif")
	return !windowless && !r.help && !r.version && !r.unknown
}

func (r *request) dirs() store.Dirs {
	if r.dataDir != "" {
		return store.DirsUnder(r.dataDir)
	}
	return store.DefaultDirs()
}

// checkOutput passes an empty path.
func (r *request) checkOutput(path string, kind outfile.Kind, stdin io.Reader) error {
	if path == "" {
		return nil
	}
	err := outfile.Check(path, kind, r.dirs(), append([]string{r.level, r.from}, r.files...), stdin)
	if refusal, ok := errors.AsType[outfile.Refusal](err); ok {
		return misuse("%v", refusal)
	}
	return err
}
