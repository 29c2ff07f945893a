// Package daily derives a challenge from the date, so that everyone plays the
// same game without a network.
//
// Scores of one day are compared between people and releases: nothing here may
// change what a date gives.
package daily

import (
	"crypto/sha256"
	"encoding/binary"
	"time"

	"snake/cmd/snake/internal/display"
	"snake/sim"
)

// Challenge is one day's game.
type Challenge struct {
	Date  string // in UTC, as YYYY-MM-DD
	Setup sim.Setup
	Title string // such as "Misty Orchard"; also the name of the level
}

// For returns the challenge of the UTC day in which t falls.
func For(t time.Time) Challenge {
	date := t.UTC().Format(time.DateOnly)
	d := dice(sha256.Sum256([]byte("snake daily " + date)))
	seed := sim.Seed(binary.BigEndian.Uint32(d[:]))

	rules := sim.Classic.Rules(sim.Medium)
	rules.Version = 1
	rules.Grid = pick(&d, sim.Size{W: 24, H: 16}, sim.Size{W: 27, H: 19}, sim.Size{W: 30, H: 20})
	rules.Speed = pick[sim.Speed](&d, 8, 9, 10)
	rules.Edges = pick(&d, sim.Wrap, sim.Walls)
	rules.Food = pick(&d, 1, 1, 2, 3)
	mood := pick(&d, moods()...)
	rules.Twists = mood.twist | pick(&d, 0, 0, sim.BonusTwist, pick(&d, moods()...).twist)
	if rules.Twists.Has(sim.FogTwist) {
		rules.Food = 3 // one alone is too long to find
	}

	style := pick(&d, styles()...)
	level := style.build(&d, rules.Grid)
	level.Name = mood.word + " " + style.name
	return Challenge{date, sim.Setup{Rules: rules, Level: level, Seed: seed}, level.Name}
}

// mood is the twist that gives a day its title.
type mood struct {
	twist sim.Twists
	word  string
}

// moods lacks the peaceful twist, with which a game need never end.
func moods() []mood {
	return []mood{
		{sim.BonusTwist, "Lucky"},
		{sim.WallsTwist, "Stony"},
		{sim.PortalTwist, "Warped"},
		{sim.TwinTwist, "Backward"},
		{sim.PoisonTwist, "Bitter"},
		{sim.WingedTwist, "Restless"},
		{sim.FogTwist, "Misty"},
	}
}

// dice is a chain of hashes, which no release of Go can change.
type dice [sha256.Size]byte

// between returns a number from least to most.
func (d *dice) between(least, most int) int {
	*d = sha256.Sum256(d[:])
	return least + int(binary.BigEndian.Uint32(d[:])%uint32(most-least+1))
}

func pick[Option any](d *dice, options ...Option) Option {
	return options[d.between(0, len(options)-1)]
}

// WorldOf is the world of the challenge with a title, or none if no challenge has it.
func WorldOf(title string) display.World {
	for _, mood := range moods() {
		for _, style := range styles() {
			if title == mood.word+" "+style.name {
				return style.world
			}
		}
	}
	return ""
}

// Titles lists all that a challenge can have.
func Titles() (titles []string) {
	for _, mood := range moods() {
		for _, style := range styles() {
			titles = append(titles, mood.word+" "+style.name)
		}
	}
	return titles
}
