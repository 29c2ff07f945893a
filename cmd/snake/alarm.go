package main

import (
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
	lock    sync.Mutex
	armed   bool
	rang    atomic.Bool
	quit    atomic.Bool
	signals chan os.Signal
}

func newAlarm() *alarm {
	a := &alarm{signals: make(chan os.Signal, 1)}
	signal.Notify(a.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		for range a.signals {
			a.quit.Store(true)
			a.ring()
		}
	}()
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

func (a *alarm) stop() {
	signal.Stop(a.signals)
	close(a.signals)
}
