// Command snake is the game. This package only wires it to a window, the
// gamepads and the speaker; all else is in the packages under internal.
package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/app/kit/film"
	"snake/cmd/snake/internal/cli"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/fatal"
	"snake/cmd/snake/internal/platform"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/usertext"
)

// version is set by the Makefile.
var version = "dev"

//nolint:gochecknoinits // GLFW needs the first thread, and only init is sure to run on it.
func init() { runtime.LockOSThread() }

func main() {
	platform.AttachConsole()
	failure := fatal.Failure{Version: version}
	noteFailure := func(dirs store.Dirs, message string) { failure.LogFile, failure.Message = dirs.Log, message }
	streams := cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	name := usertext.Visible(strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"))
	exit := cli.Run(os.Args[1:], streams, cli.Host{Name: name, Version: version, Window: runWindow, GIF: writeGIF, Fatal: noteFailure})
	failure.Report(exit == cli.ExitUsage)
	os.Exit(exit)
}

func writeGIF(w io.Writer, run recording.Recording, theme display.Theme, world display.World, progress func(done, total int)) error {
	return film.WriteGIF(context.Background(), w, app.Kinds(), film.Order{Of: run, Theme: theme, World: world, Progress: progress})
}
