// Package app is the shell of the game without its window: a stack of screens,
// the toasts over them, and the frame. Events and elapsed time go in; quads,
// sound cues and requests come out.
package app

import (
	"math"
	"slices"
	"time"

	"snake/cmd/snake/internal/app/arenaplay"
	"snake/cmd/snake/internal/app/battleplay"
	"snake/cmd/snake/internal/app/gravityplay"
	"snake/cmd/snake/internal/app/gridplay"
	"snake/cmd/snake/internal/app/kit/access"
	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/menus"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/arenagame"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/layout"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Never is the Wake of a frame after which nothing will move by itself.
const Never time.Duration = math.MaxInt64

// usualQuads is room for any ordinary frame, so that none allocates.
const usualQuads = 2048

// Outside is what the game needs from the computer.
type Outside struct {
	Store     *store.Store
	Kinds     kind.Kinds // of all that the store can decode
	Now       func() time.Time
	NewSeed   func() sim.Seed
	KeyLabel  func(input.Key) string // what is printed on a key; empty if unknown
	Desktop   feedback.Desktop
	Network   lan.Network
	Wake      func()   // brings a frame, from any goroutine
	Locales   []string // the system's, best first
	Catalogue func(language.Code) words.Catalogue
	Fonts     func(language.Code) *quad.SystemFonts
	Reads     bool // frames are to list their text
}

// Frame is the answer to the passing of time. It lasts until the next call.
type Frame struct {
	Batch       *quad.Batch
	Changed     bool // the picture differs from the last
	Title       string
	Texts       []ui.Text // if the outside reads them
	Cues        []sound.Cue
	Volume      sound.Volume
	Music       *sound.Song // nil while the game rests
	MusicVolume sound.Volume
	Fullscreen  bool
	Typing      bool // a text field has the keys
	Quit        bool
	Wake        time.Duration // when to call again without an event; 0 for the next frame
}

// App directs a stack of screens, of which only the top one is seen.
type App struct {
	screens []screen.Screen

	// What screens are given, each its few.
	store      *store.Store
	kinds      kind.Kinds
	games      *attempt.Games
	prefs      *player.Preferences
	desktop    feedback.Desktop
	network    lan.Network
	wake       func()
	rivals     rival.List // of the command line
	controls   player.Controls
	sounds     feedback.Sounds
	toasts     feedback.Toasts
	translator translator
	canvas     screen.Canvas

	now       time.Duration
	held      heldKey
	assistant assistant
	pointing  bool // the mouse was used more recently than the keys
	touched   bool // there was an event since the last frame
	moving    bool // the last frame asked for another at once
	quitting  bool
	stats     *stats // nil without --stats

	batch quad.Batch
	shown quad.Batch
}

// New opens the screen that the flags ask for.
func New(outside Outside, flags launch.Launch) *App {
	kept := outside.Store
	a := &App{
		store: kept, kinds: outside.Kinds, desktop: outside.Desktop, network: outside.Network, wake: outside.Wake, rivals: flags.Rivals,
		prefs: player.NewPreferences(kept.Settings(), &flags, kept.SaveSettings),
	}
	a.games = &attempt.Games{
		Store: kept, Now: outside.Now, NewSeed: outside.NewSeed, Notify: a.toasts.Show,
		Seed: flags.Seed, HasSeed: flags.HasSeed, Record: flags.Record, Log: flags.Log,
	}
	a.controls = player.Controls{Preferences: a.prefs, Printed: outside.KeyLabel}
	a.canvas = screen.Canvas{
		UI:      ui.UI{Batch: &a.batch, Clipboard: outside.Desktop, Read: outside.Reads},
		Painter: scene.Painter{Batch: &a.batch},
		Size:    a.prefs.Window, AskedScale: flags.Scale, AskedSize: flags.Window,
	}
	a.translator = translator{system: language.Best(outside.Locales), catalogue: outside.Catalogue, fonts: outside.Fonts}
	a.batch.Quads = make([]quad.Quad, 0, usualQuads)
	if flags.Stats {
		a.stats = new(stats)
	}
	a.screens = append(a.screens, menus.NewTitle(a.prefs, &a.controls, &a.canvas.Backdrop, a.games))
	first := a.firstPlace(&flags)
	if drafts := kept.ReadDrafts(); len(drafts) > 0 {
		first = screen.Child{Screen: menus.NewRecovery(drafts, kept.DropDraft, first)}
	}
	a.follow(screen.Open(first))
	return a
}

// Frame lets time pass and describes the picture.
func (a *App) Frame(elapsed time.Duration) Frame {
	a.now += elapsed
	if !a.touched { // or the time would be that of the wait for the event
		a.controls.Idle += elapsed
	}
	a.touched = false
	if !a.moving {
		elapsed = 0 // time spent waiting for an event is not time played
	}
	held := a.pollSwitch()
	var next screen.Next
	next, a.moving = a.top().Advance(elapsed)
	a.follow(next)
	a.held.mute = false // an input method types with no key
	for notice, ok := a.store.Notice(); ok; notice, ok = a.store.Notice() {
		if notice.Answers {
			a.toasts.Answer(notice.Message)
		} else {
			a.toasts.Show(notice.Message)
		}
	}
	a.sounds.Music = nil
	wake := min(held, a.describe())
	if a.moving {
		wake = 0
	}
	f := Frame{
		Batch: &a.batch, Texts: a.canvas.Texts, Changed: a.changed(), Title: a.top().Title(&a.canvas.Writer).String(), Cues: a.sounds.Take(),
		Fullscreen: a.prefs.Fullscreen, Typing: a.top().Focus().Editing(), Quit: a.quitting, Wake: wake,
	}
	if !a.prefs.Muted {
		f.Volume, f.Music, f.MusicVolume = sound.Volume(a.prefs.Volume), a.sounds.Music, sound.Volume(a.prefs.Music)
	}
	return f
}

// describe returns how long it is until a toast or the scan changes the picture.
func (a *App) describe() (wake time.Duration) {
	// A pass can show that the scan or the view must move, and is then made again.
	const mostPasses = 4
	for range mostPasses {
		wake = a.describeOnce()
		rescanned := a.scan()
		if !rescanned && a.top().Focus().Settled() {
			break
		}
	}
	return min(wake, a.canvas.Wake())
}

func (a *App) describeOnce() (wake time.Duration) {
	u := a.begin(ui.Input{})
	text, left := a.toasts.Current(&u.Writer, a.now)
	u.Noticing = left > 0
	a.top().Paint(u)
	a.top().Widgets(u) // with no input, they lead nowhere
	u.End()
	if a.keyboardShown() {
		a.assistant.area = u.Pixels(a.assistant.keyboard.Area(&u.UI, u.Focused()))
		a.keyboardWidgets(u, ui.Input{})
		u.End()
	}
	wake = Never
	if u.Noticing {
		u.Toast(text)
		wake = left
	}
	if a.stats != nil {
		a.stats.show(&u.UI)
	}
	return wake
}

func (a *App) begin(in ui.Input) *screen.Canvas {
	u := &a.canvas
	a.translator.follow(a.prefs.Language, u)
	u.ThemeName, u.Painter.Outfit, u.Painter.Lineup = a.prefs.Theme, a.prefs.Outfit, scene.Lineup{}
	u.Wear(u.Look(a.prefs.WorldOf(nil, a.prefs.Mode), sim.Classic)) // unless the screen has a world of its own
	a.batch.Reset(quad.V(float32(u.Size.W), float32(u.Size.H)), u.Theme.Field)
	u.Begin(u.Size, a.prefs.InterfaceScale, a.top().Focus(), in)
	a.point(u, false)
	a.translator.check(u, &a.toasts)
	u.Painter.Calm, u.Painter.Unit = a.prefs.ReducedMotion, layout.Unit(u.Size)
	return u
}

// changed compares the picture with the last, so that a still one is drawn once.
func (a *App) changed() bool {
	was, now := &a.shown, &a.batch
	if was.Size == now.Size && was.Backdrop == now.Backdrop && was.Pane == now.Pane && slices.Equal(was.Quads, now.Quads) {
		return false
	}
	was.Size, was.Backdrop, was.Pane = now.Size, now.Backdrop, now.Pane
	was.Quads = append(slices.Grow(was.Quads[:0], cap(now.Quads)), now.Quads...)
	return true
}

// RememberWindow keeps the size that a player has dragged the window to.
func (a *App) RememberWindow(size display.Size) {
	a.prefs.Change(func(s *settings.Settings) { s.Window = size.Clamped() })
}

// Notify shows a notice.
func (a *App) Notify(m words.Message) { a.toasts.Show(m) }

// Kinds are the games that the program plays.
func Kinds() kind.Kinds {
	return kind.Kinds{grid.Kind: gridplay.Kind{}, arenagame.Kind: arenaplay.Kind{}, gravitygame.Kind: gravityplay.Kind{}, battlegame.Kind: battleplay.Kind{}}
}

func (a *App) top() screen.Screen { return a.screens[len(a.screens)-1] }

// follow goes where a screen has said. The title menu, at the bottom, stays.
func (a *App) follow(next screen.Next) {
	if next.Close != screen.CloseNothing || next.Open != nil {
		a.held.disown()
		a.assistant.scanner = access.Scanner{}
		if a.oneSwitch() {
			a.assistant.button.Cancel() // It was pressed for the screen before.
		}
		a.toasts.Dismiss()
	}
	switch next.Close {
	case screen.CloseScreen:
		if len(a.screens) > 1 {
			a.pop()
		}
	case screen.CloseToTitle:
		for len(a.screens) > 1 && !a.top().HoldsWork() {
			a.pop()
		}
	case screen.CloseProgram:
		a.quitting = true
	}
	if next.Open != nil {
		opened := a.open(next.Open)
		a.top().Suspend()
		a.screens = append(a.screens, opened)
	}
}

func (a *App) pop() {
	closed := a.top()
	a.screens = a.screens[:len(a.screens)-1]
	closed.Leave()
}

// Close keeps whatever is unfinished. The caller then closes the store.
func (a *App) Close() {
	for len(a.screens) > 0 {
		a.pop()
	}
	a.games.Wait()
}
