package sim

import "slices"

// A door is solid until every key of its set has been fetched.
const (
	DoorItem    ItemKind = 16
	DoorKeyItem ItemKind = 17
)

func doorPiece() placed {
	return placed{item: Item{Kind: DoorItem, solid: true}, row: twist{item: itemName{DoorItem, "door"}, traits: Traits{Hazardous: true}}}
}

func doorKeyPiece() placed {
	return placed{item: Item{Kind: DoorKeyItem}, row: twist{item: itemName{DoorKeyItem, "key"}, hooks: hooks{took: openDoors}}}
}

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
