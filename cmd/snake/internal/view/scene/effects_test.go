package scene

import (
	"testing"

	"snake/sim"
	"snake/sim/bot"
)

func TestOnlyAPersonsPointsPopUp(t *testing.T) {
	rules := sim.Classic.Rules(sim.Hard).WithSnakes(1, 1)
	rules.Food = 8
	game, err := sim.New(sim.Setup{Rules: rules, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	for crew := bot.NewCrew(game, true); game.Snake(0).Eaten() == 0 || game.Snake(1).Eaten() == 0; {
		if game.Status() != sim.Playing {
			t.Fatal("the round ended before both had eaten")
		}
		crew.Steer(game, game.Steer)
		game.Step()
		var e Effects
		e.Note(game)
		for i, event := range game.Events() {
			if event.Kind == sim.Ate && (e.bursts[i].points > 0) != (event.Seat == 0) {
				t.Errorf("seat %d shows %d points", event.Seat, e.bursts[i].points)
			}
		}
	}
}
