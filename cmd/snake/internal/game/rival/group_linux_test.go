package rival

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"snake/sim"
)

func TestAProgramDiesWithAGameThatIsKilledOutright(t *testing.T) {
	// Both hold this pipe, whose reader sees its end only once they are gone.
	held, output, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	game := exec.Command(os.Args[0], acting, "host:up,hang")
	game.Stdout, game.Stderr = output, output
	err = game.Start()
	output.Close()
	if err != nil {
		t.Fatal(err)
	}
	_ = held.SetDeadline(time.Now().Add(ample / 2))
	answer, _ := bufio.NewReader(held).ReadString('\n')
	_ = game.Process.Kill()
	_ = game.Wait()
	_, err = io.ReadAll(held)
	if answer != "up\n" || err != nil {
		t.Errorf("the program answered %q, and waiting for its end gave %v", answer, err)
	}
}

func TestAChildThatLeavesTheGroupIsNeitherKilledNorWaitedFor(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "pid")
	script := `setsid sh -c 'echo $$ >"$0"; echo up; exec sleep 3600' "$0" 2>&- & wait`
	tb := seat(t, Rival{name: "leaver", contact: command{"sh", "-c", script, pidFile}}, ample)
	tb.wantHeadings(sim.Up)
	written, _ := os.ReadFile(pidFile)
	pid, err := strconv.Atoi(strings.TrimSpace(string(written)))
	if err != nil {
		t.Fatal(err)
	}
	tb.runner.Close()
	err = syscall.Kill(pid, syscall.SIGKILL)
	if err != nil {
		t.Errorf("the child is gone, so the manual is wrong: %v", err)
	}
}
