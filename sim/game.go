package sim

import (
	"slices"
	"time"
)

// Status says whether a game goes on.
type Status uint8

// The statuses. A round of versus is always Over; see Game.Winner.
const (
	Playing Status = iota
	Over
	Won
)

func (s Status) String() string { return [...]string{"playing", "over", "won"}[s] }

// Game is the state of one game. Only Steer and Step change it; the lists that
// it returns are its own, and last until the next Step.
type Game struct {
	setup   Setup
	twists  []twist
	traits  Traits
	hooks   []hooks
	states  []state
	random  random
	board   Board
	snakes  []Snake
	items   []Item
	marks   []Item
	events  []Event
	plans   [MaxSnakes]plan
	survey  *survey // scratch space, which no clone shares
	closing closingPlan

	status     Status
	move       int
	elapsed    time.Duration
	moveTime   time.Duration
	timeLeft   time.Duration
	stock      int // how many foods are kept out
	sight      int
	coversFood bool   // a twist covers the food
	pathDigest uint64 // a running digest of every head, for Hash
}

// New sets a game up. An error is a *RuleError.
func New(setup Setup) (*Game, error) {
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	g, err := build(setup.Stamped())
	if err == nil && setup.Rules.Version >= reachSince && g.doubleSpoilsQuest() {
		return nil, &RuleError{"twist", "must leave out mirror, with which there is no way to win this level"}
	}
	return g, err
}

// build sets up a game that is valid and stamped.
func build(setup Setup) (*Game, error) {
	r := &setup.Rules
	twists := setup.Level.addRows(r.Twists.rows())
	g := &Game{
		setup: setup, twists: twists, traits: traitsOf(twists), hooks: hooksFor(&setup, twists),
		random:   random(scramble(uint64(setup.Seed))),
		board:    newBoard(r.lattice(), r.Edges, setup.Level),
		moveTime: time.Second / time.Duration(int(r.Speed)*r.Girth),
		timeLeft: r.Clock.Start, stock: r.Food,
		items:  make([]Item, 0, 4*r.Food+1),
		events: make([]Event, 0, 4*MaxSnakes),
	}
	if r.Version > 1 {
		g.items, g.marks = slices.Grow(g.items, 8*r.Food+spareItems), make([]Item, 0, mostMarks)
		g.events = slices.Grow(g.events, 12*MaxSnakes)
		g.coversFood = slices.ContainsFunc(twists, func(t twist) bool { return t.hooks.cover != nil })
	}
	if g.traits.Crossing {
		g.board.stacked = make([]uint16, g.board.size.Area())
	}
	if err := g.placeContents(); err != nil {
		return nil, err
	}
	for _, h := range g.hooks {
		if h.begin != nil {
			h.begin(g)
		}
	}
	if !r.Restocks() {
		g.stock = 0
	}
	g.restock()
	g.finishMove()
	return g, nil
}

func (g *Game) placeContents() error {
	r, level := &g.setup.Rules, g.setup.Level
	if level == nil {
		starts := openStarts(r, g.board.size)
		if g.setup.keepsFoodInReach() {
			makeWayForDouble(r, starts)
		}
		g.seatSnakes(starts)
		g.scatterObstacles(starts)
		return nil
	}
	starts := g.board.levelStarts(level, r.Snakes())
	if len(starts) < r.Snakes() {
		return &RuleError{"level", "has too little room for the snakes"}
	}
	g.board.free = g.board.reachable(starts)
	for _, c := range level.Food {
		if g.board.isFree(c) && !slices.ContainsFunc(starts, func(s Start) bool { return s.Cell == c }) {
			g.put(g.food(c))
		}
	}
	g.placePieces(starts)
	g.seatSnakes(starts)
	return nil
}

// Setup is what the game was made from, with its rules stamped.
func (g *Game) Setup() Setup { return g.setup }

// Rules are the rules of the Setup. The caller must not change them.
func (g *Game) Rules() *Rules { return &g.setup.Rules }

// Board is the occupancy grid.
func (g *Game) Board() *Board { return &g.board }

// Traits are those of the game's twists and of its level's pieces.
func (g *Game) Traits() Traits { return g.traits }

// Seats counts the snakes, dead or alive. Those past Rules.Snakes are a twist's
// own; see Snake.Owner.
func (g *Game) Seats() Seat { return Seat(len(g.snakes)) }

// Snake returns the snake in a seat.
func (g *Game) Snake(seat Seat) *Snake { return &g.snakes[seat] }

// Items lists what can be eaten, and the pieces that take up a cell.
func (g *Game) Items() []Item { return g.items }

// Events lists what happened on the last move.
func (g *Game) Events() []Event { return g.events }

// Status says whether the game goes on.
func (g *Game) Status() Status { return g.status }

// Move counts the moves made.
func (g *Game) Move() int { return g.move }

// Elapsed is the game time that those moves took.
func (g *Game) Elapsed() time.Duration { return g.elapsed }

// MoveTime is the game time that the next move takes.
func (g *Game) MoveTime() time.Duration { return g.moveTime }

// TimeLeft is the time on the clock, where the rules have one.
func (g *Game) TimeLeft() time.Duration { return g.timeLeft }

// Sight is how many cells from its head a player can see, or 0 for no limit.
func (g *Game) Sight() int { return g.sight }

// Winner names who won a finished round of versus: the living snake with the
// best score. It returns false for a draw.
func (g *Game) Winner() (winner Seat, ok bool) {
	if g.status == Playing || !g.setup.Rules.Versus() {
		return 0, false
	}
	best := -1
	for i := range g.setup.Rules.Snakes() {
		if s := &g.snakes[i]; s.Alive() && s.score >= best {
			winner, ok, best = s.seat, s.score > best, s.score
		}
	}
	return winner, ok
}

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
