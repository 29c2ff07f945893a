package app_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// playing returns one frame of a game in which the snake climbs a staircase.
func playing(t testing.TB, flags launch.Launch) (frame func() app.Frame) {
	kept := store.Open(store.DirsUnder(t.TempDir()), grid.Read, nil)
	t.Cleanup(kept.Close)
	kept.Flush() // or what it reads in the background would be counted
	flags.Players = 1
	game := app.New(app.Outside{
		Kinds: app.Kinds(), Store: kept, Now: time.Now, NewSeed: func() sim.Seed { return 1 }, KeyLabel: func(input.Key) string { return "" },
		Catalogue: language.Catalogue, Fonts: apptest.SystemFonts,
	}, flags)
	game.Handle(input.Event{Kind: input.KeyPressed, Key: input.Enter})
	for game.Frame(0).Batch.Fonts.Looking() {
		time.Sleep(time.Millisecond)
	}
	count := 0
	return func() app.Frame {
		if count++; count%20 == 0 && flags.Choice.Length == 0 {
			game.Handle(input.Event{Kind: input.KeyPressed, Key: [...]input.Key{input.Right, input.Up}[count/20%2]})
		}
		return game.Frame(apptest.FrameTime)
	}
}

func TestAFrameOfPlayAllocatesNothing(t *testing.T) {
	choices := []choice.Choice{{Twists: sim.AllTwists(), Speed: 4}}
	for _, mode := range sim.Modes() {
		choices = append(choices, choice.Choice{Mode: mode, Speed: 4})
	}
	for _, c := range choices {
		requireNoAllocations(t, playing(t, direct(c)))
	}
}

// Rush has a clock, whose text is new in almost every frame.
func TestAFrameInJapaneseAllocatesNothing(t *testing.T) {
	flags := direct(choice.Choice{Mode: sim.Rush, Speed: 4})
	flags.Language = "ja"
	requireNoAllocations(t, playing(t, flags))
}

func requireNoAllocations(t *testing.T, frame func() app.Frame) {
	t.Helper()
	for range 110 { // which draws the glyphs, and grows the buffers
		frame()
	}
	defer func(usual int) { runtime.MemProfileRate = usual }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := allocationsByLine()
	var last app.Frame
	for range 60 { // which stops short of the save that comes every three seconds
		last = frame()
	}
	for line, count := range allocationsByLine() {
		if count > before[line] {
			t.Errorf("%s: %s allocated %d times in 60 frames", last.Title, line, count-before[line])
		}
	}
	if last.Wake != 0 {
		t.Errorf("%s: the game has stopped, and wakes in %v", last.Title, last.Wake)
	}
}

// allocationsByLine counts what each line of the game has allocated so far.
// testing.AllocsPerRun will not do, since it also counts what the runtime allocates for itself.
func allocationsByLine() map[string]int64 {
	runtime.GC() // which brings the profile up to date
	var records []runtime.MemProfileRecord
	size, fits := runtime.MemProfile(nil, true)
	for !fits {
		records = make([]runtime.MemProfileRecord, size+100)
		size, fits = runtime.MemProfile(records, true)
	}
	counts := map[string]int64{}
	for _, record := range records[:size] {
		if line, ours := allocatingLine(record.Stack()); ours {
			counts[line] += record.AllocObjects
		}
	}
	return counts
}

// allocatingLine finds the innermost line of the game in a stack. It passes over the cache of a type assertion
// or a type switch, which the runtime builds once, on a call that it picks at random from about a thousand.
func allocatingLine(stack []uintptr) (line string, ours bool) {
	calls := runtime.CallersFrames(stack)
	for {
		call, more := calls.Next()
		switch {
		case call.Function == "runtime.buildTypeAssertCache", call.Function == "runtime.buildInterfaceSwitchCache":
			return "", false
		case strings.HasPrefix(call.Function, "snake/") && !strings.HasSuffix(call.File, "_test.go"):
			return fmt.Sprint(call.File, ":", call.Line), true
		case !more:
			return "", false
		}
	}
}

func longSnake() launch.Launch {
	flags := direct(choice.Choice{Grid: sim.Size{W: 256, H: 256}, Length: 65_000, Twists: sim.PeacefulTwist})
	flags.Scale, flags.Window = 2, display.Size{W: 800, H: 600}
	return flags
}

// hugeSnake is followed by a view that shows little of it.
func hugeSnake() launch.Launch {
	return direct(choice.Choice{Grid: sim.Size{W: 1024, H: 1024}, Length: 1_000_000, Twists: sim.PeacefulTwist})
}

func TestAStraightRunIsOneQuad(t *testing.T) {
	const rows, floorAndRest = 254, 700
	if quads := len(playing(t, longSnake())().Batch.Quads); quads < rows || quads > 2*rows+floorAndRest {
		t.Errorf("65,000 segments in %d rows take %d quads", rows, quads)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, flags := range []launch.Launch{direct(choice.Choice{Twists: sim.PeacefulTwist}), longSnake(), hugeSnake()} {
		b.Run(fmt.Sprint("length=", flags.Choice.Rules().Length), func(b *testing.B) {
			frame := playing(b, flags)
			b.ReportAllocs()
			for b.Loop() {
				frame()
			}
			b.ReportMetric(float64(len(frame().Batch.Quads)), "quads")
		})
	}
}
