package sim

import "slices"

// A door is solid until every key of its set has been fetched.
const (
	DoorItem    ItemKind = 16
	DoorKeyItem ItemKind = 17
)

func openDoors(g *Game, s *Snake, key Item) {
	if key.Kind != DoorKeyItem || slices.ContainsFunc(g.items, func(other Item) bool { return other.Kind == DoorKeyItem && other.Set == key.Set }) {
		return
	}
	for i := len(g.items) - 1; i >= 0; i-- {
		if door := g.items[i]; door.Kind == DoorItem && door.Set == key.Set {
			g.removeItem(i)
			g.announce(Acted, s, door)
		}
	}
}
