package sim

// EventKind is a thing that can happen on a move.
type EventKind uint8

// The kinds of event.
const (
	Ate         EventKind = iota // Item is what; Cell is where
	Crashed                      // Cell is what was hit
	Warped                       // through a portal; Cell is where the head came out
	SwappedEnds                  // Cell is the new head
	RaisedWall                   // Cell is the wall
	Appeared                     // Item is a bonus, or a piece
	Acted                        // Item is a piece that did what it does
)

// Event tells sound and picture what a move did.
type Event struct {
	Kind EventKind
	Seat Seat
	Cell Cell
	Item Item
}

func (g *Game) report(e Event) { g.events = append(g.events, e) }
