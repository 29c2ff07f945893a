package bot

import (
	"bytes"
	"slices"
	"testing"

	"snake/sim"
	"snake/sim/replay"
)

func playTwisted(t *testing.T, twists sim.Twists, bots int, seed sim.Seed, moves int) *replay.Recorder {
	rules := sim.Classic.Rules(sim.Medium).WithSnakes(1, bots)
	rules.Twists = twists
	run, err := replay.Record(sim.Setup{Rules: rules, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	for game, crew := run.Game(), NewCrew(run.Game(), true); game.Status() == sim.Playing && game.Move() < moves; run.Step() {
		crew.Steer(game, run.Steer)
	}
	return run
}

func TestTheAutopilotScoresWithEveryTwist(t *testing.T) {
	for twist := range sim.AllTwists().Each() {
		var scores []int
		for seed := range sim.Seed(9) {
			scores = append(scores, playTwisted(t, twist, 0, seed, 600).Game().Snake(0).Score())
		}
		slices.Sort(scores)
		if t.Log(twist, scores); scores[len(scores)/2] < 5 {
			t.Errorf("%v: %v", twist, scores)
		}
	}
}

func TestEveryPairOfTwistsPlaysTheSameThroughAReplay(t *testing.T) {
	mixes := []sim.Twists{sim.AllTwists(), sim.AllTwists() &^ sim.PeacefulTwist, sim.AllTwists() & 0x555555, sim.AllTwists() & 0xaaaaaa}
	for a := range sim.AllTwists().Each() {
		for b := range (sim.AllTwists() & (a - 1)).Each() {
			mixes = append(mixes, a|b)
		}
	}
	for i, mix := range mixes {
		run := playTwisted(t, mix, i%3, sim.Seed(i), 80)
		read, err := replay.Read(bytes.NewReader(run.Replay().Encode()))
		if err != nil {
			t.Fatal(mix, err)
		}
		if end, err := read.Verify(); err != nil || end.Hash() != run.Game().Hash() {
			t.Errorf("%v: %v", mix, err)
		}
		if old := mix < sim.CheeseTwist; old != (read.Setup.Rules.Version == 1) {
			t.Errorf("%v has version %d", mix, read.Setup.Rules.Version)
		}
	}
}
