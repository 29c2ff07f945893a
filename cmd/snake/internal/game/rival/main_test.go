package rival

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// acting, as its first argument, makes the test program a rival.
const acting = "act"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == acting {
		act(os.Args[2:])
		os.Exit(0)
	}
	os.Exit(m.Run())
}

// act takes a step of its script for each state, and ends with the script.
func act(script []string) {
	states := bufio.NewScanner(os.Stdin)
	for _, step := range script {
		states.Scan()
		switch verb, text, _ := strings.Cut(step, ":"); verb {
		case "after": // answers once a file exists
			for _, err := os.Stat(text); err != nil; _, err = os.Stat(text) {
				time.Sleep(time.Millisecond)
			}
			fmt.Println("up")
		case "flood":
			for {
				fmt.Println("up")
			}
		case "long":
			fmt.Print(strings.Repeat("u", 5000))
		case "hang":
			time.Sleep(time.Minute)
		case "child":
			child := exec.Command(os.Args[0], acting, "hang")
			if child.Stderr = os.Stderr; child.Start() == nil {
				fmt.Println("up")
			}
		case "host": // stands in for a game whose rival takes these steps
			rival, _ := start(append([]string{os.Args[0], acting}, strings.Split(text, ",")...))
			fmt.Fprintln(rival.in)
			_, _ = io.Copy(os.Stdout, rival.out)
		default:
			fmt.Println(step)
		}
	}
}

func actor(t *testing.T, script string) Rival {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	r, err := Parse(`"` + self + `" ` + acting + " " + script)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
