package replay

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"pgregory.net/rapid"

	"snake/sim"
)

type failer interface {
	Helper()
	Fatal(...any)
}

func anySetup(t *rapid.T) sim.Setup {
	difficulty := rapid.SampledFrom([]sim.Difficulty{sim.Easy, sim.Medium, sim.Hard}).Draw(t, "difficulty")
	r := rapid.SampledFrom(sim.Modes()).Draw(t, "mode").Rules(difficulty)
	r.Grid = sim.Size{W: rapid.IntRange(8, 20).Draw(t, "w"), H: rapid.IntRange(8, 20).Draw(t, "h")}
	r.Speed = sim.Speed(rapid.IntRange(sim.MinSpeed, sim.MaxSpeed).Draw(t, "speed"))
	r.Food = rapid.IntRange(1, 12).Draw(t, "food")
	setup := sim.Setup{Seed: sim.Seed(rapid.Uint64().Draw(t, "seed")), Round: rapid.IntRange(0, 8).Draw(t, "round")}
	if r.Mode != sim.Rush {
		r.Edges = rapid.SampledFrom([]sim.Edges{sim.Wrap, sim.Walls}).Draw(t, "edges")
		r = r.WithSnakes(rapid.IntRange(1, 4).Draw(t, "players"), rapid.IntRange(0, 4).Draw(t, "bots"))
		if rapid.Bool().Draw(t, "level") {
			setup.Level = anyLevel(t, r.Grid)
		}
		if !r.Diagonals {
			r.Twists = sim.AllTwists() & sim.Twists(rapid.Uint32().Draw(t, "twists"))
		}
	}
	setup.Rules = r
	return setup
}

func anyLevel(t *rapid.T, size sim.Size) *sim.Level {
	var cells []sim.Cell
	for _, index := range rapid.SliceOfNDistinct(rapid.IntRange(0, size.Area()-1), 8, 14, rapid.ID).Draw(t, "cells") {
		cells = append(cells, size.Cell(index))
	}
	return &sim.Level{
		Name: rapid.StringN(0, 20, -1).Draw(t, "name"), Size: size,
		Starts:  []sim.Start{{Cell: cells[0], Roomy: true}, {Cell: cells[1], Heading: sim.Up}},
		Food:    cells[2:3],
		Portals: []sim.Portal{{A: cells[3], B: cells[4]}, {A: cells[5], B: cells[6]}}, Walls: cells[7:],
	}
}

// wander steers every snake: clear of what is right ahead, and otherwise at
// random on one move in so many, at times with a second turn.
func wander(r *Recorder, dice *rand.Rand, calm int) {
	g := r.Game()
	for seat := range g.Seats() {
		s := g.Snake(seat)
		safe := func(turn sim.Turn) bool {
			to, open := g.Board().Next(s.Head(), g.Rules().After(s.Intent(), turn))
			return open && g.Board().At(to) != sim.BodyTile
		}
		if safe(sim.NoTurn) && dice.IntN(calm) > 0 {
			continue
		}
		for tries := 16; tries > 0; tries-- {
			if turns := (sim.Steer{First: sim.Turn(1 + dice.IntN(6))}); safe(turns.First) || tries == 1 {
				if dice.IntN(8) == 0 {
					turns.Then = sim.Turn(dice.IntN(7))
				}
				r.Steer(seat, turns)
				break
			}
		}
	}
}

func mustRecord(t failer, setup sim.Setup) *Recorder {
	t.Helper()
	r, err := Record(setup)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func mustPlay(t failer, r *Replay) *Player {
	t.Helper()
	p, err := Play(r)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// throughFile is the replay as it comes back from its file.
func throughFile(t failer, r *Replay) *Replay {
	t.Helper()
	decoded, err := Decode(r.Encode())
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// endless is classic in which no snake dies or grows long.
func endless() sim.Setup {
	r := sim.Classic.Rules(sim.Medium)
	r.Twists, r.MaxLength = sim.PeacefulTwist, 40
	return sim.Setup{Rules: r, Seed: 1}
}

func wandered(t failer, setup sim.Setup, moves, calm int) *Recorder {
	t.Helper()
	r, dice := mustRecord(t, setup), rand.New(rand.NewPCG(1, 2))
	for r.Game().Status() == sim.Playing && r.Game().Move() < moves {
		wander(r, dice, calm)
		r.Step()
	}
	return r
}

// describe is all that can be seen of a game, with no help from its hash.
func describe(g *sim.Game) string {
	var text strings.Builder
	fmt.Fprintln(&text, g.Move(), g.Status(), g.Elapsed(), g.TimeLeft(), g.Items(), g.Marks(), g.Board().Walls(), g.Events())
	for seat := range g.Seats() {
		s := g.Snake(seat)
		fmt.Fprint(&text, s.Score(), s.Heading(), s.Crash(), s.Growth())
		for i := range s.Len() {
			fmt.Fprint(&text, s.Segment(i))
		}
	}
	return text.String()
}
