package replay

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snake/sim"
)

func samples() map[string]sim.Setup {
	all := map[string]sim.Setup{}
	for _, mode := range sim.Modes() {
		all[string(mode)] = sim.Setup{Rules: mode.Rules(sim.Hard), Seed: 7}
	}
	classic := sim.Classic.Rules(sim.Medium)
	classic.Grid = sim.Size{W: 12, H: 10}
	twisted := classic
	twisted.Twists, twisted.Food = sim.Twists(0xff), 3
	all["twists"] = sim.Setup{Rules: twisted, Seed: 7}
	all["versus"] = sim.Setup{Rules: classic.WithSnakes(2, 2), Seed: 7, Round: 3}
	all["level"] = sim.Setup{Rules: classic, Seed: 7, Level: &sim.Level{
		Name: "Café", Size: classic.Grid,
		Walls:   []sim.Cell{{X: 5, Y: 4}, {X: 6, Y: 4}, {X: 5, Y: 5}, {X: 0, Y: 0}},
		Starts:  []sim.Start{{Cell: sim.Cell{X: 3, Y: 7}, Roomy: true}},
		Food:    []sim.Cell{{X: 4, Y: 7}},
		Portals: []sim.Portal{{A: sim.Cell{X: 9, Y: 7}, B: sim.Cell{X: 2, Y: 2}}},
	}}
	return all
}

// outcome digests every state, from what will always be there to see.
func outcome(p *Player) string {
	states := sha256.New()
	for more := true; more; more = p.Step() {
		for seat := range p.Game().Seats() {
			s := p.Game().Snake(seat)
			fmt.Fprintln(states, s.Head().X, s.Head().Y, s.Len(), s.Score(), s.Alive())
		}
	}
	g := p.Game()
	return fmt.Sprintf("%d moves, %v, score %d, states %.8x\n", g.Move(), g.Status(), g.Snake(0).Score(), states.Sum(nil))
}

func TestVersion1FilesPlayAsTheyDid(t *testing.T) {
	playAsTheyDid(t, "v1", slices.Collect(maps.Keys(samples()))...)
}

// These have version 2 of the file, or version 2 or 3 of the rules.
func TestVersion2FilesPlayAsTheyDid(t *testing.T) {
	playAsTheyDid(t, "v2", "quest", "puzzle", "twists", "deadly-twists", "experts")
}

func playAsTheyDid(t *testing.T, version string, names ...string) {
	for _, name := range names {
		path := filepath.Join("testdata", version, name)
		file, fileErr := os.ReadFile(path + Extension)
		want, wantErr := os.ReadFile(path + ".txt")
		r, err := Read(bytes.NewReader(file))
		if err := errors.Join(fileErr, wantErr, err); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		p := mustPlay(t, r)
		if got := outcome(p); strings.TrimSpace(got) != strings.TrimSpace(string(want)) || p.Err() != nil {
			t.Errorf("%s: %v\ngot  %swant %s", name, p.Err(), got, want)
		}
	}
}
