//go:build linux

// Command bench measures the game's real binary from outside, on a private
// Xvfb with software GL, in one run beside an empty GLFW window (the floor) and
// GNOME Nibbles. It prints a Markdown table. Run it inside the module:
//
//	go run ./cmd/snake/internal/dev/bench -snake bin/snake [-only start,play]
//
// Windows are 800x600, and no program has a sound device. CPU is the time of
// all a program's threads, Mesa's included, as a share of one core. A frame is
// a change of the X server's framebuffer, which is polled. The function that
// measures a row gives the rest of its method.
//
// A missed target is marked in the table. The exit status is 1 only if
// something could not be measured.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
)

// measure makes one or more rows of the table.
type measure struct {
	name string
	run  func(*bench) []row
}

func measures() []measure {
	return []measure{
		{"start", (*bench).startUp},
		{"memory", (*bench).memory},
		{"idle", (*bench).idle},
		{"play", (*bench).play},
		{"moving", (*bench).moving},
		{"key", (*bench).keyPress},
		{"long", (*bench).longSnake},
		{"huge", (*bench).hugeSnake},
		{"sim", (*bench).simulation},
		{"arena-step", (*bench).arenaStep},
		{"arena-play", (*bench).arenaPlay},
		{"arena-pointer", (*bench).arenaPointer},
	}
}

// row is a line of the table. A cell that does not apply is empty.
type row struct {
	what, floor, nibbles, snake, target string
	held                                bool
}

func (r row) String() string {
	verdict := "**no**"
	if r.held {
		verdict = "yes"
	}
	return "| " + strings.Join([]string{r.what, r.floor, r.nibbles, r.snake, r.target, verdict}, " | ") + " |"
}

func main() {
	var names []string
	for _, m := range measures() {
		names = append(names, m.name)
	}
	b := &bench{}
	flag.StringVar(&b.game, "snake", "bin/snake", "the game's `binary`")
	flag.IntVar(&b.starts, "starts", 31, "how many times each program is started")
	flag.DurationVar(&b.span, "span", 5*time.Second, "how long CPU and frames are watched")
	only := flag.String("only", strings.Join(names, ","), "the `rows` to measure")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("bench: ")

	chosen := strings.Split(*only, ",")
	if b.starts < 1 || b.span <= 0 || flag.NArg() > 0 || slices.ContainsFunc(chosen, func(name string) bool { return !slices.Contains(names, name) }) {
		flag.Usage()
		os.Exit(2)
	}
	if err := b.report(chosen); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) report(chosen []string) (err error) {
	defer catch(&err)
	b.open()
	defer b.Close()
	before := load()
	fmt.Println("| | Empty window | Nibbles | Snake | Target | Held |\n|---|---|---|---|---|---|")
	for _, m := range measures() {
		if slices.Contains(chosen, m.name) {
			for _, r := range m.run(b) {
				fmt.Println(r)
			}
		}
	}
	fmt.Printf("\n%d cores of %s. Load average %s before, %s after.\n", runtime.NumCPU(), processor(), before, load())
	return nil
}

func load() string { return strings.Fields(string(must(os.ReadFile("/proc/loadavg"))))[0] }

func processor() string {
	for line := range strings.Lines(string(must(os.ReadFile("/proc/cpuinfo")))) {
		if key, name, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			return strings.TrimSpace(name)
		}
	}
	return runtime.GOARCH
}

// failure ends the run from any depth, since no figure is of use after one.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func failf(format string, args ...any) { check(fmt.Errorf(format, args...)) }

func catch(err *error) {
	switch caught := recover().(type) {
	case nil:
	case failure:
		*err = caught.error
	default:
		panic(caught)
	}
}
