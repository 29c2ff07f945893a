package result

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

const (
	countTime    = 700 * time.Millisecond
	stepTime     = 380 * time.Millisecond // of a star, or a card
	confettiTime = 2600 * time.Millisecond
)

// ceremony is the order of things: the score counts up, the stars land, and the cards come in.
type ceremony struct {
	sounds         *feedback.Sounds
	stars, unlocks int
	now            time.Duration
}

func (c *ceremony) length() time.Duration {
	return max(confettiTime, countTime+time.Duration(c.stars+c.unlocks)*stepTime)
}

func (c *ceremony) skip() { c.now = c.length() }

func (c *ceremony) advance(elapsed time.Duration) (moving bool) {
	before := int(c.steps())
	c.now = min(c.now+elapsed, c.length())
	switch step := int(c.steps()); {
	case step == before:
	case step <= c.stars:
		c.sounds.Cue(sound.Cue{Effect: sound.Eat, Step: 2 * step})
	default:
		c.sounds.Play(sound.Appear)
	}
	return c.now < c.length()
}

// risen runs from 0 to 1 while the score counts, and slows towards the end.
func (c *ceremony) risen() float32 {
	left := 1 - min(1, float32(c.now)/float32(countTime))
	return 1 - left*left
}

func (c *ceremony) counted(score int) int {
	if c.now >= countTime {
		return score
	}
	return int(float32(score) * c.risen())
}

func (c *ceremony) steps() float32 {
	return min(float32(c.stars+c.unlocks), max(0, float32(c.now-countTime)/float32(stepTime)))
}

func (c *ceremony) landed() float32 { return min(c.steps(), float32(c.stars)) }

// arrived runs from 0 to 1 as a card comes in.
func (c *ceremony) arrived(card int) float32 { return art.Clamp(c.steps() - float32(c.stars+card)) }

func (c *ceremony) confetti(u *screen.Canvas) {
	const pieces = 90
	t, size, age := u.Painter.Theme, u.Batch.Size, float32(c.now)/float32(confettiTime)
	for i := 0; i < pieces && age < 1; i++ {
		fall := age*(1.1+0.6*art.Scatter(i, 0, 0)) - 0.35*art.Scatter(i, 1, 0)
		at := quad.V(size.X*(float32(i)+0.5)/pieces+art.Sin(float32(i)+9*age)*ui.Wide*u.Unit(), size.Y*fall)
		colour := [...]quad.Colour{t.Gold, t.Food, t.Snakes[0], t.Snakes[1], t.Snakes[2]}[i%5]
		u.Batch.Turned(at, art.Spoke(art.Scatter(i, 2, 0)+2*age), quad.V(4.5, 2.2).Mul(u.Unit()), 1, colour.Fade(5*(1-age)))
	}
}

const (
	// The last rerunSpan of a game is shown slowdown times slower.
	rerunSpan = 1800 * time.Millisecond
	slowdown  = 3
	// seekBudget is the most moves that one frame spends on getting there.
	seekBudget = 5000
)

// rerun plays the end of a game again in slow motion, once.
type rerun struct {
	final    kind.Picture
	playback *kind.Playback // nil if the end is to stand still
	from     int
	rolling  bool
}

func newRerun(a *attempt.Attempt, kinds kind.Kinds, world display.World) rerun {
	end, run := a.Outcome(), a.Recording()
	r := rerun{final: kinds.Still(a.Recorder, world), from: max(0, end.Moves-max(2, int(rerunSpan/end.MoveTime)))}
	if run.Moves() == end.Moves {
		r.playback, _ = kinds.Watch(run, world, new(feedback.Sounds)) // Without one, the end stands still.
	}
	return r
}

func (r *rerun) skip() { r.playback, r.rolling = nil, false }

func (r *rerun) advance(elapsed time.Duration) (moving bool) {
	if r.playback == nil {
		return false
	}
	busy := r.playback.Advance(elapsed / 2)
	if !r.rolling {
		r.rolling = r.playback.SeekSome(r.from, seekBudget)
		return true
	}
	more := r.playback.Roll(elapsed/slowdown, true)
	return busy || more
}

func (r *rerun) paint(u *screen.Canvas, room quad.Rect) {
	if r.rolling {
		r.playback.Paint(u, r.playback.Shot(room))
	} else {
		r.final.Paint(u, kind.Shot{Room: room, Phase: 1})
	}
}
