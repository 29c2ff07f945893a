package store

import (
	"slices"

	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/utc"
	"snake/sim"
)

// LevelID names a level of the campaign.
type LevelID string

// Purpose is what a game was played for. The zero value is a game for its own sake.
type Purpose struct {
	Campaign LevelID            `json:"campaign,omitzero"`
	Daily    utc.Day            `json:"daily,omitzero"`
	Late     bool               `json:"late,omitzero"`     // begun on another day than Daily
	FirstTo  int                `json:"first_to,omitzero"` // rounds that win a match of versus
	Wins     [sim.MaxSnakes]int `json:"wins,omitzero"`     // before this round, by seat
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
