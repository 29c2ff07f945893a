package match

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestTicksDoNotDriftHoweverTimeIsCut(t *testing.T) {
	var (
		clock Clock
		total time.Duration
		ticks int
	)
	dice := rand.New(rand.NewPCG(1, 1))
	for total < time.Hour {
		elapsed := time.Duration(dice.Int64N(int64(40 * time.Millisecond)))
		total += elapsed
		ticks += clock.Ticks(elapsed)
	}
	if want := int(total / Tick); ticks != want {
		t.Errorf("%d ticks, want %d", ticks, want)
	}
}

func TestTheGlideIsEvenBetweenTicks(t *testing.T) {
	const moveTime, frame = time.Second / 7, time.Second / 144
	var clock Clock
	moves, last := 0, 0.0
	for range 1000 {
		for range clock.Ticks(frame) {
			if clock.Pass(Tick); clock.Spend(moveTime) {
				moves++
			}
		}
		at := float64(moves) + float64(clock.Phase(moveTime))
		if off := at - last - float64(frame)/float64(moveTime); max(off, -off) > 1e-4 {
			t.Fatalf("after %d moves a frame glides %v cells", moves, at-last)
		}
		last = at
	}
}
