//go:build linux

package e2e

import (
	"errors"
	"flag"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"snake/cmd/snake/internal/dev/netns"
	"snake/cmd/snake/internal/dev/x11test"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/theme"
)

var (
	soakFor  = flag.Duration("soak", 4*time.Second, "how long TestSoak sends random input")
	soakSeed = flag.Uint64("soak-seed", 1, "the seed of that input")
)

// TestSoak shares a long soak among the title and the other kinds of game, which random input would seldom stay in.
func TestSoak(t *testing.T) {
	starts := []string{"", "--mode arena", "--puzzle 69", "--mode battle --bots 3"}
	if *soakFor < time.Minute {
		starts = starts[:1]
	}
	for _, flags := range starts {
		t.Run(flags, func(t *testing.T) { soak(t, strings.Fields(flags), *soakFor/time.Duration(len(starts))) })
	}
}

// soak wants no crash, no hang and flat memory. Input that quits the game
// starts it again, with the files that it left.
func soak(t *testing.T, flags []string, span time.Duration) {
	const eventsPerRound, leastRounds = 30, 3
	d, random := newComputer(t), rand.New(rand.NewPCG(*soakSeed, 0))
	for deadline := time.Now().Add(span); !t.Failed(); {
		// It may well host or look for games.
		m, began := monkey{d.start(netns.Isolate(t, d.command(append(flags, "--data-dir", d.dirs.Data)...))), random}, time.Now()
		var resident []float64
		for !m.Ended() && (time.Now().Before(deadline) || len(resident) < leastRounds) {
			for range eventsPerRound {
				m.act()
				time.Sleep(time.Duration(random.IntN(20)) * time.Millisecond)
			}
			if size, alive := m.examine(); alive {
				resident = append(resident, size)
			}
		}
		t.Logf("a run of %v and %d rounds of %d events", time.Since(began).Round(time.Second), len(resident), eventsPerRound)
		if len(resident) >= leastRounds {
			wantFlat(t, resident)
		}
		m.Stop()
		if output := m.awaitExit(); strings.Contains(output, "goroutine") {
			t.Error(output)
		}
		if time.Now().After(deadline) {
			return
		}
	}
}

// wantFlat compares the least memory of the last third of a run with that of
// the middle third. Caches fill in the first, and a large window or board
// raises a sample for a while, but only a leak raises them all. The
// system's fonts are loaded in one leap whenever the languages are first shown, so the
// greatest lasting leap is not counted.
func wantFlat(t *testing.T, resident []float64) {
	const allowance = 32 // MB
	n := len(resident)
	middle, last := slices.Min(resident[n/3:2*n/3]), slices.Min(resident[2*n/3:])
	t.Logf("resident memory: %.0f MB at first, then at least %.0f and %.0f MB, at most %.0f MB", resident[0], middle, last, slices.Max(resident))
	var leap float64
	for i := max(2, n/3); i < n; i++ {
		leap = max(leap, slices.Min(resident[i:])-resident[i-2])
	}
	if last-leap > middle+allowance {
		t.Errorf("resident memory grew from %.0f to %.0f MB", middle, last)
	}
}

// monkey works a game at random. It keeps off Quit where it can, since only a
// long run shows a leak.
type monkey struct {
	*game
	*rand.Rand
}

func (m monkey) act() {
	if m.Ended() {
		return
	}
	if panel, ok := m.titlePanel(); ok {
		if across, down := m.IntN(100), m.IntN(100); across < 80 || down < 75 {
			m.click(within(panel, across, down))
		}
		return
	}
	switch n := m.IntN(100); {
	case n < 35:
		m.pressOneOf("Up Down Left Right w a s d")
	case n < 50:
		m.pressOneOf("Return Return space Tab shift+Tab")
	case n < 65:
		m.pressOneOf("p r g t m 1 2 3 4 5 x BackSpace Delete Home End Prior Next KP_8 i l ctrl+z ctrl+y ctrl+s shift+Left shift+Down F11")
	case n < 70:
		if !m.paused() { // which in retro would quit
			m.press("Escape")
			time.Sleep(50 * time.Millisecond) // to see the title menu, if that is next
		}
	case n < 88:
		m.must(m.Click(x11test.Button(max(1, m.IntN(9)-3)), m.anywhere()))
	case n < 96:
		m.must(m.Hold(x11test.LeftButton))
		m.must(m.Point(m.anywhere()))
		m.must(m.Release(x11test.LeftButton))
	default:
		_ = m.window.Resize(m.anywhere().Add(image.Pt(1, 1))) // the game may just have quit
	}
}

func (m monkey) pressOneOf(list string) {
	keys := strings.Fields(list)
	m.press(keys[m.IntN(len(keys))])
}

func (m monkey) anywhere() image.Point {
	return image.Pt(m.IntN(m.Bounds().Dx()), m.IntN(m.Bounds().Dy()))
}

// titlePanel knows the title menu by the shape of its panel, in any theme.
func (m monkey) titlePanel() (image.Rectangle, bool) {
	for _, name := range display.Themes() {
		t := theme.Named(name)
		box := m.find(t.Line).Box
		if shape := 100 * box.Dx() / max(1, box.Dy()); shape > 170 && shape < 193 && m.findIn(t.Panel, box).Count > box.Dx()*box.Dy()/8 {
			return box, true
		}
	}
	return image.Rectangle{}, false
}

// examine returns the game's memory, unless it has quit.
func (m monkey) examine() (resident float64, alive bool) {
	m.Helper()
	if err := m.hideAndShow(); err != nil {
		if _, ended := m.Wait(); !ended {
			m.Signal(syscall.SIGQUIT) // to print where it is
			m.Wait()
			m.Fatalf("the game hangs: %v\n%s", err, m.Output())
		}
	}
	resident, err := m.Resident()
	return resident, err == nil && resident > 0 && !m.Ended()
}

// hideAndShow ends with a picture only if the game still handles events.
func (m monkey) hideAndShow() error {
	blank := func() bool { return m.Find(color.RGBA{}, m.Bounds()).Count == m.Bounds().Dx()*m.Bounds().Dy() }
	// Once may not do: an F11 that is still on its way shows the window again.
	if !x11test.Await(func() bool { return m.window.Minimise() != nil || blank() }) {
		return errors.New("the window stays on the screen")
	}
	if err := m.window.Activate(); err != nil {
		return err
	}
	if !x11test.Await(func() bool { return !blank() || m.Ended() }) {
		return errors.New("the window is not drawn again")
	}
	return nil
}
