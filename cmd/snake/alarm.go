package main

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/go-gl/glfw/v3.3/glfw"
)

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
