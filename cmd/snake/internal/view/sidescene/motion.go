package sidescene

import (
	"slices"
	"time"

	"snake/sim"
	"snake/sim/gravity"
)

const (
	landTime = 220 * time.Millisecond
	// A refused move is held at its worst for hurtTime, and then taken back.
	hurtTime, rewindTime = 450 * time.Millisecond, 220 * time.Millisecond
	// endlessStages is as much as is shown of a fall that never ends.
	endlessStages = 26
)

// Motion is a move as it is seen. The zero value has no length.
type Motion struct {
	Move    gravity.Move
	Verdict gravity.Verdict
	before  *gravity.Game
	stages  []gravity.Stage
}

// MotionOf works out how a move looks, whether it is taken or not. The game must stay as it is while that is shown.
func MotionOf(before *gravity.Game, move gravity.Move) Motion {
	stages, verdict := before.Stages(move)
	if verdict == gravity.Endless {
		stages = stages[:min(len(stages), endlessStages)]
	}
	return Motion{move, verdict, before, stages}
}

// Has reports whether the move has a kind of stage.
func (m *Motion) Has(kind gravity.StageKind) bool {
	return slices.ContainsFunc(m.stages, func(s gravity.Stage) bool { return s.Kind == kind })
}

// span is the time of a stage. A fall gathers speed.
func (m *Motion) span(index int) time.Duration {
	switch m.stages[index].Kind {
	case gravity.Crawl:
		return 90 * time.Millisecond
	case gravity.Fall:
		return max(35, 110-18*time.Duration(index)) * time.Millisecond
	}
	return 240 * time.Millisecond
}

func (m *Motion) forward() (all time.Duration) {
	for i := range m.stages {
		all += m.span(i)
	}
	return all
}

// Length is how long it all takes.
func (m *Motion) Length() time.Duration {
	switch {
	case len(m.stages) == 0:
		return 0
	case m.Verdict != gravity.Taken:
		return m.forward() + hurtTime + rewindTime
	case m.stages[len(m.stages)-1].Kind == gravity.Fall:
		return m.forward() + landTime
	}
	return m.forward()
}

// Moment is a puzzle as it looks at one instant: some way through a stage, from one position to the next.
type Moment struct {
	From, To *gravity.Game
	Stage    gravity.StageKind
	Share    float32
	Mover    sim.Seat
	Landing  float32 // from 0 to 1 after the end of a fall
	Hurt     bool    // what fell in this stage has met its end

	Chosen sim.Seat // the others doze
	Hint   gravity.Move
}

// Still is a puzzle at rest.
func Still(game *gravity.Game, chosen sim.Seat) Moment {
	return Moment{From: game, To: game, Stage: gravity.Fall, Share: 1, Chosen: chosen}
}

// At is the moment at a time within the Length.
func (m *Motion) At(now time.Duration) Moment {
	moment, past := Moment{From: m.before, Mover: m.Move.Seat, Chosen: m.Move.Seat}, now-m.forward()
	switch {
	case past < 0:
	case m.Verdict == gravity.Taken:
		moment.Landing = float32(past) / float32(landTime)
	case past < hurtTime:
		moment.Hurt = m.Verdict != gravity.Endless
	default:
		now = time.Duration(float32(m.forward()) * float32(hurtTime+rewindTime-past) / float32(rewindTime))
	}
	for i, stage := range m.stages {
		moment.To, moment.Stage, moment.Share = stage.After, stage.Kind, min(1, float32(now)/float32(m.span(i)))
		now -= m.span(i)
		if now < 0 || i == len(m.stages)-1 {
			break
		}
		moment.From = stage.After
	}
	return moment
}
