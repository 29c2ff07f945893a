package attempt

import (
	"os"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/game/rival"
	"snake/sim"
)

// against plans one round on --difficulty hard. The rival "mute" is a program that never answers.
func (p *player) against(rivals ...string) Plan {
	p.t.Helper()
	flags := launch.Launch{Players: 1, Choice: choice.Choice{Mode: sim.Classic, Edges: sim.Walls, Difficulty: sim.Hard}}
	for _, text := range rivals {
		r, err := rival.Parse(strings.Replace(text, "mute", `"`+os.Args[0]+`" -test.list=^$`, 1))
		if err != nil {
			p.t.Fatal(err)
		}
		flags.Rivals = append(flags.Rivals, r)
	}
	chosen := flags.Over(p.Store.Settings())
	chosen.Versus.FirstTo = 1
	return p.Launched(&flags, &chosen)
}

func TestBeatingAProgramIsNotBeatingAHardBot(t *testing.T) {
	p := newPlayer(t)
	a := eat(p.start(p.against("mute")), 100)
	giantKiller := slices.ContainsFunc(a.Result.Unlocked, func(goal rewards.Achievement) bool { return goal.Name == "Giant killer" })
	if winner, won := a.Champion(); !won || winner != 0 || giantKiller || len(p.notices) != 1 {
		t.Errorf("seat %d won (%v), which unlocked %v, with the notices %q", winner, won, a.Result.Unlocked, p.notices)
	}
	for rivals, want := range map[string]sim.Difficulty{"mute easy": sim.Easy, "easy mute hard": sim.Hard, "expert hard": sim.Expert} {
		if got := p.against(strings.Fields(rivals)...).Setup.Terms().Difficulty; got != want {
			t.Errorf("a game against %s counts as %s, want %s", rivals, got, want)
		}
	}
}

func TestTheNextGameRunsACommandButAContinuedOneDoesNot(t *testing.T) {
	p := newPlayer(t)
	a := p.start(p.against("mute"))
	a.Purpose.Wins[0] = 1 // or it would not be worth saving
	for a.Game().Move() < 2 {
		a.Match.Advance(match.Tick)
	}
	a.Leave()
	continued, err := p.carryOn(NewCheck(p.Store.SavedGames()[0]))
	if err != nil {
		t.Fatal(err)
	}
	if crash(continued); len(p.notices) != 1 || continued.Next().rivals != nil {
		t.Errorf("after a continued game the notices are %q, and the rivals %v", p.notices, continued.Next().rivals)
	}
	if crash(p.start(a.Next())); len(p.notices) != 2 {
		t.Errorf("after the next game the notices are %q", p.notices)
	}
}
