package fatal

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
)

const doomedChild = "SNAKE_DOOMED_CHILD"

// standInBox reports its arguments on descriptor 3, and stays until 4 closes.
const standInBox = "#!/bin/sh\nprintf '%s\\n' \"$@\" >&3\nread -r _ <&4\n"

// doomedRun is a program that reports a failure. Standard error is /dev/null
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
func (r doomedRun) finish() (box, log string) {
	report, reporter, err := os.Pipe()
	r.check(err)
	defer report.Close()
	held, release, err := os.Pipe()
	r.check(err)
	defer held.Close()
	r.ExtraFiles, r.WaitDelay = []*os.File{reporter, held}, time.Minute
	r.check(r.Run())
	reporter.Close()
	release.Close()
	shown, err := io.ReadAll(report)
	r.check(err)
	logged, _ := os.ReadFile(filepath.Join(r.home, "snake.log"))
	return string(shown), string(logged)
}

func TestWhoIsToldOfAFailure(t *testing.T) {
	const badFile, badFlag = "<b>$(lost)`.snakereplay", "--speed"
	if message, isChild := os.LookupEnv(doomedChild); isChild {
		Failure{LogFile: filepath.Join(os.Getenv("HOME"), "snake.log"), Message: message}.Report(message == badFlag)
		os.Exit(0)
	}
	for _, c := range []struct {
		name, arg string
		prepare   func(doomedRun)
		box, log  bool
	}{
		{"menu entry", badFile, doomedRun.marked, true, true},
		{"menu entry that pipes", badFile, func(r doomedRun) { r.marked(); r.piped() }, true, true},
		{"journal", badFile, doomedRun.toJournal, true, true},
		{"session log", badFile, func(r doomedRun) { r.toFile(".xsession-errors") }, true, true},
		{"null", badFile, func(doomedRun) {}, true, true},
		{"null in a terminal", badFile, doomedRun.inTerminal, false, true},
		{"pipe", badFile, doomedRun.piped, false, true},
		{"pipe under the journal", badFile, func(r doomedRun) { r.toJournal(); r.piped() }, false, true},
		{"file", badFile, func(r doomedRun) { r.toFile("errors.txt") }, false, true},
		{"no display", badFile, func(r doomedRun) { r.Env = append(r.Env, "DISPLAY=") }, false, true},
		{"bad flag in the menu entry", badFlag, doomedRun.marked, true, true},
		{"bad flag and null", badFlag, func(doomedRun) {}, false, false},
		{"no failure", "", doomedRun.marked, false, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			run := newDoomedRun(t, c.arg)
			c.prepare(run)
			box, log := run.finish()
			tells := func(text string) bool { return text != "" && strings.Contains(text, c.arg) }
			if tells(box) != c.box || tells(log) != c.log {
				t.Errorf("box %q, log %q; want %v, %v", box, log, c.box, c.log)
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
	file := filepath.Join(t.TempDir(), "new", "snake.log")
	for _, step := range []struct {
		message string
		lines   int
	}{{"first", 1}, {strings.Repeat("x", maxLogBytes), 2}, {"third", 1}} {
		if err := (Failure{LogFile: file, Message: step.message}).appendToLog(); err != nil {
			t.Fatal(err)
		}
		log, _ := os.ReadFile(file)
		if !strings.HasSuffix(string(log), step.message+"\n") || strings.Count(string(log), "\n") != step.lines {
			t.Fatalf("after %.10q the log begins %.100q", step.message, log)
		}
	}
}
