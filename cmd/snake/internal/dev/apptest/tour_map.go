package apptest

import (
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
)

func mapStops() []Stop {
	return []Stop{
		{"campaign-locked", func(v *Driver, l launch.Launch) {
			v.Win(campaign.Levels, 27)
			clicks("Campaign")(v, l)
			v.Press(input.Down).Wait(time.Second)
		}},
	}
}
