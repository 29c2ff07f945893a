// Package arena is the rules of a round field on which hundreds of snakes move at
// any angle. It uses integers and its own generator, so a Setup and the player's
// steering decide a game on every machine. The rivals' minds are part of the rules.
//
// A replay holds only the steering, so any change to the rules or to those minds needs a new Version.
//
// A body is the points that its head leaves, in a ring. Each point is also in a list for its square of the field,
// and pellets are kept by square, so a step costs the same for each snake however many there are. A snapshot does
// not keep the order of those lists, so no rule may depend on it.
package arena

import (
	"fmt"
	"slices"
	"time"

	"snake/sim"
)

// Version numbers the rules, with the rivals' minds. Any change to either needs a new one.
type Version int

// CurrentVersion is the newest that this release plays.
const CurrentVersion Version = 1

// Mode is the arena's name among the modes of the grid.
const Mode sim.Mode = "arena"

// Time in the arena.
const (
	StepsPerSecond = 60
	StepTime       = time.Second / StepsPerSecond

	timedSteps = 3 * 60 * StepsPerSecond
)

// The limits and defaults of a Setup.
const (
	DefaultBots = 300
	MaxBots     = 500
	DefaultMass = 20
	MaxMass     = 1_000_000
)

// Round is how a game is won.
type Round string

// The rounds.
const (
	Endless Round = "endless" // It lasts as long as the player does.
	Timed   Round = "timed"   // The greatest mass after three minutes wins, and the dead come back.
	Last    Round = "last"    // The rim closes in, and the last snake alive wins.
)

// Rounds lists them all.
func Rounds() []Round { return []Round{Endless, Timed, Last} }

// Setup is all that decides a game besides its steering.
type Setup struct {
	Version    Version        `json:"version"`
	Round      Round          `json:"round"`
	Difficulty sim.Difficulty `json:"difficulty"`
	Players    int            `json:"players"` // 0 or 1
	Bots       int            `json:"bots"`
	Mass       int            `json:"mass"` // of the player at the start
	Seed       sim.Seed       `json:"seed"`
}

// Usual is the game that the menu offers.
func Usual(round Round, difficulty sim.Difficulty) Setup {
	return Setup{Version: CurrentVersion, Round: round, Difficulty: difficulty, Players: 1, Bots: DefaultBots, Mass: DefaultMass}
}

// Snakes counts the seats.
func (s Setup) Snakes() int { return s.Players + s.Bots }

// SetupError names the part of a Setup that cannot be played, as its flag does.
type SetupError struct{ Name, Want string }

func (e *SetupError) Error() string { return e.Name + " must be " + e.Want }

// Validate returns a *SetupError, or nil.
func (s Setup) Validate() error {
	leastBots := 1 - s.Players
	if s.Round == Last {
		leastBots++
	}
	_, known := mixOf(s.Difficulty)
	switch {
	case s.Version < 1 || s.Version > CurrentVersion:
		return &SetupError{"version", fmt.Sprint("from 1 to ", CurrentVersion)}
	case !slices.Contains(Rounds(), s.Round):
		return &SetupError{"round", "endless, timed or last"}
	case !known:
		return &SetupError{"difficulty", "easy, medium, hard or expert"}
	case s.Players < 0 || s.Players > 1:
		return &SetupError{"players", "0 or 1 in the arena"}
	case s.Bots < leastBots || s.Bots > MaxBots:
		return &SetupError{"bots", fmt.Sprintf("from %d to %d in this arena", leastBots, MaxBots)}
	case s.Mass < 1 || s.Mass > MaxMass:
		return &SetupError{"length", fmt.Sprintf("a mass from 1 to %d in the arena", MaxMass)}
	}
	return nil
}

// radius gives each snake about the same room, however many there are.
func (s Setup) radius() int {
	const leastSnakes = 16
	mix, _ := mixOf(s.Difficulty)
	return root(mix.room * Pace * mix.room * Pace * max(s.Snakes(), leastSnakes))
}
