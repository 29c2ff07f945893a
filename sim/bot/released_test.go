package bot

import (
	"testing"

	"snake/sim"
)

// The hashes are those that the first release gives.
func TestEasyMediumAndHardPlayAsTheyDid(t *testing.T) {
	for strength, want := range map[sim.Difficulty]uint32{sim.Easy: 0x1a9ce825, sim.Medium: 0x445c8381, sim.Hard: 0xb861234a} {
		var got uint32
		for _, mode := range []sim.Mode{sim.Classic, sim.Retro, sim.Drift} {
			game, err := sim.New(sim.Setup{Rules: mode.Rules(strength).WithSnakes(0, 4), Seed: 7})
			if err != nil {
				t.Fatal(err)
			}
			for crew := NewCrew(game, true); game.Status() == sim.Playing && game.Move() < 400; game.Step() {
				crew.Steer(game, game.Steer)
			}
			got ^= game.Hash()
		}
		if got != want {
			t.Errorf("%s rivals give %#x, want %#x", strength, got, want)
		}
	}
}
