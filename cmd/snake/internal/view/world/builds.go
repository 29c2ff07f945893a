package world

import (
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/display"
	"snake/gfx/quad"
	"snake/sim"
)

// Part is those of a level's walls that are made of something other than its world's material.
type Part struct {
	Material
	Within quad.Rect // in cells; a wall belongs to the first part that holds it
	Sunken bool      // it lies in the ground, as water does
}

// builds lists the campaign's levels in a world whose walls are what their name or their hint says.
// The last part gives its colour to small pictures.
func builds(name display.World, w *World) map[string][]Part {
	all := quad.R(0, 0, sim.MaxSide, sim.MaxSide)
	whole := func(m Material) []Part { return []Part{{Material: m, Within: all}} }
	switch name {
	case display.Castle:
		return map[string][]Part{"Moat": {{water(), all, true}}}
	case display.Wilds:
		return map[string][]Part{"Rockfall": whole(boulders(w)), "Thunderstorm": whole(boulders(w)), "Marsh Mist": whole(reeds())}
	case display.Dunes:
		return map[string][]Part{"Oasis": {{Material: bark(), Within: quad.R(3, 6, 17, 4)}, {Material: fronds(), Within: quad.R(3, 4, 17, 2)}}}
	case display.GardenWorld:
		return map[string][]Part{
			"Lawn":           whole(boulders(w)),
			"Garden Gates":   {{water(), quad.R(8, 4, 6, 6), true}, {Material: bricks(), Within: all}},
			"Over the Fence": whole(fence()),
			"Orchard":        whole(blossom()),
			"Lily Pond":      {{pond(), quad.R(6, 3, 14, 12), true}},
			"Daisy":          {{Material: pollen(), Within: quad.R(13, 9, 3, 3)}, {Material: petals(), Within: all}},
			"Butterfly": {
				{Material: bark(), Within: quad.R(15, 7, 1, 9)}, {Material: bark(), Within: quad.R(12, 3, 7, 2)}, {Material: wings(), Within: all},
			},
		}
	}
	return nil
}

// addBuilds derives a look for each level that has a build.
func (l *Look) addBuilds(name display.World, night bool) {
	plain := *l
	l.built = map[string]*Look{}
	for level, parts := range builds(name, &l.World) {
		for i := 0; night && i < len(parts); i++ {
			parts[i].standOutFrom(l.Ground)
		}
		own, main := plain, parts[len(parts)-1]
		own.Parts = parts
		own.Theme.Wall, own.Theme.WallShade = main.Top.Colour(), main.Side.Colour()
		l.built[level] = &own
	}
}

// For is the look with the walls of a level, which may be nil. Only the campaign's own boards have any.
func (l *Look) For(level *sim.Level) *Look {
	if level == nil || l.built[level.Name] == nil || !campaign.Includes(level) {
		return l
	}
	return l.built[level.Name]
}
