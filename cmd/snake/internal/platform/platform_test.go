package platform

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/display"
)

func TestWhatModifiersMeanOnEachSystem(t *testing.T) {
	for _, c := range []struct {
		system System
		held   Modifiers
		want   [3]bool // control, command, Num Lock
	}{
		{"linux", Modifiers{Control: true}, [3]bool{true, false, false}},
		{"linux", Modifiers{Super: true, NumLock: true}, [3]bool{false, false, true}},
		{Windows, Modifiers{Control: true, Alt: true}, [3]bool{}}, // AltGr+Q types an @, and must not quit
		{MacOS, Modifiers{Super: true}, [3]bool{false, true, true}},
	} {
		if control, command, numLock := c.system.Shortcut(c.held); [3]bool{control, command, numLock} != c.want {
			t.Errorf("%s, %+v: %v %v %v", c.system, c.held, control, command, numLock)
		}
	}
}

func TestSoundIsMixedFurtherAheadThanAnyDeviceTakesAtOnce(t *testing.T) {
	const largestDefault = 50 * time.Millisecond // oto's, on Windows
	for _, system := range []System{"linux", Windows, MacOS} {
		if device, ahead := system.SoundBuffers(); ahead <= cmp.Or(device, largestDefault) || (device == 0) == (system == "linux") {
			t.Errorf("%s: %v and %v", system, device, ahead)
		}
	}
}

func TestASleepCountsAsTimeButASmallOrBackwardStepOfTheClockDoesNot(t *testing.T) {
	const frame = 16 * time.Millisecond
	for wall, want := range map[time.Duration]time.Duration{time.Hour: time.Hour, 20 * frame: frame, -time.Hour: frame} {
		if got := Elapsed(frame, wall); got != want {
			t.Errorf("%v on the wall is %v", wall, got)
		}
	}
}

func TestARememberedWindowIsFittedToTheWorkArea(t *testing.T) {
	large, laptop := display.Size{W: 2400, H: 600}, display.Size{W: 1920, H: 1040}
	got := [...]display.Size{Fit(large, laptop, 1), Fit(large, laptop, Windows.Scale(2)), Fit(large, laptop, MacOS.Scale(2)), Fit(large, display.Size{}, 1)}
	if want := [...]display.Size{{W: 1920, H: 600}, {W: 960, H: 488}, {W: 1920, H: 600}, large}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestThePlainSizeIgnoresASizeThatCameJustBeforeMaximising(t *testing.T) {
	dragged, screen, now := display.Size{W: 900, H: 700}, display.Size{W: 1920, H: 1080}, time.Now()
	p := NewPlainSize(display.Size{W: 800, H: 600})
	p.Observe(dragged, true, now)
	p.Observe(screen, true, now.Add(time.Minute))
	p.Observe(screen, false, now.Add(time.Minute+time.Millisecond))
	p.Observe(screen, false, now.Add(time.Hour))
	if got := p.Settle(); got != dragged {
		t.Errorf("got %v", got)
	}
}

func TestFullscreenAsksOnceAndTellsOnlyOfTheSystemsChanges(t *testing.T) {
	var f Fullscreen
	for i, step := range []struct{ wanted, is, ask, tell bool }{
		{wanted: true, ask: true},
		{wanted: true}, // a Mac takes its time
		{wanted: true, is: true},
		{wanted: true, tell: true}, // the monitor is unplugged
		{},
		{is: true, tell: true}, // the green button
		{wanted: true, is: true},
		{is: true, ask: true},
		{},
	} {
		if ask, tell := f.Step(step.wanted, step.is); ask != step.ask || tell != step.tell {
			t.Errorf("step %d: ask %v, tell %v", i, ask, tell)
		}
	}
}

const guid = "03000000aa0000000100000010010000"

func TestMappingsComeFromEachSourceInOrder(t *testing.T) {
	dir, line := t.TempDir(), func(button string) string {
		return guid + ",My pad,a:" + button + ",dpup:h0.1,lefty:a1~,platform:Linux,"
	}
	for name, text := range map[string]string{
		"gamecontrollerdb.txt": "\ufeff# Linux\r\n\r\n " + line("b1") + "\r\nxinput,XInput,a:b0,\r\n" + guid + ",Odd,+leftx:h0.2,\r\n",
		"mine":                 "nonsense\n" + strings.TrimSuffix(line("b2"), ",") + "\nabc,short,a:b0,",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	env := map[string]string{"SDL_GAMECONTROLLERCONFIG_FILE": filepath.Join(dir, "mine"), "SDL_GAMECONTROLLERCONFIG": line("b3")}
	got, notices := PadMappings(func(name string) string { return env[name] }, dir, filepath.Join(dir, "none"))
	if want := strings.ReplaceAll(line("b1")+"\n"+line("b2")+"\n"+line("b3")+"\n", "My pad", "Gamepad"); got != want {
		t.Errorf("got\n%s", got)
	}
	env["SDL_GAMECONTROLLERCONFIG_FILE"] = dir
	_, more := PadMappings(func(name string) string { return env[name] })
	if said := fmt.Sprint(notices, more); !strings.Contains(said, "[2 lines of mine are not gamepad mappings.]") || !strings.Contains(said, "not a file") {
		t.Errorf("the notices are %s", said)
	}
}

func FuzzMappings(f *testing.F) {
	f.Add(guid + ",Pad,a:b0,dpup:h0.1,crc:1a2b,\n" + guid + ",x,dpup:h0")
	f.Fuzz(func(t *testing.T, text string) {
		kept, _ := safeMappings(text)
		for line := range strings.Lines(kept) {
			if len(line) > 1024 || !strings.HasPrefix(line[32:], ",Gamepad,") || strings.ContainsAny(line, "\r\x00") {
				t.Errorf("GLFW would be given %q", line)
			}
		}
	})
}
