// Package apptest plays the game as a person would, without a window: it presses
// keys, lets time pass and reads the screen. Only tests use it.
package apptest

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/dev/wires"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// FrameTime is how far apart Wait puts the frames.
const FrameTime = time.Second / 60

// Driver is one person at one machine, over any number of runs of the game.
type Driver struct {
	Desktop Desktop
	Network *wires.Network // give two drivers the same to let them meet
	testing.TB
	Dirs     store.Dirs
	Store    *store.Store
	App      *app.App
	Read     recording.Reader // with Kinds, the games of the next run
	Kinds    kind.Kinds
	Now      time.Time
	Language words.Catalogue    // over whichever the game has chosen, if set; it may change at any time
	Hand     func(words string) // does the work of Click, if set
	Locales  []string
	Fonts    *quad.SystemFonts    // nil for a machine that has none
	Labels   map[input.Key]string // of a keyboard that is not US

	Frame app.Frame   // the last
	Texts []ui.Text   // in it
	Heard []sound.Cue // since the start

	seeds sim.Seed
}

// New prepares a machine on which the game has never run.
func New(t testing.TB) *Driver {
	v := &Driver{TB: t, Network: new(wires.Network), Dirs: store.DirsUnder(t.TempDir()), Now: time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC)}
	v.Read, v.Kinds = launch.Read, app.Kinds()
	v.Store = store.Open(v.Dirs, v.Read, nil)
	t.Cleanup(func() { v.Store.Close() })
	return v
}

// Run starts the game, after quitting it if it is running.
func (v *Driver) Run(flags launch.Launch) *Driver {
	v.Quit()
	flags.Players = max(flags.Players, 1)
	v.App = app.New(app.Outside{
		Kinds: v.Kinds, Store: v.Store, Now: func() time.Time { return v.Now },
		Locales: v.Locales, Catalogue: func(code language.Code) words.Catalogue { return overridden{v, language.Catalogue(code)} },
		Fonts:   func(language.Code) *quad.SystemFonts { return v.Fonts },
		Desktop: &v.Desktop, Network: v.Network, Wake: func() {},
		NewSeed:  func() sim.Seed { v.seeds++; return v.seeds },
		KeyLabel: func(k input.Key) string { return v.Labels[k] },
		Reads:    true,
	}, flags)
	return v.Step(0)
}

// Quit closes the window, and leaves only what is on the disk.
func (v *Driver) Quit() {
	if v.App != nil {
		v.App.Close()
	}
	v.Crash()
}

// Crash ends the game without a chance to save.
func (v *Driver) Crash() {
	v.Store.Close()
	v.App, v.Store = nil, store.Open(v.Dirs, v.Read, nil)
	v.Store.Flush()
}

// Step is one frame, some time after the last.
func (v *Driver) Step(elapsed time.Duration) *Driver {
	v.Now = v.Now.Add(elapsed)
	v.Frame = v.App.Frame(elapsed)
	v.Texts = append(v.Texts[:0], v.Frame.Texts...)
	v.Heard = append(v.Heard, v.Frame.Cues...)
	return v
}

// Wait lets time pass, frame by frame.
func (v *Driver) Wait(span time.Duration) *Driver {
	for ; span > 0; span -= FrameTime {
		v.Step(min(span, FrameTime))
	}
	return v
}

// Until waits for some words, for at most two minutes of play.
func (v *Driver) Until(words string) *Driver {
	v.Helper()
	for waited := time.Duration(0); waited < 2*time.Minute && !v.Shows(words); waited += FrameTime {
		v.Step(FrameTime)
	}
	return v.Sees(words)
}

// Results waits for the game to end, and for all that its result has to show.
func (v *Driver) Results() *Driver {
	v.Helper()
	return v.Until("| Watch").Wait(3 * time.Second)
}

// Await waits for some words that work in the background will bring.
func (v *Driver) Await(words string) *Driver {
	v.Helper()
	for deadline := time.Now().Add(time.Minute / 6); !v.Step(0).Shows(words) && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	return v.Sees(words)
}

// Settle lets the disk catch up with what the screen has asked of it.
func (v *Driver) Settle() *Driver {
	v.Store.Flush()
	return v.Step(0)
}

// Send delivers events in one poll, and then draws a frame.
func (v *Driver) Send(events ...input.Event) *Driver {
	for _, e := range events {
		v.App.Handle(e)
	}
	return v.Step(0)
}

// Press presses keys, all within one poll.
func (v *Driver) Press(keys ...input.Key) *Driver {
	for _, k := range keys {
		v.App.Handle(input.Event{Kind: input.KeyPressed, Key: k})
		if k == input.Enter || k == input.Space { // Held, they would turn the one switch on.
			v.App.Handle(input.Event{Kind: input.KeyReleased, Key: k})
		}
	}
	return v.Step(0)
}

// Type types text, with the key presses that come with it on a US keyboard.
func (v *Driver) Type(text string) *Driver {
	for _, char := range text {
		if key, err := input.ParseKey(string(char)); err == nil {
			v.App.Handle(input.Event{Kind: input.KeyPressed, Key: key})
		} else if char == ' ' {
			v.App.Handle(input.Event{Kind: input.KeyPressed, Key: input.Space})
		}
		v.Send(input.Event{Kind: input.CharTyped, Char: char})
	}
	return v
}

// Pad presses buttons of a gamepad.
func (v *Driver) Pad(pad input.Pad, buttons ...input.Button) *Driver {
	for _, b := range buttons {
		v.Send(input.Event{Kind: input.PadPressed, Pad: pad, Button: b}, input.Event{Kind: input.PadReleased, Pad: pad, Button: b})
	}
	return v
}

// Resize resizes the window.
func (v *Driver) Resize(size display.Size) *Driver {
	return v.Send(input.Event{Kind: input.Resized, Size: size})
}

// Click clicks on the first line that says exactly these words.
func (v *Driver) Click(words string) *Driver {
	v.Helper()
	if v.Hand != nil {
		v.Hand(words)
		return v
	}
	return v.Drag(v.ScrollTo(words))
}

// Hover moves the mouse there.
func (v *Driver) Hover(words string) *Driver {
	v.Helper()
	return v.Send(input.Event{Kind: input.PointerMoved, At: v.ScrollTo(words)})
}

// ScrollTo turns the wheel until a line is in the window, and returns its middle.
func (v *Driver) ScrollTo(words string) quad.Vec {
	v.Helper()
	const mostNotches = 100
	for range mostNotches {
		y := v.Find(words).Y
		if y >= 0 && y < v.Frame.Batch.Size.Y {
			break
		}
		v.Send(input.Event{Kind: input.Scrolled, At: quad.V(0, float32(cmp.Compare(0, y)))})
	}
	return v.Find(words)
}

// Find is the middle of the first line that says exactly these words.
func (v *Driver) Find(words string) quad.Vec {
	v.Helper()
	at := slices.IndexFunc(v.Texts, func(t ui.Text) bool { return t.Words == words })
	if at < 0 {
		v.Fatalf("there is no %q to click in %q", words, v.Screen())
	}
	return v.Texts[at].Box.Centre()
}

// Drag presses the mouse's button at one pixel, and lets go at the last.
func (v *Driver) Drag(path ...quad.Vec) *Driver {
	v.Send(input.Event{Kind: input.PointerMoved, At: path[0]}, input.Event{Kind: input.PointerPressed, At: path[0]})
	for _, at := range path[1:] {
		v.Send(input.Event{Kind: input.PointerMoved, At: at})
	}
	return v.Send(input.Event{Kind: input.PointerReleased, At: path[len(path)-1]})
}

// Screen is the window's title and all its text.
func (v *Driver) Screen() string {
	lines := []string{v.Frame.Title}
	for _, t := range v.Texts {
		lines = append(lines, strings.ReplaceAll(t.Words, "\u00a0", " "))
	}
	return strings.Join(lines, " | ")
}

// Shows reports whether some words are on the screen.
func (v *Driver) Shows(words string) bool { return strings.Contains(v.Screen(), words) }

// Sees fails the test unless all the words are on the screen.
func (v *Driver) Sees(words ...string) *Driver {
	v.Helper()
	for _, w := range words {
		if !v.Shows(w) {
			v.Fatalf("the screen lacks %q: %s", w, v.Screen())
		}
	}
	return v
}

// Lacks fails the test if the words are on the screen.
func (v *Driver) Lacks(words string) *Driver {
	v.Helper()
	if v.Shows(words) {
		v.Fatalf("the screen has %q: %s", words, v.Screen())
	}
	return v
}

// Desktop is a clipboard and a file manager that only remember.
type Desktop struct {
	Clipboard string
	Shown     []string // folders
	Chosen    string   // in the file dialog
}

func (d *Desktop) Copy(text string) { d.Clipboard = text }
func (d *Desktop) Paste() string    { return d.Clipboard }

func (d *Desktop) ChooseFile(context.Context, string) (string, error) { return d.Chosen, nil }

func (d *Desktop) ShowFolder(dir string) error {
	d.Shown = append(d.Shown, dir)
	return nil
}

// SystemFonts are the machine's own, for drivers to share.
func SystemFonts(code language.Code) *quad.SystemFonts {
	return quad.NewSystemFonts(string(code), "", func() {})
}

// AwaitFonts waits for those that the screen needs.
func (v *Driver) AwaitFonts() *Driver {
	for v.Step(0); v.Fonts.Looking(); v.Step(0) {
		time.Sleep(time.Millisecond)
	}
	return v
}

// overridden is the game's catalogue, unless the driver has one.
type overridden struct {
	v      *Driver
	chosen words.Catalogue
}

func (o overridden) now() words.Catalogue {
	if o.v.Language != nil {
		return o.v.Language
	}
	return o.chosen
}

func (o overridden) Translate(p words.Phrase) string   { return o.now().Translate(p) }
func (o overridden) TranslateLevel(text string) string { return o.now().TranslateLevel(text) }

func (o overridden) TranslateCount(one, many words.Phrase, n int) string {
	return o.now().TranslateCount(one, many, n)
}
