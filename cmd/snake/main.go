// Command snake is the game. This package only wires it to a window, the
// gamepads and the speaker; all else is in the packages under internal.
package main

import (
	"os"
	"runtime"

	"snake/cmd/snake/internal/cli"
	"snake/cmd/snake/internal/view/film"
)

// version is set by the Makefile.
var version = "dev"

//nolint:gochecknoinits // GLFW needs the first thread, and only init is sure to run on it.
func init() { runtime.LockOSThread() }

func main() {
	attachConsole()
	failed := failure{version: version}
	streams := cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	exit := cli.Run(os.Args[1:], streams, cli.Host{Version: version, Window: runWindow, GIF: film.WriteGIF, Fatal: failed.note})
	failed.report(exit)
	os.Exit(exit)
}
