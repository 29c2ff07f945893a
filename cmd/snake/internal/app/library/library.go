// Package library holds the screens of past games: replays, records, and games to continue.
package library

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/storage/store"
)

// Needs is what the screens of the library use.
type Needs struct {
	Store       *store.Store
	Preferences *screen.Preferences
	Desktop     screen.Desktop
	Toasts      *screen.Toasts
}
