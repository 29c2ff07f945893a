package cli

import (
	"errors"
	goflag "flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/store"
)

// asProgram makes the test program act as snake, for tests that need a process.
const asProgram = "SNAKE_CLI_CHILD"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(Run(os.Args[1:], Streams{os.Stdin, os.Stdout, os.Stderr}, Host{}))
	}
	if err := goflag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func program(t *testing.T, args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}

// outcome is all that a command did.
type outcome struct {
	exit     int
	out, err string
	launch   *launch.Launch
	fatal    string
	fatalIn  store.Dirs
}

func (o outcome) lines() []string { return strings.Split(strings.TrimSuffix(o.out, "\n"), "\n") }

func (o outcome) lastLine() string { return o.lines()[len(o.lines())-1] }

// run runs a command line, split at its spaces. Its window fails to open when
// fullscreen with stats, and its GIF is a line of text that fails half way in lcd.
func run(line, input string) outcome { return runWith(line, strings.NewReader(input)) }

func runWith(line string, in io.Reader) (o outcome) {
	var out, errs strings.Builder
	o.exit = Run(strings.Fields(line), Streams{in, &out, &errs}, Host{
		Version: "1.2.3",
		Fatal:   func(dirs store.Dirs, message string) { o.fatalIn, o.fatal = dirs, message },
		Window: func(l launch.Launch) error {
			if o.launch = &l; l.Fullscreen && l.Stats {
				return errors.New("no display")
			}
			return nil
		},
		GIF: func(w io.Writer, r recording.Recording, theme display.Theme, world display.World, progress func(done, total int)) error {
			for done := range r.Moves() + 1 {
				progress(done, r.Moves())
			}
			if fmt.Fprint(w, r.Moves(), " moves in ", theme, " ", world); theme == display.LCD {
				return errors.New("out of ink")
			}
			return nil
		},
	})
	o.out, o.err = out.String(), errs.String()
	return o
}

func succeed(t *testing.T, line, input string) outcome {
	t.Helper()
	o := run(line, input)
	if o.exit != exitOK {
		t.Fatalf("snake %s: exit %d: %s", line, o.exit, o.err)
	}
	return o
}

func expectFailure(t *testing.T, o outcome, exit int, message string) {
	t.Helper()
	if o.exit != exit || !strings.Contains(o.err, message) {
		t.Errorf("got exit %d and %q, want %d and %q", o.exit, o.err, exit, message)
	}
}

const maze = "name=Maze\nseed=9\nedges=walls\n......\n..>.1#\n......\n.1..*.\n"

// sandbox moves to an empty folder, which is also the home, with a level in it.
func sandbox(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "APPDATA"} {
		t.Setenv(variable, dir)
	}
	writeFile(t, "maze.txt", maze)
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
