package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"snake/cmd/snake/internal/storage/store"
)

func TestAFailureIsLoggedButAScriptsBadFlagIsNot(t *testing.T) {
	const child = "SNAKE_DOOMED_CHILD"
	if arg := os.Getenv(child); arg != "" {
		os.Args = []string{"snake", "--data-dir", os.Getenv("HOME"), arg}
		main()
	}
	for arg, logged := range map[string]bool{"lost.snakereplay": true, "--speed": false} {
		home := t.TempDir()
		game := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		game.Env = []string{child + "=" + arg, "HOME=" + home}
		printed, err := game.CombinedOutput()
		log, _ := os.ReadFile(store.DirsUnder(home).Log)
		if err == nil || strings.Contains(string(log), arg) != logged {
			t.Errorf("snake %s ended with %v, printed %q and logged %q", arg, err, printed, log)
		}
	}
}
