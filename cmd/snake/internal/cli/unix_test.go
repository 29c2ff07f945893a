//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAFileMayBeAPipe(t *testing.T) {
	sandbox(t)
	succeed(t, "sim --record game", "up\n")
	for _, content := range []string{maze, readFile(t, "game")} {
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		go func() { _ = os.WriteFile(pipe, []byte(content), 0o600) }() // a failure shows below
		if l := succeed(t, pipe, "").launch; l.Replay == nil && (l.Level.Level.Name != "Maze" || l.Level.Seed != 9) {
			t.Errorf("the level is %+v", l.Level)
		}
	}
}

func TestNoFileNameReachesTheTerminalRaw(t *testing.T) {
	sandbox(t)
	const odd = "a\x1b[2J\x07\u202eb"
	writeFile(t, odd+".txt", maze)
	writeFile(t, odd+".bad", "?")
	succeed(t, "sim --record "+odd+".game", "up\n")
	for _, line := range []string{
		"check @.txt", "check @.bad", "check @.gone", "@.bad", "replay @.bad --verify", "sim --record @.txt", "sim --record @.txt/game",
		"replay @.game --gif @.gif", "sim --level @ --data-dir @",
	} {
		o := run(strings.ReplaceAll(line, "@", odd), "")
		if said := o.out + o.err; strings.ContainsAny(said, "\x1b\x07\u202e") || !strings.Contains(said, `a\x1b[2J`) {
			t.Errorf("snake %s says %q", line, said)
		}
	}
}
