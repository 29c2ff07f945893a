package app

import "snake/cmd/snake/internal/app/screen"

// Open goes to a place that no menu leads to.
func (a *App) Open(place screen.Place) { a.follow(screen.Open(place)) }
