package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"snake/cmd/snake/internal/storage/store"
)

const doomedChild = "SNAKE_DOOMED_CHILD"

// standInBox reports its arguments on descriptor 3, and stays until 4 closes.
const standInBox = "#!/bin/sh\nprintf '%s\\n' \"$@\" >&3\nread -r _ <&4\n"

// doomedRun is the game, started so that it fails. Standard error is /dev/null
// and there is no terminal, until a test changes that.
type doomedRun struct {
	*exec.Cmd
	t    *testing.T
	home string
}

func newDoomedRun(t *testing.T, arg string) doomedRun {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r := doomedRun{exec.CommandContext(ctx, os.Args[0], "-test.run=^TestWhoIsToldOfAFailure$"), t, t.TempDir()}
	r.check(os.WriteFile(filepath.Join(r.home, "zenity"), []byte(standInBox), 0o755))
	r.Env = []string{doomedChild + "=" + arg, "HOME=" + r.home, "PATH=" + r.home, "DISPLAY=unused"}
	r.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return r
}

func (r doomedRun) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r doomedRun) open(path string, flags int) *os.File {
	file, err := os.OpenFile(path, flags|os.O_RDWR|syscall.O_NOCTTY, 0o644)
	r.check(err)
	r.t.Cleanup(func() { file.Close() })
	return file
}

func (r doomedRun) marked() { r.Env = append(r.Env, desktopMark+"=1") }
func (r doomedRun) piped()  { r.Stderr = io.Discard }

func (r doomedRun) toFile(name string) { r.Stderr = r.open(filepath.Join(r.home, name), os.O_CREATE) }

func (r doomedRun) toJournal() {
	r.toFile("journal")
	var id unix.Stat_t
	r.check(unix.Stat(filepath.Join(r.home, "journal"), &id))
	r.Env = append(r.Env, fmt.Sprintf("JOURNAL_STREAM=%d:%d", id.Dev, id.Ino))
}

func (r doomedRun) inTerminal() {
	master := int(r.open("/dev/ptmx", 0).Fd())
	r.check(unix.IoctlSetPointerInt(master, unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(master, unix.TIOCGPTN)
	r.check(err)
	r.Stdin, r.SysProcAttr.Setctty = r.open(fmt.Sprint("/dev/pts/", number), 0), true
}

// finish closes the box only after the game has ended, so a game that waited for it would time out.
func (r doomedRun) finish() (exit int, box, log string) {
	report, reporter, err := os.Pipe()
	r.check(err)
	defer report.Close()
	held, release, err := os.Pipe()
	r.check(err)
	defer held.Close()
	r.ExtraFiles, r.WaitDelay = []*os.File{reporter, held}, time.Minute
	_ = r.Run()
	reporter.Close()
	release.Close()
	shown, err := io.ReadAll(report)
	r.check(err)
	logged, _ := os.ReadFile(filepath.Join(r.home, ".local/state/snake/snake.log"))
	return r.ProcessState.ExitCode(), string(shown), string(logged)
}

func TestWhoIsToldOfAFailure(t *testing.T) {
	if arg := os.Getenv(doomedChild); arg != "" {
		os.Args = []string{"snake", arg}
		main()
	}
	const badFile, badFlag = "<b>$(lost)`.snakereplay", "--speed"
	for _, c := range []struct {
		name, arg string
		prepare   func(doomedRun)
		exit      int
		box, log  bool
	}{
		{"menu entry", badFile, doomedRun.marked, 1, true, true},
		{"menu entry that pipes", badFile, func(r doomedRun) { r.marked(); r.piped() }, 1, true, true},
		{"journal", badFile, doomedRun.toJournal, 1, true, true},
		{"session log", badFile, func(r doomedRun) { r.toFile(".xsession-errors") }, 1, true, true},
		{"null", badFile, func(doomedRun) {}, 1, true, true},
		{"null in a terminal", badFile, doomedRun.inTerminal, 1, false, true},
		{"pipe", badFile, doomedRun.piped, 1, false, true},
		{"pipe under the journal", badFile, func(r doomedRun) { r.toJournal(); r.piped() }, 1, false, true},
		{"file", badFile, func(r doomedRun) { r.toFile("errors.txt") }, 1, false, true},
		{"no display", badFile, func(r doomedRun) { r.Env = append(r.Env, "DISPLAY=") }, 1, false, true},
		{"bad flag in the menu entry", badFlag, doomedRun.marked, 2, true, true},
		{"bad flag and null", badFlag, func(doomedRun) {}, 2, false, false},
		{"no failure", "--version", doomedRun.marked, 0, false, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			run := newDoomedRun(t, c.arg)
			c.prepare(run)
			exit, box, log := run.finish()
			if exit != c.exit || strings.Contains(box, c.arg) != c.box || strings.Contains(log, c.arg) != c.log {
				t.Errorf("exit %d, box %q, log %q; want %d, %v, %v", exit, box, log, c.exit, c.box, c.log)
			}
		})
	}
}

func TestBoxesTakeTheTextAsData(t *testing.T) {
	const text = `a "quote", <b>, & \n`
	if mac := boxCommands("darwin", text)[0]; slices.Index(mac, text) != len(mac)-1 || strings.Count(strings.Join(mac, " "), "quote") != 1 {
		t.Errorf("the text is not the last argument alone: %q", mac)
	}
	wants := map[string][]string{
		"zenity":   {"--no-markup", "--text=" + text},
		"kdialog":  {`<qt>a "quote", &lt;b&gt;, &amp; &#92;n</qt>`},
		"xmessage": {text},
	}
	for _, words := range boxCommands("linux", text) {
		if want := wants[words[0]]; want == nil || !slices.Equal(words[len(words)-len(want):], want) {
			t.Errorf("%q does not end with %q", words, want)
		}
	}
}

func TestABoxIsKeptShort(t *testing.T) {
	if got := summary("it crashed\nbadly\n\ngoroutine 1"); got != "it crashed\nbadly" {
		t.Errorf("the summary is %q", got)
	}
	if got := summary(strings.Repeat("é", 5000)); got != strings.Repeat("é", maxBoxRunes)+"..." {
		t.Errorf("the summary is %q", got)
	}
}

func TestTheLogGrowsUntilItIsFull(t *testing.T) {
	file := store.DirsUnder(filepath.Join(t.TempDir(), "new")).Log
	for _, step := range []struct {
		message string
		lines   int
	}{{"first", 1}, {strings.Repeat("x", maxLogBytes), 2}, {"third", 1}} {
		if err := (&failure{logFile: file, message: step.message}).appendToLog(); err != nil {
			t.Fatal(err)
		}
		log, _ := os.ReadFile(file)
		if !strings.HasSuffix(string(log), step.message+"\n") || strings.Count(string(log), "\n") != step.lines {
			t.Fatalf("after %.10q the log begins %.100q", step.message, log)
		}
	}
}
