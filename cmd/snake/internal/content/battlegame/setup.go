// Package battlegame puts the game of sim/battle in the terms of package recording. It holds
// its file format, and the JSON in which Battlesnake's bots and tools speak of a position.
package battlegame

import (
	"fmt"
	"slices"
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/battle"
)

// Kind is that of every battle.
const Kind recording.Kind = "battle"

// The usual pace in the window, and the usual time for an answer.
const (
	UsualSpeed   sim.Speed = 5
	UsualTimeout           = 500 * time.Millisecond
)

// Driver is what steers a seat: one of these, or the strength of a built-in rival.
type Driver string

// The drivers that are no built-in rival.
const (
	Person  Driver = "person"
	Program Driver = "program"
	Web     Driver = "http"
)

// Outside reports whether a seat is steered by something that only the command line can name.
func (d Driver) Outside() bool { return d == Program || d == Web }

// Seat is who plays a snake. Its texts are only ever shown.
type Seat struct {
	Driver Driver    `json:"driver"`
	ID     string    `json:"id,omitzero"`
	Name   string    `json:"name,omitzero"`
	Look   Look      `json:"look,omitzero"`
	Was    *sim.Seat `json:"was,omitzero"` // in the game that this one plays on from, whose colour it keeps
}

// Setup is a battle before its first move. People have the first seats.
type Setup struct {
	Version int          `json:"version"`
	Rules   battle.Rules `json:"rules"`
	Seed    sim.Seed     `json:"seed"`
	Round   int          `json:"round,omitzero"`
	Speed   sim.Speed    `json:"speed"`
	Timeout int          `json:"timeout_ms"`
	Seats   []Seat       `json:"seats"`
	From    *battle.Game `json:"from,omitzero"` // nil for the usual start
	You     sim.Seat     `json:"-"`             // of the request that From was read from
}

// NewSetup has the usual pace and timeout.
func NewSetup(rules battle.Rules, seats ...Seat) *Setup {
	return &Setup{Version: battle.CurrentVersion, Rules: rules, Speed: UsualSpeed, Timeout: int(UsualTimeout.Milliseconds()), Seats: seats}
}

// Seats gives so many to one driver.
func Seats(d Driver, count int) []Seat { return slices.Repeat([]Seat{{Driver: d}}, count) }

// HasOutsiders reports whether any seat is a program's, or a bot's at a URL.
func (s *Setup) HasOutsiders() bool {
	return slices.ContainsFunc(s.Seats, func(seat Seat) bool { return seat.Driver.Outside() })
}

func (s *Setup) Terms() recording.Terms {
	t := recording.Terms{
		Kind: Kind, Name: "Battle", Mode: battle.Mode, Size: s.Rules.Size, Seed: s.Seed, Round: s.Round,
		Snakes: len(s.Seats), Versus: s.Rules.Ruleset != battle.Solo, Eased: s.From != nil,
	}
	for i, seat := range s.Seats[:min(len(s.Seats), sim.MaxSnakes)] {
		t.Names[i] = seat.Name
		if seat.Driver == Person {
			t.People++
		}
	}
	return t
}

// RulesetName is a ruleset as a player reads it.
func RulesetName(r battle.Ruleset) words.Phrase {
	return map[battle.Ruleset]words.Phrase{
		battle.Standard: "Standard", battle.Wrapped: "Wrapped", battle.Constrictor: "Constrictor", battle.Royale: "Royale", battle.Solo: "Solo",
	}[r]
}

// RulesetHelp says how a ruleset plays.
func RulesetHelp(r battle.Ruleset) words.Phrase {
	switch r {
	case battle.Wrapped:
		return "The edges wrap. Eat to keep your health, and be the last alive."
	case battle.Constrictor:
		return "There is no food, and every snake grows on every turn."
	case battle.Royale:
		return "Hazards close in from the sides, and drain your health."
	case battle.Solo:
		return "Health falls on every turn. Eat, and last as long as you can."
	}
	return "Eat to keep your health. When heads meet, the longer snake wins."
}

func (s *Setup) Facets(w *words.Writer) recording.Facets {
	return recording.Facets{w.Say(RulesetName(s.Rules.Ruleset)), w.Grid(s.Rules.Size)}
}

func (s *Setup) Describe(w *words.Writer) words.Text {
	return w.List(w.Say(RulesetName(s.Rules.Ruleset)), w.Grid(s.Rules.Size))
}

func (s *Setup) Challenge() recording.Challenge {
	r := s.Rules
	return recording.Challenge{Rules: fmt.Sprintln("battle", s.Version, r.Ruleset, r.Size, r.FoodChance, r.MinFood, s.Speed, len(s.Seats), s.From != nil)}
}

func (s *Setup) With(seed sim.Seed, round int) recording.Setup {
	next := *s
	next.Version, next.Seed, next.Round = battle.CurrentVersion, seed, round
	return &next
}

func (s *Setup) Start() (recording.Recorder, error) { return Record(s) }

func (s *Setup) opening() (*battle.Game, error) {
	people := s.Terms().People
	switch {
	case s.Speed < 1 || s.Speed > sim.MaxSpeed:
		return nil, fmt.Errorf("the speed must be from 1 to %d", sim.MaxSpeed)
	case people > sim.MaxPlayers:
		return nil, fmt.Errorf("at most %d people can play", sim.MaxPlayers)
	case s.From == nil:
		return battle.New(s.Rules, len(s.Seats), s.Seed)
	case len(s.From.Snakes) != len(s.Seats):
		return nil, fmt.Errorf("the position has %d snakes, and there are %d seats", len(s.From.Snakes), len(s.Seats))
	}
	g := s.From.Clone()
	g.Rules, g.Seed = s.Rules, s.Seed
	return g, g.Validate()
}

// CauseOf is a cause in the grid's terms, where it has one.
func CauseOf(c battle.Cause) sim.Cause {
	return [...]sim.Cause{battle.HitEdge: sim.HitEdge, battle.HitSelf: sim.BitItself, battle.HitSnake: sim.HitSnake, battle.HeadOn: sim.HeadOn}[c]
}

// Outcome gives a point for each food.
func (r *Recorder) Outcome() recording.Outcome {
	g, moveTime := r.game, time.Second/time.Duration(r.setup.Speed)
	o := recording.Outcome{
		Terms: r.setup.Terms(), Moves: len(r.turns), Cells: len(r.turns), Time: time.Duration(len(r.turns)) * moveTime, MoveTime: moveTime,
		Crash: CauseOf(g.Snakes[0].Out),
	}
	o.Winner, o.Decided = g.Winner()
	if g.Over() {
		o.Status = sim.Over
	}
	for i, s := range g.Snakes {
		o.Scores[i] = s.Eaten
		o.Fates[i] = recording.Fate{Out: s.Out != battle.Alive, Cause: CauseOf(s.Out), By: s.By, CutOff: s.Out >= battle.HitSnake}
		if i < max(1, o.People) {
			o.Eaten, o.Length, o.AllEaten = max(o.Eaten, s.Eaten), max(o.Length, len(s.Body)), o.AllEaten+s.Eaten
		}
	}
	o.Score, o.Won = o.Eaten, o.Decided && int(o.Winner) < max(1, o.People)
	return o
}
