// Package player is the state of those who play: their preferences, controls, names and shared game.
package player

import (
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/settings"
	"snake/sim"
)

// Preferences are the settings of this run: those that are saved, with the
// flags laid over them. Read the fields, and alter them through Change.
type Preferences struct {
	settings.Settings
	Board *level.File // picked for this run; nil for an open one

	saved settings.Settings
	save  func(settings.Settings)
}

// NewPreferences lays the flags over the saved settings.
func NewPreferences(saved settings.Settings, flags *launch.Launch, save func(settings.Settings)) *Preferences {
	return &Preferences{Settings: flags.Over(saved), Board: flags.Level, saved: saved, save: save}
}

// Change alters a setting both for this run and for good. So what a flag set
// is never saved, and what a player then picks always is.
func (p *Preferences) Change(alter func(*settings.Settings)) {
	alter(&p.Settings)
	alter(&p.saved)
	p.save(p.saved)
}

// WorldOf is the world of a game in a mode, on a board that is nil if it is open.
func (p *Preferences) WorldOf(board *sim.Level, mode sim.Mode) display.World {
	return launch.WorldOf(board, mode, *p.WorldFor(mode))
}

// Toggle is Change for a switch.
func (p *Preferences) Toggle(field func(*settings.Settings) *bool) {
	on := !*field(&p.Settings)
	p.Change(func(s *settings.Settings) { *field(s) = on })
}

// WantsName reports whether a game has set a record for a player who has no name, and has never been asked for one.
func (p *Preferences) WantsName(a *attempt.Attempt) bool {
	return p.Name == "" && !p.NameAsked && a.Result.Rank > 0 && !a.Terms.Puzzle
}

// Chosen plans a game of the mode that was picked last, with its options.
func (p *Preferences) Chosen(games *attempt.Games) attempt.Plan {
	if p.Mode == sim.Rush {
		return games.Free(*p.ChoiceFor(p.Mode), nil)
	}
	return games.Free(*p.ChoiceFor(p.Mode), p.Board)
}
