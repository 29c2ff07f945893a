// Package grid puts the games of sim in the terms of package recording.
package grid

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/replay"
)

// Kind is that of every game on a grid.
const Kind recording.Kind = "grid"

type setup sim.Setup

// Setup is a setup of sim, as the shell takes it.
func Setup(s sim.Setup) recording.Setup { return (*setup)(&s) }

// SetupOf is the inverse of Setup.
func SetupOf(s recording.Setup) *sim.Setup { return (*sim.Setup)(s.(*setup)) }

func (s *setup) Terms() recording.Terms {
	r := &s.Rules
	return recording.Terms{
		Kind: Kind, Name: words.KindOfGame(r), Mode: r.Mode, Difficulty: r.Difficulty, Twists: r.Twists, Size: r.Grid,
		Level: s.Level, Seed: s.Seed, Round: s.Round, Quest: r.Quest, Goal: r.Goal,
		People: r.Players, Snakes: r.Snakes(), Versus: r.Versus(), Puzzle: r.Puzzle,
		Raceable: r.Players == 1 && !r.Versus() && !r.Puzzle,
	}
}

func (s setup) With(seed sim.Seed, round int) recording.Setup {
	s.Seed, s.Round, s.Rules.Version = seed, round, sim.CurrentVersion
	return &s
}

func (s *setup) Start() (recording.Recorder, error) {
	started, err := replay.Record(sim.Setup(*s))
	return Recorder{started}, err
}

// Challenge leaves out the rules that make no difference to the game.
func (s *setup) Challenge() (c recording.Challenge) {
	rules := s.Rules.Stamped()
	if rules.Bots == 0 && rules.Mode != sim.Rush {
		rules.Difficulty = ""
	}
	if s.Level != nil {
		c.Map = digest(s.Level)
		rules.Start, rules.Obstacles = sim.Spot{}, 0
	}
	spelled, _ := json.Marshal(rules) // A rule that a release adds is left out while it is zero.
	c.Rules = string(spelled)
	return c
}

// digest stands for a map, whatever its name and the order of its lists.
func digest(l *sim.Level) [sha256.Size]byte {
	const wall, food = 1, 2
	cells := make([]byte, l.Size.Area())
	for _, c := range l.Walls {
		cells[l.Size.Index(c)] = wall
	}
	for _, c := range l.Food {
		cells[l.Size.Index(c)] = food
	}
	pairs := make([][]int, len(l.Portals))
	for i, p := range l.Portals {
		a, b := l.Size.Index(p.A), l.Size.Index(p.B)
		pairs[i] = []int{min(a, b), max(a, b)}
	}
	slices.SortFunc(pairs, slices.Compare)
	cells = fmt.Append(cells, pairs, l.Starts)
	if l.Furnished() {
		cells = fmt.Append(cells, l.Pieces, l.Warps)
	}
	return sha256.Sum256(append(cells, l.Bodies...))
}

func (s *setup) Describe(w *words.Writer) words.Text { return Describe(w, &s.Rules) }

// Describe lists the rules that a player would want to know, apart from the twists.
func Describe(w *words.Writer, r *sim.Rules) words.Text {
	edges := w.Say("wrap")
	if r.Edges == sim.Walls {
		edges = w.Say("edges|walls")
	}
	list := w.List(w.Grid(r.Grid), w.Say("speed {speed}", w.Number(int(r.Speed))), edges)
	if r.Puzzle {
		list = w.List(w.Grid(r.Grid), edges)
	}
	usual := r.Mode.Rules(r.Difficulty)
	if r.Food != usual.Food {
		list = w.List(list, w.Count("{n} food", "{n} foods", r.Food))
	}
	if r.Length != usual.Length {
		list = w.List(list, w.Say("length {length}", w.Number(r.Length)))
	}
	if r.StrictTail {
		list = w.List(list, w.Say("strict tail"))
	}
	if r.SuddenDeath {
		list = w.List(list, w.Say("Sudden death"))
	}
	return list
}

func (s *setup) Facets(w *words.Writer) recording.Facets {
	r := &s.Rules
	edges, tail, rivals, goal := w.Say("wrap"), w.Say("safe tail"), w.Say("no rivals"), w.Say("no goal")
	if r.Edges == sim.Walls {
		edges = w.Say("edges|walls")
	}
	if r.StrictTail {
		tail = w.Say("strict tail")
	}
	if r.Bots > 0 {
		rivals = w.Count("{n} rival ({difficulty})", "{n} rivals ({difficulty})", r.Bots, w.Say(words.Difficulty(r.Difficulty)))
	}
	if r.Goal > 0 {
		goal = w.Say("goal {goal}", w.Number(r.Goal))
	}
	return recording.Facets{
		w.Say(words.KindOfGame(r)), w.Grid(r.Grid), w.Say("speed {speed}", w.Number(int(r.Speed))), edges,
		w.Count("{n} food", "{n} foods", r.Food), w.Say("length {length}", w.Number(r.Length)), tail,
		w.Count("{n} player", "{n} players", r.Players), rivals, w.Say(words.Quest(r.Quest)), goal,
	}
}
