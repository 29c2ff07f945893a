// Package cli is the command line. It runs the commands that need no window
// itself, and hands the others to its Host as a Launch that has been checked.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/store"
)

// Streams are standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Host is what the command line needs from the rest of the program.
type Host struct {
	Name    string // of the command as it was installed, if that is not snake
	Version string
	Window  func(launch.Launch) error
	GIF     func(w io.Writer, run recording.Recording, theme display.Theme, world display.World, progress func(done, total int)) error
	// Fatal, if set, is also told of an error that stops a window, since whoever
	// asked for one may have no terminal.
	Fatal func(dirs store.Dirs, message string)
}

// named rewrites the commands in some help, so that they can be typed as they stand.
func (h Host) named(help string) string {
	commands := regexp.MustCompile(`(?m)(^ +|\| |Usage: |as |')snake([ '])`)
	return commands.ReplaceAllString(help, "${1}"+strings.ReplaceAll(cmp.Or(h.Name, "snake"), "$", "$$")+"$2")
}

// The exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	ExitUsage   = 2
)

// usageError is a wrong command line.
type usageError struct{ message string }

func (e *usageError) Error() string { return e.message }

func misuse(format string, values ...any) error {
	return &usageError{fmt.Sprintf(format, values...)}
}

// Run does what the arguments, without the program's name, ask for.
func Run(args []string, s Streams, host Host) (exit int) {
	req, err := parse(args)
	switch {
	case req.help:
		_, err = io.WriteString(s.Out, host.named(req.command.help()))
	case err == nil && req.version:
		_, err = fmt.Fprintln(s.Out, "snake", host.Version)
	case err == nil:
		err = req.run(s, host)
	}
	if err == nil {
		return exitOK
	}
	exit = exitFailure
	message := err.Error()
	if _, wrong := errors.AsType[*usageError](err); wrong {
		exit, message = ExitUsage, host.named(fmt.Sprintf("%s\nRun '%v --help' for the flags and examples.", message, req.command))
	}
	fmt.Fprintln(s.Err, "snake:", message)
	if host.Fatal != nil && req.wantsWindow() {
		host.Fatal(req.dirs(), err.Error())
	}
	return exit
}

func (r *request) run(s Streams, host Host) error {
	switch {
	case r.command == simCommand:
		return r.simulate(s)
	case r.command == tournamentCommand:
		return r.tournament(s)
	case r.command == serveCommand:
		return r.serve(s, host.Version)
	case r.command == checkCommand:
		return check(r.files, s.Out)
	case r.command == solveCommand:
		return r.solve(s)
	case !r.wantsWindow():
		return r.examine(s, host)
	}
	wanted, err := r.launch()
	if err != nil {
		return err
	}
	return host.Window(wanted)
}
