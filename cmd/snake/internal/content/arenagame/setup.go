// Package arenagame puts the games of sim/arena in the terms of package recording, and holds their file format.
package arenagame

import (
	"fmt"
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/arena"
)

// Kind is that of every game in the arena.
const Kind recording.Kind = "arena"

// leastCrowd is the fewest rivals among whom a game earns awards.
const leastCrowd = 100

// Setup is a setup of the arena, as the shell takes it.
type Setup struct{ arena.Setup }

func (s Setup) Terms() recording.Terms {
	return recording.Terms{
		Kind: Kind, Name: words.ArenaGame(s.Round), Mode: arena.Mode, Difficulty: s.Difficulty, Size: sim.Size{W: 4, H: 3},
		Seed: s.Seed, People: s.Players, Snakes: 1,
		Continuous: true, ArenaRound: s.Round, Eased: s.Bots < leastCrowd || s.Mass > arena.DefaultMass,
	}
}

func (s Setup) Facets(w *words.Writer) recording.Facets {
	return recording.Facets{w.Say(words.Difficulty(s.Difficulty)), w.Count("{n} rival", "{n} rivals", s.Bots), w.Say("starting mass {mass}", w.Number(s.Mass))}
}

func (s Setup) Describe(w *words.Writer) words.Text {
	facets := s.Facets(w)
	if s.Mass == arena.DefaultMass {
		return w.List(facets[:2]...)
	}
	return w.List(facets[:3]...)
}

func (s Setup) Challenge() recording.Challenge {
	return recording.Challenge{Rules: fmt.Sprintf("arena %d %s %s %d %d", s.Version, s.Round, s.Difficulty, s.Bots, s.Mass)}
}

func (s Setup) With(seed sim.Seed, _ int) recording.Setup {
	s.Seed, s.Version = seed, arena.CurrentVersion
	return s
}

func (s Setup) Start() (recording.Recorder, error) { return Record(s.Setup) }

// summary is how a game stands. A file states its last one, since playing an hour through takes most of a minute.
type summary struct {
	Moves  int         `json:"moves"`
	Hash   uint32      `json:"hash"`
	Status sim.Status  `json:"status"`
	Score  int         `json:"score"`
	Points int         `json:"length"`
	Fate   arena.Fate  `json:"fate"`
	Feats  arena.Feats `json:"feats"`
}

// summaryOf leaves the hash out, which takes a look at every snake.
func summaryOf(g *arena.Game) summary {
	s := g.Followed()
	sum := summary{Moves: g.Move(), Status: g.Status(), Score: g.Score(), Points: s.Points(), Feats: s.Feats()}
	if !s.Alive() {
		sum.Fate = s.Death().Fate
	}
	return sum
}

func endingOf(g *arena.Game) summary {
	sum := summaryOf(g)
	sum.Hash = g.Hash()
	return sum
}

func (s summary) outcome(setup arena.Setup) recording.Outcome {
	return recording.Outcome{
		Terms: Setup{setup}.Terms(), Status: s.Status, Won: s.Status == sim.Won,
		Moves: s.Moves, Time: time.Duration(s.Moves) * time.Second / arena.StepsPerSecond, MoveTime: arena.StepTime,
		Score: s.Score, Scores: [sim.MaxSnakes]int{s.Score}, Length: s.Points, Eaten: s.Feats.Eaten, AllEaten: s.Feats.Eaten,
		Crash: Cause(s.Fate), Feats: s.Feats,
	}
}

// Cause is a fate in the terms of the grid.
func Cause(fate arena.Fate) sim.Cause {
	switch fate {
	case arena.Unharmed:
		return sim.NoCause
	case arena.HitRim:
		return sim.HitEdge
	}
	return sim.HitSnake
}

// GameOf is the game behind a state of this kind, to be read only. It is nil for the End of
// a recording. Ask again after a seek.
func GameOf(state recording.State) *arena.Game {
	switch state := state.(type) {
	case *Recorder:
		return state.game
	case *player:
		return state.game
	}
	return nil
}
