//go:build unix

package cli

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"syscall"
	"testing"
)

func TestARecordingIsWrittenHoweverTheGameIsQuit(t *testing.T) {
	for name, c := range map[string]struct {
		flags  string
		signal syscall.Signal // or else the output is closed
	}{
		"Ctrl+C while it waits for input": {"", syscall.SIGINT},
		"SIGTERM while nobody reads":      {"--autopilot --grid 100x100", syscall.SIGTERM},
		"a closed pipe":                   {"--autopilot --grid 100x100", 0},
	} {
		t.Run(name, func(t *testing.T) {
			sandbox(t)
			var complaints strings.Builder
			cmd := program(t, strings.Fields("sim --record game "+c.flags)...)
			cmd.Stderr = &complaints
			in, inErr := cmd.StdinPipe()
			out, outErr := cmd.StdoutPipe()
			if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
				t.Fatal(err)
			}
			// Each state comes before the next line is sent, so it was flushed.
			lines := bufio.NewScanner(out)
			for lines.Scan() && !strings.HasPrefix(lines.Text(), `{"move":3,`) {
				if _, err := io.WriteString(in, "\n"); err != nil {
					t.Fatal(err)
				}
			}
			quit := out.Close
			if c.signal != 0 {
				quit = func() error { return cmd.Process.Signal(c.signal) }
			}
			if err := errors.Join(quit(), cmd.Wait()); err != nil || complaints.Len() > 0 {
				t.Fatalf("it ended with %v, and said %q", err, &complaints)
			}
			if moves := states(t, "replay game --verify", "")[0].Move; moves < 3 {
				t.Errorf("%d moves were recorded", moves)
			}
		})
	}
}
