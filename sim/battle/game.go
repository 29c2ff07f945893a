// Package battle is the rules of Battlesnake, with cells counted from the top left.
// A position and a seed decide all that chance does, so a game can go on from any turn.
package battle

import (
	"slices"

	"snake/sim"
)

// CurrentVersion is that of the rules.
const CurrentVersion = 1

// Mode is the name of the game among the grid's modes.
const Mode sim.Mode = "battle"

// The limits. A game that reaches MaxTurns is a draw.
const (
	MinSide    = 3
	MaxSide    = 25
	MaxHazards = 4096
	MaxTurns   = 20_000
	FullHealth = 100
)

// Ruleset is a variant of the rules.
type Ruleset string

// The rulesets.
const (
	Standard    Ruleset = "standard"
	Wrapped     Ruleset = "wrapped"
	Constrictor Ruleset = "constrictor"
	Royale      Ruleset = "royale"
	Solo        Ruleset = "solo"
)

// Rulesets lists them all.
func Rulesets() []Ruleset { return []Ruleset{Standard, Wrapped, Constrictor, Royale, Solo} }

// Rules hold for a whole game.
type Rules struct {
	Ruleset      Ruleset  `json:"ruleset"`
	Size         sim.Size `json:"size"`
	FoodChance   int      `json:"food_chance"` // in 100, each turn
	MinFood      int      `json:"min_food"`
	HazardDamage int      `json:"hazard_damage"`
	ShrinkEvery  int      `json:"shrink_every"` // turns, in royale
}

// Usual gives a ruleset its usual board and numbers.
func Usual(r Ruleset) Rules {
	return Rules{Ruleset: r, Size: sim.Size{W: 11, H: 11}, FoodChance: 15, MinFood: 1, HazardDamage: 14, ShrinkEvery: 25}
}

// Next is the cell one step on, which may be off the board.
func (r *Rules) Next(c sim.Cell, h sim.Heading) sim.Cell {
	c = c.Step(h)
	if r.Ruleset == Wrapped {
		w, h := int16(r.Size.W), int16(r.Size.H)
		c = sim.Cell{X: (c.X + w) % w, Y: (c.Y + h) % h}
	}
	return c
}

// Headings lists the four ways to move.
func Headings() [4]sim.Heading { return [4]sim.Heading{sim.Up, sim.Down, sim.Left, sim.Right} }

// Cause is why a snake is out.
type Cause uint8

// The causes.
const (
	Alive Cause = iota
	Hazard
	Hunger
	HitEdge
	HitSelf
	HitSnake
	HeadOn
)

// Snake is one of a game's snakes. One that is out keeps its last body.
type Snake struct {
	Body   []sim.Cell `json:"body"` // head first; a doubled segment is listed twice
	Health int        `json:"health"`
	Eaten  int        `json:"eaten,omitzero"`
	Out    Cause      `json:"out,omitzero"`
	By     sim.Seat   `json:"by,omitzero"` // for HitSnake and HeadOn
}

// Game is a position. Step may only be given one that is valid.
type Game struct {
	Rules   Rules      `json:"rules"`
	Seed    sim.Seed   `json:"seed"`
	Turn    int        `json:"turn"`
	Snakes  []Snake    `json:"snakes"`
	Food    []sim.Cell `json:"food"`
	Hazards []sim.Cell `json:"hazards"` // a cell that is listed twice costs twice
}

// Moves has a heading for each seat.
type Moves [sim.MaxSnakes]sim.Heading

// Clone returns a game that plays on independently.
func (g *Game) Clone() *Game {
	twin := *g
	twin.Snakes, twin.Food, twin.Hazards = slices.Clone(g.Snakes), slices.Clone(g.Food), slices.Clone(g.Hazards)
	for i := range twin.Snakes {
		twin.Snakes[i].Body = slices.Clone(twin.Snakes[i].Body)
	}
	return &twin
}

// Heading is a snake's last move, or up if it has made none.
func (g *Game) Heading(seat sim.Seat) sim.Heading {
	body := g.Snakes[seat].Body
	for _, h := range Headings() {
		if len(body) > 1 && g.Rules.Next(body[1], h) == body[0] {
			return h
		}
	}
	return sim.Up
}

func (g *Game) living() (count int, last sim.Seat) {
	for i, s := range g.Snakes {
		if s.Out == Alive {
			count, last = count+1, sim.Seat(i)
		}
	}
	return count, last
}

// Over reports whether the game has ended.
func (g *Game) Over() bool {
	count, _ := g.living()
	return count == 0 || count == 1 && g.Rules.Ruleset != Solo || g.Turn >= MaxTurns
}

// Winner is the last snake left, if the game ended so.
func (g *Game) Winner() (seat sim.Seat, decided bool) {
	count, last := g.living()
	return last, count == 1 && g.Rules.Ruleset != Solo
}

// Step plays one turn.
func (g *Game) Step(moves Moves) {
	for i := range g.Snakes {
		if s := &g.Snakes[i]; s.Out == Alive {
			g.advance(s, moves[i])
		}
	}
	g.Food = slices.DeleteFunc(g.Food, func(c sim.Cell) bool {
		return slices.ContainsFunc(g.Snakes, func(s Snake) bool { return s.Out == Alive && s.Body[0] == c })
	})
	g.judge()
	g.Turn++
	g.deal()
}

// advance is all of a turn that a snake goes through alone.
func (g *Game) advance(s *Snake, h sim.Heading) {
	head := g.Rules.Next(s.Body[0], h)
	copy(s.Body[1:], s.Body)
	s.Body[0], s.Health = head, s.Health-1
	if slices.Contains(g.Food, head) {
		s.Body, s.Health, s.Eaten = append(s.Body, s.Body[len(s.Body)-1]), FullHealth, s.Eaten+1
		return
	}
	for _, c := range g.Hazards {
		if c != head {
			continue
		}
		s.Health = min(max(0, s.Health-g.Rules.HazardDamage), FullHealth)
		if s.Health == 0 {
			s.Out = Hazard
			return
		}
	}
	switch {
	case s.Health <= 0:
		s.Out = Hunger
	case !g.Rules.Size.Contains(head):
		s.Out = HitEdge
	}
}

// judge finds every collision before it takes any snake off.
func (g *Game) judge() {
	var causes [sim.MaxSnakes]Cause
	for i := range g.Snakes {
		if s := &g.Snakes[i]; s.Out == Alive {
			causes[i], s.By = g.collision(s)
		}
	}
	for i := range g.Snakes {
		g.Snakes[i].Out = max(g.Snakes[i].Out, causes[i])
	}
}

func (g *Game) collision(s *Snake) (Cause, sim.Seat) {
	head := s.Body[0]
	if slices.Contains(s.Body[1:], head) {
		return HitSelf, 0
	}
	for i, other := range g.Snakes {
		if other.Out == Alive && slices.Contains(other.Body[1:], head) {
			return HitSnake, sim.Seat(i)
		}
	}
	for i, other := range g.Snakes {
		if other.Out == Alive && &g.Snakes[i] != s && other.Body[0] == head && len(other.Body) >= len(s.Body) {
			return HeadOn, sim.Seat(i)
		}
	}
	return Alive, 0
}
