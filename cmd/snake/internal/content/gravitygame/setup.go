// Package gravitygame puts the puzzles of sim/gravity in the terms of package recording, and holds their file format.
package gravitygame

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"time"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/gravity"
)

// Kind is that of every gravity puzzle.
const Kind recording.Kind = "gravity"

const (
	mode sim.Mode = "gravity"
	// moveTime is how long a replay shows each move, with its falls.
	moveTime = 350 * time.Millisecond
)

// Setup is a puzzle, with what the rules ignore.
type Setup struct {
	Version int            `json:"version"`
	Name    string         `json:"name"`
	World   string         `json:"world,omitzero"`
	Par     int            `json:"par,omitzero"`
	Level   *gravity.Level `json:"level"`

	outline *sim.Level // by which the shell knows any level
}

// SetupOf is the puzzle of a file that has no faults.
func SetupOf(f *level.File) *Setup {
	return (&Setup{Version: gravity.CurrentVersion, Name: f.Level.Name, World: f.Level.World, Par: f.Par, Level: f.Side()}).outlined()
}

func (s *Setup) outlined() *Setup {
	s.outline = &sim.Level{Name: s.Name, World: s.World, Par: s.Par, Size: s.Level.Size, Walls: s.Level.Rocks}
	return s
}

func (s *Setup) Terms() recording.Terms {
	return recording.Terms{Kind: Kind, Name: "Gravity", Mode: mode, Size: s.Level.Size, Level: s.outline, Quest: sim.Exit, People: 1, Snakes: 1, Puzzle: true}
}

func (s *Setup) Facets(w *words.Writer) recording.Facets {
	return recording.Facets{w.Say("Gravity"), w.Grid(s.Level.Size)}
}

func (s *Setup) Describe(w *words.Writer) words.Text {
	return w.List(w.Say("Gravity"), w.Grid(s.Level.Size))
}

func (s *Setup) Challenge() recording.Challenge {
	spelled, _ := json.Marshal(s.Level) // It has only numbers.
	return recording.Challenge{Rules: fmt.Sprint("gravity ", s.Version), Map: sha256.Sum256(spelled)}
}

func (s *Setup) With(sim.Seed, int) recording.Setup { return s }

func (s *Setup) Start() (recording.Recorder, error) { return Record(s) }

// outcomeOf gives a point for each food, and for each snake that has left.
func (s *Setup) outcomeOf(g *gravity.Game) recording.Outcome {
	eaten := len(s.Level.Food) - g.FoodLeft()
	o := recording.Outcome{
		Terms: s.Terms(), Won: g.Won(), Moves: g.Moves(), Time: time.Duration(g.Moves()) * moveTime, MoveTime: moveTime,
		Score: eaten, Eaten: eaten, AllEaten: eaten, Cells: g.Moves(),
	}
	for seat := range sim.Seat(len(s.Level.Snakes)) {
		o.Length = max(o.Length, g.Length(seat))
		if !g.Has(seat) {
			o.Score++
		}
	}
	if o.Won {
		o.Status = sim.Won
	}
	o.Scores[0] = o.Score
	return o
}
