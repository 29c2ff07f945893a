// Package protocol is the lines of `snake sim`: a state goes out as JSON, and a
// word for each player comes back. docs/command-line.md describes both.
package protocol

import (
	"cmp"
	"encoding/json"
	"io"
	"strconv"
	"time"

	"snake/sim"
)

// state is one line of output. Programs rely on the fields and on their order.
// A list that is nil is left out; one that is empty is not.
type state struct {
	Move   int     `json:"move"`
	Status string  `json:"status"`
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Walls  []cell  `json:"walls,omitzero"`
	Food   []cell  `json:"food"`
	Snakes []snake `json:"snakes"`

	TimeLeft  *int64          `json:"time_left_ms,omitzero"`
	Girth     int             `json:"girth,omitzero"`
	Portals   [][2]cell       `json:"portals,omitempty"`
	FoodPairs [][2]cell       `json:"food_pairs,omitzero"`
	Bonus     []cell          `json:"bonus,omitzero"`
	Poison    []cell          `json:"poison,omitzero"`
	Pieces    []piece         `json:"pieces,omitempty"`
	Winner    json.RawMessage `json:"winner,omitzero"` // a seat, or null for a draw
	Warps     []warp          `json:"warps,omitempty"`
	Quest     sim.Quest       `json:"quest,omitzero"`
	Wanting   *int            `json:"wanting,omitzero"`
	Par       int             `json:"par,omitzero"`
	Closing   *closing        `json:"sudden_death,omitzero"`
	Hazards   []cell          `json:"hazards,omitzero"`

	You      *sim.Seat       `json:"you,omitzero"` // these are only for a rival program
	Edges    sim.Edges       `json:"edges,omitzero"`
	Rules    json.RawMessage `json:"rules,omitzero"`
	Deadline int64           `json:"deadline_ms,omitzero"`
}

// closing is how far sudden death has come.
type closing struct {
	Rings    int   `json:"closed_rings"`
	NextRing int64 `json:"next_ring_ms,omitzero"`
}

func (c *closing) update(g *sim.Game) {
	in, _ := g.NextRing()
	c.Rings, c.NextRing = g.Board().ClosedRings(), int64((in+time.Millisecond-1)/time.Millisecond)
}

type cell [2]int16

func cellOf(c sim.Cell) cell { return cell{c.X, c.Y} }

type snake struct {
	Body    []cell `json:"body"`
	Heading string `json:"heading"`
	Score   int    `json:"score"`
	Alive   bool   `json:"alive"`
	Cause   string `json:"cause,omitzero"`
	Health  *int   `json:"health,omitzero"`
	Growing *int   `json:"growing,omitzero"` // only for a rival program
}

type warp struct {
	Cell   cell `json:"cell"`
	To     cell `json:"to"`
	TwoWay bool `json:"two_way"`
}

type piece struct {
	Kind    string   `json:"kind"`
	Cell    cell     `json:"cell"`
	Cells   []cell   `json:"cells,omitzero"`
	Solid   bool     `json:"solid,omitzero"`
	Life    int      `json:"life,omitzero"`
	Number  int      `json:"number,omitzero"`
	Set     string   `json:"set,omitzero"`
	Heading string   `json:"heading,omitzero"`
	Mark    *cell    `json:"mark,omitzero"`
	Open    []string `json:"open,omitzero"`
}

// pieceOf describes an item, or with another kind than its own, one of a food's covers.
func pieceOf(g *sim.Game, item *sim.Item, kind sim.ItemKind) piece {
	p := piece{Kind: g.ItemName(kind), Cell: cellOf(item.Cell), Solid: item.Solid(), Life: item.Life}
	switch kind {
	case sim.NumberItem:
		p.Number = item.Number
	case sim.DoorItem, sim.DoorKeyItem:
		p.Set = string('a' + rune(item.Set))
	case sim.ArrowItem, sim.OneWayItem:
		p.Heading = item.Facing.String()
	case sim.CrateItem:
		p.Mark = new(cellOf(item.Target))
	case sim.ShieldItem:
		for h := sim.Right; h <= sim.Up; h += 2 {
			if !item.Bars(h) {
				p.Open = append(p.Open, h.String())
			}
		}
	}
	return p
}

// newState has the lists that a game shows even while they are empty. Three
// twists have fields of their own, since they are older than pieces.
func newState(g *sim.Game) state {
	rules, board := g.Rules(), g.Board()
	s := state{Width: board.Size().W, Height: board.Size().H, Quest: rules.Quest, Food: []cell{}, Snakes: make([]snake, g.Seats())}
	if rules.Clock.Start > 0 {
		s.TimeLeft = new(int64)
	}
	if rules.Quest != "" {
		s.Wanting = new(int)
	}
	if rules.Puzzle {
		s.Par = g.Setup().Level.Par
	}
	if rules.SuddenDeath {
		s.Closing = new(closing)
	}
	if rules.Girth > 1 {
		s.Girth = rules.Girth
	}
	for _, portal := range board.Portals() {
		s.Portals = append(s.Portals, [2]cell{cellOf(portal.A), cellOf(portal.B)})
	}
	if rules.Twists.Has(sim.PortalTwist) {
		s.FoodPairs = [][2]cell{}
	}
	if rules.Twists.Has(sim.BonusTwist) {
		s.Bonus = []cell{}
	}
	if rules.Twists.Has(sim.PoisonTwist) {
		s.Poison = []cell{}
	}
	return s
}

// update reuses the lists, so that a long body allocates nothing.
func (s *state) update(g *sim.Game) {
	s.Move, s.Status = g.Move(), g.Status().String()
	for seat := range g.Seats() {
		s.Snakes[seat].update(g.Snake(seat))
	}
	s.updateItems(g)
	s.Warps = s.Warps[:0]
	for _, w := range g.Board().Warps() {
		s.Warps = append(s.Warps, warp{cellOf(w.At), cellOf(g.Board().Landing(w)), w.Kind == sim.TwoWayWarp})
	}
	if s.Wanting != nil {
		*s.Wanting = g.Wanting()
	}
	if s.Closing != nil {
		s.Closing.update(g)
	}
	if s.TimeLeft != nil {
		*s.TimeLeft = g.TimeLeft().Milliseconds()
	}
	if winner, won := g.Winner(); won {
		s.Winner = json.RawMessage(strconv.Itoa(int(winner)))
	} else if g.Rules().Versus() && g.Status() != sim.Playing {
		s.Winner = json.RawMessage("null")
	}
}

func (s *state) updateItems(g *sim.Game) {
	s.Food, s.FoodPairs, s.Bonus, s.Poison, s.Pieces = s.Food[:0], s.FoodPairs[:0], s.Bonus[:0], s.Poison[:0], s.Pieces[:0]
	for _, mark := range g.Marks() {
		s.Pieces = append(s.Pieces, pieceOf(g, &mark, mark.Kind))
	}
	items := g.Items()
	for i, item := range items {
		at := cellOf(item.Cell)
		switch item.Kind {
		case sim.FoodItem:
			s.Food = append(s.Food, at)
			for _, cover := range item.Covers() {
				if cover != sim.FoodItem {
					s.Pieces = append(s.Pieces, pieceOf(g, &item, cover))
				}
			}
		case sim.BonusItem:
			s.Bonus = append(s.Bonus, at)
		case sim.PoisonItem:
			s.Poison = append(s.Poison, at)
		default:
			s.Pieces = append(s.Pieces, pieceOf(g, &item, item.Kind))
		}
		for j := i + 1; j < len(items) && item.Pair != 0; j++ {
			if items[j].Pair == item.Pair {
				s.FoodPairs = append(s.FoodPairs, [2]cell{at, cellOf(items[j].Cell)})
			}
		}
	}
}

func (s *snake) update(from *sim.Snake) {
	s.Body = s.Body[:0]
	for i := range from.Len() {
		s.Body = append(s.Body, cellOf(from.Segment(i).Cell))
	}
	s.Heading, s.Score, s.Alive = from.Heading().String(), from.Score(), from.Alive()
	if !s.Alive {
		s.Cause = from.Crash().Cause.String()
	}
}

// Printer writes the states of one game as lines of JSON, each in one write.
type Printer struct {
	lines    *json.Encoder
	state    state
	you      *sim.Seat     // nil unless a rival program reads it
	patience time.Duration // or 0 where an answer is due with the move
	started  bool
	walls    int // the edition that was last printed
}

// NewPrinter returns a printer that has printed nothing yet.
func NewPrinter(out io.Writer) *Printer { return &Printer{lines: json.NewEncoder(out)} }

// NewRivalPrinter returns a printer for the program that has a seat.
func NewRivalPrinter(out io.Writer, seat sim.Seat, patience time.Duration) *Printer {
	return &Printer{lines: json.NewEncoder(out), you: &seat, patience: patience}
}

// Print writes a state. It has the walls if it is the first, or if they have changed.
func (p *Printer) Print(g *sim.Game) error {
	board := g.Board()
	if !p.started {
		p.state = newState(g)
	}
	p.state.update(g)
	if p.you != nil {
		p.addForRival(g)
	}
	p.state.Walls = nil
	if !p.started || board.WallEdition() != p.walls {
		p.state.Walls = make([]cell, len(board.Walls()))
		for i, wall := range board.Walls() {
			p.state.Walls[i] = cellOf(wall)
		}
	}
	p.started, p.walls = true, board.WallEdition()
	return p.lines.Encode(&p.state)
}

func (p *Printer) addForRival(g *sim.Game) {
	s := &p.state
	if s.You == nil {
		s.You, s.Edges = p.you, g.Rules().Edges
		s.Rules, _ = json.Marshal(g.Rules()) // They have only numbers and names.
	}
	s.Deadline = cmp.Or(p.patience, g.MoveTime()).Milliseconds()
	for seat := range g.Seats() {
		s.Snakes[seat].Growing = new(g.Snake(seat).Growth())
	}
}
