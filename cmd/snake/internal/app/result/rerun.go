package result

import (
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/view/scene"
	"snake/sim"
	"snake/sim/replay"
)

const (
	// The last rerunSpan of a game is shown slowdown times slower.
	rerunSpan = 1800 * time.Millisecond
	slowdown  = 3
	// seekBudget is the most moves that one frame spends on getting there.
	seekBudget = 5000
)

// rerun plays the end of a game again in slow motion, once.
type rerun struct {
	final   *sim.Game
	player  *replay.Player // nil once it is over
	from    int
	rolling bool
	clock   match.Clock
	effects scene.Effects
}

func newRerun(run *replay.Replay, final *sim.Game) rerun {
	r := rerun{final: final, from: max(0, final.Move()-max(2, int(rerunSpan/final.MoveTime())))}
	if run.Moves() == final.Move() {
		r.player, _ = replay.Play(run) // without one, the end stands still
	}
	return r
}

func (r *rerun) skip() { r.player, r.effects = nil, scene.Effects{} }

func (r *rerun) advance(elapsed time.Duration) (moving bool) {
	switch r.effects.Advance(elapsed / 2); {
	case r.player == nil:
		return r.effects.Busy()
	case !r.rolling:
		r.rolling = r.player.SeekSome(r.from, seekBudget)
	default:
		r.clock.Pass(elapsed / slowdown)
		for r.player != nil && r.clock.Spend(r.player.Game().MoveTime()) {
			if r.player.Step() {
				r.effects.Note(r.player.Game())
			} else {
				r.player = nil
			}
		}
	}
	return true
}

func (r *rerun) moment() scene.Moment {
	m := scene.Still(r.final)
	if r.player != nil && r.rolling {
		m = scene.Still(r.player.Game())
		m.Phase = min(1, r.clock.Phase(m.Game.MoveTime()))
	}
	m.Effects = &r.effects
	return m
}
