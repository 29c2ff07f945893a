package rival_test

import (
	"testing"
	"testing/synctest"
	"time"

	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/game/tournament"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

func TestAnyConversationGetsTournamentsPatienceAndFaults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		careful := rival.InMemory("careful", func(int) (sim.Turn, rival.FaultKind) {
			return sim.TurnClockwise, 0 // A snake of three can circle for ever.
		})
		failing := rival.InMemory("failing", func(move int) (sim.Turn, rival.FaultKind) {
			return sim.NoTurn, [...]rival.FaultKind{rival.Late, rival.Garbled, rival.Ended}[move]
		})
		rules := sim.Classic.Rules(sim.Easy).WithSnakes(0, 2)
		rules.Edges = sim.Walls
		notices, began := 0, time.Now()
		games := tournament.Tournament{
			Setup: sim.Setup{Rules: rules, Seed: 1}, Entrants: rival.List{careful, failing}, Seeds: 1, Patience: time.Second,
			Notify: func(words.Message) { notices++ }, Progress: func(int, int) {},
		}
		table, err := games.Play(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if loser := table[1]; table[0].Wins != 2 || loser.Late != 2 || loser.Garbled != 2 || loser.Quit != 2 || notices != 1 {
			t.Errorf("it gave %d notices, and ended with\n%v", notices, table)
		}
		if waited := time.Since(began); waited != 2*games.Patience {
			t.Errorf("it waited %v of made-up time for two late answers", waited)
		}
	})
}
