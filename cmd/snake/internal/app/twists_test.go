package app_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/world"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

func TestAMixIsKeptByNameAndPlayedInALaterRun(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Twists").Click("Keep").Sees("type a name first")
	v.Click("Fog").Click("Walls").Sees("2 twists in the mix").Click("Name").Type("Night: 1").Press(input.Enter).Click("Keep").Sees("Forget")
	v.Click("Clear").Sees("0 twists").Run(launch.Launch{}).Click("Twists").Click("Kept mixes").Sees("Night: 1", "2 twists")
	v.Click("Play Classic").Press(input.Enter).Wait(time.Second)
	if twists := saved(v).Setup.Rules.Twists; twists != sim.FogTwist|sim.WallsTwist {
		t.Errorf("played with %v", twists)
	}
	v.Run(launch.Launch{}).Click("Twists").Click("Forget").Run(launch.Launch{}).Click("Twists").Lacks("Night: 1")
}

func TestShuffleDealsTwoToFourTwistsThatCanEnd(t *testing.T) {
	v, dealt := apptest.New(t).Run(launch.Launch{}).Click("Twists"), map[sim.Twists]bool{}
	for range 12 {
		chosen := v.Click("Shuffle").Store.Settings()
		mix := chosen.ChoiceFor(sim.Classic).Twists
		if count := mix.Count(); count < 2 || count > 4 || mix.Has(sim.PeacefulTwist) {
			t.Errorf("dealt %v", mix)
		}
		dealt[mix] = true
	}
	if len(dealt) < 8 {
		t.Errorf("only %v", dealt)
	}
}

func TestTheGalleryShowsTheBestOfATwistAndMoves(t *testing.T) {
	v := apptest.New(t)
	v.Record("Jo", v.Played(sim.Setup{Rules: choice.Choice{Twists: sim.TwinTwist}.Rules()}, apptest.Ate(6)))
	v.Run(launch.Launch{}).Click("Twists").Settle().Lacks("Your best").Click("Twin").Settle().Sees("Your best: 6")
	if !v.Wait(time.Second / 2).Step(2 * apptest.FrameTime).Frame.Changed {
		t.Error("the demonstration stands still")
	}
}

func speedrunner(t *testing.T) *apptest.Driver {
	return apptest.New(t).Run(launch.Launch{}).Click("Settings").Click("Speedrun")
}

func TestASpeedrunRestartsAtOnceAndCountsItsAttempts(t *testing.T) {
	v := speedrunner(t).Run(classic()).Sees("0:00.00", "Attempt 1").Press(input.Enter).Until("0:01.00")
	v.Press('R').Lacks("Start (Enter)").Until("0:00.50").Sees("Attempt 2")
	v.Run(classic()).Sees("Attempt 3").Run(walled()).Sees("Attempt 1")
}

func TestSplitsAreHeldAgainstTheReplayOfTheBest(t *testing.T) {
	v := speedrunner(t)
	run := func(seed sim.Seed, foods int) grid.Recorder {
		return v.Played(sim.Setup{Rules: classic().Choice.Rules(), Seed: seed}, apptest.Ate(foods))
	}
	var w words.Writer
	own, best := run(1, 25).Game().Elapsed(), run(2, 25).Game().Elapsed()
	lead := "+" + w.Stopwatch(own-best).String()
	if own < best {
		lead = "-" + w.Stopwatch(best-own).String()
	}
	v.Record("Jo", run(2, 60)).Save(run(1, 30), store.Purpose{}).Continue(launch.Launch{}).Settle()
	v.Sees("25: "+w.Stopwatch(own).String(), lead, "("+w.Stopwatch(run(2, 50).Game().Elapsed()).String()+")")
}

func TestTheResultNamesThePieceThatKilled(t *testing.T) {
	for twist, want := range map[sim.Twists]string{
		sim.KeysTwist: "a locked block", sim.ShieldsTwist: "a shield", sim.OrderTwist: "before its turn",
	} {
		c := choice.Choice{Twists: twist}
		for seed := sim.Seed(1); ; seed++ {
			game, err := sim.New(sim.Setup{Rules: c.Rules(), Seed: seed})
			for err == nil && game.Status() == sim.Playing && game.Move() < 24 {
				game.Step()
			}
			if game.Status() == sim.Over {
				flags := direct(c)
				flags.Seed, flags.HasSeed = seed, true
				apptest.New(t).Run(flags).Press(input.Enter).Results().Sees(want)
				break
			}
		}
	}
}

func TestAGameOfEveryTwistIsContinuedRacedAndSought(t *testing.T) {
	v, c := apptest.New(t), choice.Choice{Twists: sim.AllTwists()}
	run := v.Played(sim.Setup{Rules: c.Rules(), Seed: 3}, apptest.Ate(2))
	score := run.Game().Snake(0).Score()
	v.Save(run, store.Purpose{}).Continue(launch.Launch{}).Sees(fmt.Sprint("Score: ", score)).Press('R').Settle()
	v.Press('G').Press(input.Enter).Sees("Level with ghost").Wait(time.Second)
	v.Run(launch.Launch{Replay: run.Recording()}).Press(input.End).Wait(time.Second).Sees(fmt.Sprint("| ", score, " |"))
}

func TestASpeedrunLightsAKeyForAMoment(t *testing.T) {
	v := speedrunner(t).Run(classic()).Press(input.Enter).Wait(time.Second / 2)
	lit := func() bool {
		ink, board := new(world.Wardrobe).Look(display.Garden, display.GardenWorld, sim.Classic).Theme.OnSurround, v.Frame.Batch.Pane.Area
		return slices.ContainsFunc(v.Frame.Batch.Quads, func(q quad.Quad) bool {
			return q.Colour == ink && q.Texel.X == 0 && q.Centre.Y > board.Y+board.H && min(q.Half.X, q.Half.Y) > 8
		})
	}
	before := lit()
	v.Press(input.Up)
	during := lit()
	if v.Wait(time.Second); before || !during || lit() {
		t.Errorf("a key is lit: %v before a press, %v at it, and %v a second later", before, during, lit())
	}
}
