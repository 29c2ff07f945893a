package app

import (
	"slices"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/theme"
	"snake/sim"
)

// change alters a setting both for this run and for good. So what a flag set
// is never saved, and what a player then picks always is.
func (a *App) change(alter func(*settings.Settings)) {
	alter(&a.settings)
	alter(&a.kept)
	a.store.SaveSettings(a.kept)
	a.theme = theme.Named(a.settings.Theme)
}

func (a *App) toggle(field func(*settings.Settings) *bool) {
	on := !*field(&a.settings)
	a.change(func(s *settings.Settings) { *field(s) = on })
}

// RememberWindow keeps the size that a player has dragged the window to.
func (a *App) RememberWindow(size display.Size) {
	size.W = min(max(size.W, display.MinWidth), display.MaxSide)
	size.H = min(max(size.H, display.MinHeight), display.MaxSide)
	a.change(func(s *settings.Settings) { s.Window = size })
}

func modeIndex(mode sim.Mode) int { return max(0, slices.Index(sim.Modes(), mode)) }

// lastChoice is the mode that is chosen on the title menu, with its options.
func (a *App) lastChoice() choice.Choice {
	c := a.settings.Choices[modeIndex(a.settings.Mode)]
	c.Mode = a.settings.Mode
	return c
}

// cycle steps through a list of values, round its ends.
func cycle[T comparable](values []T, current T, step int) T {
	at := slices.Index(values, current)
	if at < 0 {
		at = min(0, -step)
	}
	return values[(at+step+len(values))%len(values)]
}

// climb steps through rising values from one that may lie between them.
func climb[T ~int](values []T, current T, step int) T {
	if at, found := slices.BinarySearch(values, current); !found {
		values = slices.Insert(slices.Clone(values), at, current)
	}
	return cycle(values, current, step)
}
