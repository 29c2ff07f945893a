package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"snake/cmd/snake/internal/utc"
	"snake/sim"
)

// Table names a top ten. Games share one if they are the same challenge.
type Table struct {
	rules    sim.Rules
	level    [sha256.Size]byte
	campaign LevelID
	daily    utc.Day
	seed     sim.Seed // of a daily challenge
}

// TableOf finds the table for a valid setup. It looks at every cell of a level,
// so keep the result rather than ask on each frame.
func TableOf(setup sim.Setup, o Purpose) Table {
	t := Table{rules: setup.Rules.Stamped(), campaign: o.Campaign, daily: o.Daily}
	if t.rules.Bots == 0 && t.rules.Mode != sim.Rush {
		t.rules.Difficulty = ""
	}
	if setup.Level != nil {
		t.level = digest(setup.Level)
		t.rules.Start, t.rules.Obstacles = sim.Spot{}, 0
	}
	if o.Daily != "" {
		t.seed = setup.Seed
	}
	return t
}

// Map is the same for tables whose levels have the same map, and for no others.
func (t Table) Map() [sha256.Size]byte { return t.level }

// TableID names a table in a file.
type TableID string

// ID is the same in every release, since a rule that is added is left out while it is zero.
func (t Table) ID() TableID {
	rules, _ := json.Marshal(t.rules) // as a replay has them
	sum := sha256.Sum256(fmt.Appendf(rules, "%x %q %q %d", t.level, t.campaign, t.daily, t.seed))
	return TableID(hex.EncodeToString(sum[:8]))
}

// digest stands for a map, whatever its name and the order of its lists.
func digest(l *sim.Level) [sha256.Size]byte {
	const wall, food = 1, 2
	cells := make([]byte, l.Size.Area())
	for _, c := range l.Walls {
		cells[l.Size.Index(c)] = wall
	}
	for _, c := range l.Food {
		cells[l.Size.Index(c)] = food
	}
	pairs := make([][]int, len(l.Portals))
	for i, p := range l.Portals {
		a, b := l.Size.Index(p.A), l.Size.Index(p.B)
		pairs[i] = []int{min(a, b), max(a, b)}
	}
	slices.SortFunc(pairs, slices.Compare)
	if cells = fmt.Append(cells, pairs, l.Starts); l.Furnished() {
		cells = fmt.Append(cells, l.Pieces, l.Warps)
	}
	return sha256.Sum256(cells)
}

// TableInfo describes a table by the newest game in it.
type TableInfo struct {
	Table   Table
	Rules   sim.Rules
	Level   *sim.Level // nil for an open board
	Purpose Purpose
	Played  time.Time
}

func infoOf(setup sim.Setup, o Purpose, played time.Time) TableInfo {
	return TableInfo{
		Table: TableOf(setup, o), Rules: setup.Rules, Level: setup.Level, Played: played,
		Purpose: Purpose{Campaign: o.Campaign, Daily: o.Daily},
	}
}
