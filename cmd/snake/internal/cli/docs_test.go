package cli

import (
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func page(t *testing.T, name string) string {
	return strings.ReplaceAll(readFile(t, filepath.Join("../../../../docs", name)), "\r\n", "\n")
}

func usageOf(c command) string {
	usage, _, _ := strings.Cut(c.manual(), examplesHeading)
	return usage
}

func TestHelpAndVersion(t *testing.T) {
	for line, want := range map[string]string{
		"--version": "snake 1.2.3\n", "replay -version": "snake 1.2.3\n",
		"--help": usageOf(playCommand), "-h": usageOf(playCommand), "help": usageOf(playCommand), "--speed 0 --nonsense --help": usageOf(playCommand),
		"sim --help": usageOf(simCommand), "help sim": usageOf(simCommand), "replay -h": usageOf(replayCommand), "check -help": usageOf(checkCommand), "--help edit": usageOf(editCommand),
		"solve --help": usageOf(solveCommand), "host --help": usageOf(hostCommand), "help join": usageOf(joinCommand), "tournament -h": usageOf(tournamentCommand),
	} {
		if o := succeed(t, line, ""); !strings.HasPrefix(o.out, want) || o.err != "" || o.launch != nil {
			t.Errorf("snake %s printed %q and %q", line, o.out, o.err)
		}
	}
}

func TestEveryFlagIsInTheManualAndInTheHelpOfItsCommands(t *testing.T) {
	manual := page(t, "command-line.md")
	for _, f := range new(request).flags() {
		if !strings.Contains(manual, "`"+f.name) {
			t.Errorf("the manual lacks %s", f.name)
		}
		for _, c := range []command{playCommand, simCommand, replayCommand, checkCommand, editCommand, solveCommand, hostCommand, joinCommand, tournamentCommand, serveCommand} {
			if listed := strings.Contains(c.help(), "\n  "+f.usage()+" "); listed != slices.Contains(f.group.commands(), c) {
				t.Errorf("%s in the help of %v: %v", f.name, c, listed)
			}
		}
	}
}

func TestTheExamplesInTheHelpWork(t *testing.T) {
	sandbox(t)
	writeFile(t, "maze.snakelevel", maze)
	succeed(t, "sim --record best.snakereplay", "up\n")
	var examples string
	for _, c := range []command{playCommand, simCommand, replayCommand, checkCommand, editCommand, hostCommand, joinCommand, tournamentCommand} {
		_, own, _ := strings.Cut(c.help(), examplesHeading)
		examples += own
	}
	for example := range strings.Lines(examples) {
		_, line, _ := strings.Cut(example, " snake ")
		succeed(t, line, "up\nleft\n")
	}
}

func TestTheBotInTheManualPlays(t *testing.T) {
	manual := page(t, "bots.md")
	source := regexp.MustCompile("(?s)```go\n(.*?)```").FindStringSubmatch(manual)
	session := regexp.MustCompile(`\$ go run bot.go snake (.*)\n +(.*\n)`).FindStringSubmatch(manual)
	if source == nil || session == nil {
		t.Fatal("the page lacks the bot, or how to run it")
	}
	path := filepath.Join(t.TempDir(), "bot.go")
	writeFile(t, path, source[1])
	game := program(t, strings.Fields(session[1])...)
	bot := exec.CommandContext(t.Context(), "go", append([]string{"run", path}, game.Args...)...)
	bot.Env = game.Env
	if got, err := bot.CombinedOutput(); err != nil || string(got) != session[2] {
		t.Errorf("the bot printed %q, %v; the page says %q", got, err, session[2])
	}
}

func TestThePythonRivalInTheManualPlays(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("packaging/setup installs python3 only on Linux")
	}
	manual := page(t, "bots.md")
	source := regexp.MustCompile("(?s)```python\n(import json, sys.*?)```").FindStringSubmatch(manual)
	session := regexp.MustCompile(`\$ snake tournament --rival '(.*)' (.*)\n((?: {4}.*\n)+)`).FindStringSubmatch(manual)
	if source == nil || session == nil || strings.Count(source[1], "\n") > 20 {
		t.Fatal("the page lacks a bot of 20 lines, or how to run it")
	}
	t.Chdir(t.TempDir())
	writeFile(t, "bot.py", source[1])
	args := append([]string{"tournament", "--rival-ms", "60000", "--rival", session[1]}, strings.Fields(session[2])...)
	if got, err := program(t, args...).CombinedOutput(); err != nil || !slices.Equal(strings.Fields(string(got)), strings.Fields(session[3])) {
		t.Errorf("the tournament printed\n%s%v; the page says\n%s", got, err, session[3])
	}
}

func TestTheHTTPBotInTheManualPlays(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("packaging/setup installs python3 only on Linux")
	}
	manual := page(t, "bots.md")
	source := regexp.MustCompile("(?s)```python\n(.*?)```").FindStringSubmatch(manual)
	session := regexp.MustCompile(`\$ snake (tournament --mode battle .*)\n((?: {4}.*\n)+)`).FindStringSubmatch(manual)
	if source == nil || session == nil || strings.Count(source[1], "\n") != 10 {
		t.Fatal("the page does not start with a bot of 10 lines, and how to run it")
	}
	sandbox(t)
	free := httptest.NewServer(nil)
	free.Close()
	onFreePort := strings.NewReplacer("8000", free.URL[strings.LastIndex(free.URL, ":")+1:])
	bot := exec.CommandContext(t.Context(), "python3", "-c", onFreePort.Replace(source[1]))
	err := bot.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bot.Wait() }) // The test's end kills it.
	var o outcome
	for try := 0; try < 200 && o.out == ""; try++ {
		time.Sleep(50 * time.Millisecond)
		o = run(onFreePort.Replace(session[1])+" --rival-ms 60000", "")
	}
	if !slices.Equal(strings.Fields(o.out), strings.Fields(onFreePort.Replace(session[2]))) {
		t.Errorf("the tournament printed\n%s%s\nand the page says\n%s", o.out, o.err, session[2])
	}
}
