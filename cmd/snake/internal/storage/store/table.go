package store

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/utc"
	"snake/sim"
)

// Table names a top ten. Games share one if they are the same challenge.
type Table struct {
	challenge recording.Challenge
	campaign  LevelID
	daily     utc.Day
	seed      sim.Seed // of a daily challenge
	assisted  bool
}

// TableOf finds the table for a valid setup. Keep the result rather than ask on each frame.
func TableOf(setup recording.Setup, o Purpose) Table {
	t := Table{challenge: setup.Challenge(), campaign: o.Campaign, daily: o.Daily, assisted: o.Assisted}
	if o.Daily != "" {
		t.seed = setup.Terms().Seed
	}
	return t
}

// Map is the same for tables whose levels have the same map, and for no others.
func (t Table) Map() [sha256.Size]byte { return t.challenge.Map }

// TableID names a table in a file.
type TableID string

// ID is the same in every release.
func (t Table) ID() TableID {
	name := fmt.Appendf(nil, "%s%x %q %q %d", t.challenge.Rules, t.Map(), t.campaign, t.daily, t.seed)
	if t.assisted {
		name = append(name, " assisted"...)
	}
	sum := sha256.Sum256(name)
	return TableID(hex.EncodeToString(sum[:8]))
}

// TableInfo describes a table by the newest game in it.
type TableInfo struct {
	Table   Table
	Setup   recording.Setup
	Purpose Purpose
	Played  time.Time
}

func infoOf(r Record) TableInfo {
	setup := r.Replay.Setup()
	return TableInfo{TableOf(setup, r.Purpose), setup, Purpose{Campaign: r.Purpose.Campaign, Daily: r.Purpose.Daily, Assisted: r.Purpose.Assisted}, r.Date}
}

// LevelID names a level of the campaign.
type LevelID string

// Purpose is what a game was played for. The zero value is a game for its own sake.
type Purpose struct {
	Campaign LevelID            `json:"campaign,omitzero"`
	Daily    utc.Day            `json:"daily,omitzero"`
	Late     bool               `json:"late,omitzero"`     // begun on another day than Daily
	FirstTo  int                `json:"first_to,omitzero"` // rounds that win a match of versus
	Wins     [sim.MaxSnakes]int `json:"wins,omitzero"`     // before this round, by seat

	// Assisted games have top tens of their own. A file that says so has a version which keeps it from the releases that would mix them.
	Assisted bool `json:"assisted,omitzero"`
}

// check refuses what the game never writes, so that no screen has to.
func (o Purpose) check() error {
	const longestID = 64
	least, most := min(o.FirstTo, slices.Min(o.Wins[:])), max(o.FirstTo, slices.Max(o.Wins[:]))
	if least < 0 || most > settings.MaxFirstTo || len(o.Campaign) > longestID || o.Daily != "" && o.Daily.Before() == "" {
		return errDamaged
	}
	return nil
}
