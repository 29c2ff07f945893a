// Package app is the whole game without a window. Events and elapsed time go
// in; quads, sound cues and requests come out.
package app

import (
	"math"
	"slices"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/layout"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// Never is the Wake of a frame after which nothing will move by itself.
const Never time.Duration = math.MaxInt64

// World is what the game needs from outside.
type World struct {
	Store    *store.Store
	Now      func() time.Time
	NewSeed  func() sim.Seed
	KeyLabel func(input.Key) string // what is printed on a key; empty if unknown
	Reader   func(ui.Text)          // told of all text that is shown, if set
}

// Frame is the answer to the passing of time. It lasts until the next call.
type Frame struct {
	Batch      *quad.Batch
	Changed    bool // the picture differs from the last
	Title      Title
	Cues       []sound.Cue
	Volume     sound.Volume
	Fullscreen bool
	Quit       bool
	Wake       time.Duration // when to call again without an event; 0 for the next frame
}

// App directs a stack of screens, of which only the top one is seen.
type App struct {
	world  World
	store  *store.Store
	launch launch.Launch

	kept     settings.Settings // as they are saved
	settings settings.Settings // with this run's flags laid over them
	theme    theme.Theme

	screens  []screen
	chapters []campaign.Chapter // nil until first needed
	backdrop backdrop
	toasts   toasts
	stats    stats

	window     display.Size
	unfocused  bool
	now        time.Duration
	lastInput  time.Duration
	lastDevice input.Device
	moving     bool // the last frame asked for another at once
	quitting   bool
	recorded   bool // the file of --record has been written

	batch   quad.Batch
	shown   quad.Batch
	ui      ui.UI
	painter scene.Painter
	cues    []sound.Cue
}

// New opens the screen that a launch asks for.
func New(world World, flags launch.Launch) *App {
	a := &App{world: world, store: world.Store, launch: flags, kept: world.Store.Settings(), cues: make([]sound.Cue, 0, mostCues)}
	a.settings = flags.Over(a.kept)
	a.window = a.settings.Window
	a.theme = theme.Named(a.settings.Theme)
	a.ui = ui.UI{Batch: &a.batch, Theme: &a.theme, Reader: world.Reader}
	a.painter.Batch = &a.batch
	a.push(newTitle(a))
	a.openLaunch()
	return a
}

// Frame lets time pass and describes the picture.
func (a *App) Frame(elapsed time.Duration) Frame {
	a.now += elapsed
	if !a.moving {
		elapsed = 0 // time spent waiting for an event is not time played
	}
	a.moving = a.top().advance(elapsed)
	for text, ok := a.store.Notice(); ok; text, ok = a.store.Notice() {
		a.say(text)
	}
	wake := a.toasts.advance(a.now)
	if a.moving {
		wake = 0
	}
	a.describe()
	f := Frame{
		Batch: &a.batch, Changed: a.changed(), Title: a.top().title(), Cues: a.cues,
		Fullscreen: a.settings.Fullscreen, Quit: a.quitting, Wake: wake,
	}
	if !a.settings.Muted {
		f.Volume = sound.Volume(a.settings.Volume)
	}
	a.cues = a.cues[:0]
	return f
}

func (a *App) describe() {
	s := a.begin(ui.Input{})
	s.paint()
	s.widgets()
	a.ui.End()
	if text := a.toasts.current(); text != "" {
		a.ui.Toast(text)
	}
	if a.launch.Stats {
		a.stats.show(&a.ui)
	}
}

func (a *App) begin(in ui.Input) screen {
	s := a.top()
	a.batch.Reset(quad.V(float32(a.window.W), float32(a.window.H)), a.theme.Field)
	a.ui.Begin(a.window, a.settings.InterfaceScale, s.focused(), in)
	a.painter.Theme, a.painter.Calm, a.painter.Unit = a.theme, a.settings.ReducedMotion, layout.Unit(a.window)
	return s
}

// changed compares the picture with the last, so that a still one is drawn once.
func (a *App) changed() bool {
	if a.shown.Size == a.batch.Size && a.shown.Background == a.batch.Background && slices.Equal(a.shown.Quads, a.batch.Quads) {
		return false
	}
	a.shown.Size, a.shown.Background = a.batch.Size, a.batch.Background
	a.shown.Quads = append(a.shown.Quads[:0], a.batch.Quads...)
	return true
}

// Close keeps whatever is unfinished. The caller then closes the store.
func (a *App) Close() {
	for len(a.screens) > 0 {
		s := a.top()
		a.screens = a.screens[:len(a.screens)-1]
		s.leave()
	}
}

const mostCues = 16

func (a *App) play(effect sound.Effect) { a.cue(sound.Cue{Effect: effect}) }

func (a *App) cue(c sound.Cue) {
	if len(a.cues) < mostCues && !slices.Contains(a.cues, c) {
		a.cues = append(a.cues, c)
	}
}
