package app_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

var soakEvents = flag.Int("soak", 20_000, "how many random events TestSoak sends")

// TestSoak starts from every screen in turn, acts at random, and then has to
// find its way back to the title menu.
func TestSoak(t *testing.T) {
	const eventsPerRun, heapAllowance = 750, 24 << 20
	dice, tour := rand.New(rand.NewPCG(1, 2)), apptest.Tour()
	var early uint64
	for run := 0; run*eventsPerRun < *soakEvents; run++ {
		stop := tour[run%len(tour)]
		t.Run(stop.Name, func(t *testing.T) {
			v := apptest.New(t)
			stop.Reach(v, launch.Launch{Stats: run%2 == 0})
			for range eventsPerRun {
				actAtRandom(v, dice)
				requireFinite(v)
			}
			escapeToTitle(v)
			v.Quit()
		})
		if run == 1 {
			early = heapInUse()
		}
	}
	if late := heapInUse(); late > early+heapAllowance {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
}

// TestSoakOneRun keeps one game open throughout, where any leak would pile up.
func TestSoakOneRun(t *testing.T) {
	const heapAllowance = 24 << 20
	dice, v := rand.New(rand.NewPCG(3, 4)), apptest.New(t).Run(launch.Launch{})
	var early uint64
	for event := range *soakEvents {
		actAtRandom(v, dice)
		v.Heard = v.Heard[:0]
		if event == *soakEvents/5 {
			early = heapInUse()
		}
	}
	late := heapInUse()
	if t.Logf("heap: %d KB after a fifth, %d KB at the end", early>>10, late>>10); late > early+heapAllowance {
		t.Error("the heap grew")
	}
	escapeToTitle(v)
}

func heapInUse() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func pick[T any](dice *rand.Rand, from ...T) T { return from[dice.IntN(len(from))] }

func actAtRandom(v *apptest.Driver, dice *rand.Rand) {
	size := v.Frame.Batch.Size
	e := input.Event{At: quad.V(dice.Float32()*size.X, dice.Float32()*size.Y), Pad: input.Pad(dice.IntN(input.MaxPads))}
	switch roll := dice.IntN(100); {
	case roll < 45:
		e.Key = pick(dice, input.Up, input.Down, input.Left, input.Right, input.Up, input.Down, input.Left, input.Right,
			input.Enter, input.Enter, input.Escape, input.Space, input.Tab, pick[input.Key](dice, 'G', 'R', 'S', 'T', 'Z', '3', '5'),
			input.Key(dice.IntN(int(input.LastKey)+1)))
		e.Repeat, e.Shift, e.Control = dice.IntN(9) == 0, dice.IntN(9) == 0, dice.IntN(15) == 0
	case roll < 78:
		e.Kind, e.Secondary = pick(dice, input.PointerMoved, input.PointerPressed, input.PointerReleased), dice.IntN(9) == 0
	case roll < 88:
		e.Kind, e.Button = input.PadPressed, input.Button(1+dice.IntN(int(input.PadNext)))
	case roll < 93:
		e.Kind, e.Char = input.CharTyped, pick(dice, 'a', ' ', 'é', 'Ж', '蛇', '\n', '"', '\u0301', 0x10ffff)
	case roll < 95:
		e.Kind, e.Size = input.Resized, display.Size{W: pick(dice, 0, 1, 320, 800, 800, dice.IntN(4000)), H: pick(dice, 0, 1, 240, 600, 600, dice.IntN(2200))}
	case roll < 99:
		e.Kind = pick(dice, input.FocusLost, input.FocusGained, input.PadLost, input.PadConnected, input.Scrolled)
	default:
		files, _ := filepath.Glob(filepath.Join(pick(dice, v.Dirs.Levels, v.Dirs.Replays), "*"))
		e.Kind, e.Path = input.FileDropped, pick(dice, append(files, v.Dirs.Settings())...)
	}
	v.App.Handle(e)
	if dice.IntN(4) > 0 {
		v.Step(pick(dice, 0, apptest.FrameTime, apptest.FrameTime, 90*time.Millisecond, pick(dice, time.Millisecond, 90*time.Millisecond, 400*time.Millisecond, 5*time.Second)))
	}
}

func requireFinite(v *apptest.Driver) {
	for _, q := range v.Frame.Batch.Quads {
		if sum := float64(q.Centre.X + q.Centre.Y + q.Half.X + q.Half.Y + q.Axis.X + q.Taper + q.Radius); math.IsNaN(sum) || math.IsInf(sum, 0) {
			v.Fatalf("%+v on %s", q, v.Screen())
		}
	}
}

func escapeToTitle(v *apptest.Driver) {
	v.Language = words.English{}
	v.App.Steer(input.ByKeys) // Or clicks would be the one switch.
	v.App.Scale(100)
	v.Resize(display.Size{W: 800, H: 600})
	for range 40 {
		switch {
		case v.Shows("Quit") && v.Shows("Campaign"):
			return
		case v.Shows("Main menu"):
			v.Click("Main menu")
		case v.Shows("The game goes on") || v.Shows("If you leave, "):
			v.Click("Leave")
		case v.Shows("Discard"):
			v.Click("Discard")
		default:
			v.Press(input.Escape).Step(90 * time.Millisecond) // a game that has just ended takes no key
		}
	}
	v.Fatalf("a dead end: %s", v.Screen())
}

// TestSoakShared has a host and a guest act at random, through rounds and results, which take real time.
func TestSoakShared(t *testing.T) {
	const eventsPerRun = 1500
	dice := rand.New(rand.NewPCG(5, 6))
	for run := range max(1, *soakEvents/10/eventsPerRun) {
		synctest.Test(t, func(t *testing.T) {
			host := machine(t, "Jo").Host(walledDuel(), 1)
			both := machines{host, machine(t, "Zoë").Join(host, launch.Launch{})}
			both.press(input.Enter)
			if both.until("You are snake"); run%2 == 0 {
				both.until("Next round")
			}
			for range eventsPerRun {
				v := pick(dice, both...)
				actAtRandom(v, dice)
				requireFinite(v)
				time.Sleep(apptest.FrameTime)
			}
			for _, v := range both {
				escapeToTitle(v)
			}
		})
	}
}
