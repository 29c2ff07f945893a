package bot

import (
	"flag"
	"math"
	"os"
	"testing"

	"snake/sim"
)

// TestMain seeds the property tests, unless -rapid.seed says otherwise.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// table is a game with a bot on every seat.
type table struct {
	*sim.Game
	crew *Crew
}

type failer interface{ Fatal(...any) }

func seat(t failer, setup sim.Setup) *table {
	game, err := sim.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &table{game, NewCrew(game, true)}
}

func (tb *table) steer() {
	tb.crew.Steer(tb.Game, tb.Steer)
}

// play makes so many moves, or fewer if the game ends.
func (tb *table) play(moves int) *table {
	for ; moves > 0 && tb.Status() == sim.Playing; moves-- {
		tb.steer()
		tb.Step()
	}
	return tb
}

func (tb *table) finish() *table { return tb.play(math.MaxInt) }

func classic(w, h int, edges sim.Edges) sim.Rules {
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Edges = sim.Size{W: w, H: h}, edges
	return rules
}

func twisted(twists sim.Twists) sim.Rules {
	rules := sim.Classic.Rules(sim.Medium)
	rules.Twists = twists
	return rules
}

// recordRules are those of snake sim --grid 30x30 --edges walls --length 1 --strict-tail.
func recordRules() sim.Rules {
	rules := classic(30, 30, sim.Walls)
	rules.Length, rules.StrictTail = 1, true
	return rules
}

// drawn makes a walled level from rows of # (wall), > (start), * (food) and 1 (portal).
func drawn(rows ...string) sim.Setup {
	level := &sim.Level{Size: sim.Size{W: len(rows[0]), H: len(rows)}}
	var portals []sim.Cell
	for y, row := range rows {
		for x, mark := range row {
			switch c := (sim.Cell{X: int16(x), Y: int16(y)}); mark {
			case '#':
				level.Walls = append(level.Walls, c)
			case '>':
				level.Starts = append(level.Starts, sim.Start{Cell: c, Heading: sim.Right})
			case '*':
				level.Food = append(level.Food, c)
			case '1':
				portals = append(portals, c)
			}
		}
	}
	if len(portals) == 2 {
		level.Portals = []sim.Portal{{A: portals[0], B: portals[1]}}
	}
	return sim.Setup{Rules: classic(level.Size.W, level.Size.H, sim.Walls), Level: level}
}
