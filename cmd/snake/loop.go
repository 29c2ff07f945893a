package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/platform"
	"snake/cmd/snake/internal/speaker"
	"snake/gfx"
)

const (
	// A key press brings the next frame forward, but never nearer the last than this.
	shortestFrame = 3 * time.Millisecond
	longestSleep  = time.Minute

	// Waits are this short for gamepads, whose buttons wake nothing, and between
	// frames: after 10 ms in C without a yield, Go's monitor thread starts to poll
	// every 20 µs, which would add a fifth to the cost of play.
	shortWait = 8 * time.Millisecond
)

// loop draws a frame, and sleeps until the next is due or something happens.
type loop struct {
	window   *window
	renderer *gfx.Renderer
	game     *app.App
	alarm    *alarm
	speaker  *speaker.Speaker
	gamepads *gamepads
	emit     func(input.Event)

	title      string
	period     time.Duration
	last, next time.Time // when the last frame began, and when the next may begin
	stirred    bool      // there has been an event since the last frame
	urgent     bool      // one of those events was a press
	damaged    bool      // the system has lost the picture
}

func newLoop(w *window, renderer *gfx.Renderer, game *app.App, alarm *alarm) *loop {
	l := &loop{
		window: w, renderer: renderer, game: game, alarm: alarm, speaker: speaker.New(), gamepads: newGamepads(),
		period: w.framePeriod(), last: time.Now(),
	}
	l.emit = l.handle
	w.listen(l.emit)
	var forgetPointer glfw.PosCallback
	forgetPointer = w.SetPosCallback(func(moved *glfw.Window, x, y int) {
		forgetPointer(moved, x, y)
		l.stirred, l.period = true, 0
	})
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { l.stirred, l.period = true, 0 })
	// While a window is being dragged, some systems call nothing but this.
	w.SetRefreshCallback(func(*glfw.Window) {
		l.stirred, l.damaged = true, true
		if time.Since(l.last) >= shortestFrame {
			l.frame()
		}
	})
	return l
}

func (l *loop) handle(e input.Event) {
	l.game.Handle(e)
	l.stirred = true
	l.urgent = l.urgent || !e.Repeat && (e.Kind == input.KeyPressed || e.Kind == input.PadPressed)
}

// run draws frames until the game quits. The first frame has been drawn already.
func (l *loop) run(frame app.Frame) {
	for !frame.Quit && !l.closing() {
		if frame.Volume > 0 || frame.MusicVolume > 0 {
			l.speaker.Open()
		}
		l.window.keepFullscreen(frame.Fullscreen, l.emit)
		l.window.setTyping(frame.Typing)
		l.sleep(frame.Wake)
		if l.period == 0 { // the window has moved, perhaps to another monitor
			l.period = l.window.framePeriod()
		}
		l.stirred, l.urgent = false, false
		frame = l.frame()
	}
}

func (l *loop) closing() bool { return l.window.ShouldClose() || l.alarm.quit.Err() != nil }

func (l *loop) frame() app.Frame {
	now := time.Now()
	frame := l.game.Frame(platform.Elapsed(now.Sub(l.last), now.Round(0).Sub(l.last.Round(0))))
	l.last = now
	// Frames keep to a beat, unless this one is early or far too late.
	if now.Before(l.next) || now.Sub(l.next) > l.period {
		l.next = now
	}
	l.next = l.next.Add(l.period)

	for _, cue := range frame.Cues {
		l.speaker.Play(cue, frame.Volume)
	}
	l.speaker.SetMusic(frame.Music, frame.MusicVolume)
	if (frame.Changed || l.damaged) && frame.Batch.Size.X > 0 && frame.Batch.Size.Y > 0 {
		calls := l.renderer.Draw(frame.Batch)
		l.window.SwapBuffers()
		l.game.NoteDraw(time.Since(now), calls)
		l.damaged = false
	}
	if frame.Title != l.title {
		l.title = strings.Clone(frame.Title)
		l.window.SetTitle(l.title)
	}
	return frame
}

// sleep handles events until it is time for a frame.
func (l *loop) sleep(wake time.Duration) {
	woken := l.last.Add(min(wake, longestSleep))
	for done := false; !done && !l.closing(); {
		l.stirred = l.alarm.rang.Swap(false) || l.stirred
		due := l.next
		if l.urgent {
			due = l.last.Add(shortestFrame)
		} else if !l.stirred && woken.After(due) {
			due = woken
		}
		done = l.await(time.Until(due))
		l.gamepads.poll(l.emit)
	}
}

// await waits for events, perhaps only for a part of the time. It reports
// whether the time is up.
func (l *loop) await(wait time.Duration) (done bool) {
	// Windows cuts a wait down to whole milliseconds, and would spin.
	if wait < time.Millisecond {
		time.Sleep(wait)
		glfw.PollEvents()
		return true
	}
	if l.gamepads.pads.Any() || wait <= l.period {
		wait = min(wait, shortWait)
		runtime.Gosched()
	}
	glfw.WaitEventsTimeout(wait.Seconds())
	return false
}

// alarm wakes the loop from other goroutines, and hears the signals that ask
// the game to stop. GLFW panics if it is woken before Init or after Terminate.
type alarm struct {
	lock  sync.Mutex
	armed bool
	rang  atomic.Bool
	quit  context.Context // done once a signal has come
	stop  func()          // stops listening for signals
}

func newAlarm() *alarm {
	a := new(alarm)
	a.quit, a.stop = signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(a.quit, a.ring)
	return a
}

func (a *alarm) ring() {
	a.rang.Store(true)
	a.lock.Lock()
	defer a.lock.Unlock()
	if a.armed {
		glfw.PostEmptyEvent()
	}
}

func (a *alarm) arm()    { a.setArmed(true) }
func (a *alarm) disarm() { a.setArmed(false) }

func (a *alarm) setArmed(armed bool) {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.armed = armed
}
