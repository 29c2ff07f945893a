package lan_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"snake/cmd/snake/internal/game/lan"
	"snake/sim"
)

const oneWay = 50 * time.Millisecond

// sight is a press, and what its player saw.
type sight struct {
	move   int
	nose   sim.Cell
	wanted sim.Heading
}

// zigzagger presses at random moments, and checks each press against the host's game.
type zigzagger struct {
	*player
	dice          *rand.Rand
	due           time.Time
	pressed, made int
	unjudged      []sight
	watched       *lan.Round
}

func (z *zigzagger) press() {
	// More than a move apart, since a second turn in one cell is meant for the next.
	z.due = time.Now().Add(170*time.Millisecond + time.Duration(z.dice.Int64N(int64(250*time.Millisecond))))
	r := z.Round()
	if r.Shown().Move() == 0 || r.Shown().TimeLeft() < time.Second {
		return
	}
	if z.watched != r {
		z.watch(r)
	}
	s, turn := r.Shown().Snake(r.Seat), [...]sim.Turn{sim.TurnClockwise, sim.TurnAnticlockwise}[z.pressed%2]
	z.unjudged = append(z.unjudged, sight{r.Shown().Move(), s.Head(), r.Shown().Rules().After(s.Heading(), turn)})
	z.pressed++
	r.Press(turn)
}

func (z *zigzagger) watch(r *lan.Round) {
	s := r.Game().Snake(r.Seat)
	nose, heading := s.Head(), s.Heading()
	z.watched, r.OnMove = r, func() {
		for ; len(z.unjudged) > 0 && z.unjudged[0].move < r.Game().Move(); z.unjudged = z.unjudged[1:] {
			if saw := z.unjudged[0]; nose == saw.nose && heading != saw.wanted && s.Heading() == saw.wanted {
				z.made++
			}
		}
		nose, heading = s.Head(), s.Heading()
	}
}

// measureTurns has three far guests press so many turns in all, at 8 moves and 60 frames a second.
// It returns the share of them that the host made in the cell where the last frame showed the nose.
func measureTurns(t *table, jitter time.Duration, turns int) float64 {
	t.open(code, field(4))
	var guests []*zigzagger
	for i := range uint64(3) {
		guests = append(guests, &zigzagger{player: t.call(t.far(oneWay, jitter), code, "Guest"), dice: rand.New(rand.NewPCG(i, 0)), due: time.Now()})
	}
	t.begin()
	nextFrame, end := time.Now(), time.Now().Add(time.Duration(turns)*time.Second/4)
	for pressed := 0; pressed < turns; {
		next := guests[0]
		for _, z := range guests {
			if t.expect(z.player, ""); z.due.Before(next.due) {
				next = z
			}
		}
		if next.due.Before(nextFrame) {
			time.Sleep(time.Until(next.due))
			pressed -= next.pressed
			next.press()
			pressed += next.pressed
			continue
		}
		time.Sleep(time.Until(nextFrame))
		for _, p := range t.players {
			if p.draw(); p.Round().Game().Status() != sim.Playing {
				p.SetReady(true)
			}
		}
		if nextFrame = nextFrame.Add(frame); nextFrame.After(end) {
			t.Fatalf("only %d turns were pressed", pressed)
		}
	}
	t.pass(time.Second)
	made := 0
	for _, z := range guests {
		made += z.made
	}
	return float64(made) / float64(turns)
}

func TestTurnsAreMadeWhereTheNoseWasSeen(t *testing.T) {
	onWires(t, func(t *table) {
		if share := measureTurns(t, 25*time.Millisecond, 1000); share < 0.99 {
			t.Errorf("%.1f%% of turns were", 100*share)
		}
	})
}

// Each of these takes over two minutes, so run it with -benchtime 1x.
func BenchmarkTurnsThroughAProxy(b *testing.B) {
	const turns = 1200
	for _, jitter := range []time.Duration{10 * time.Millisecond, 25 * time.Millisecond} {
		b.Run(fmt.Sprint("jitter=", jitter), func(b *testing.B) {
			share := 0.0
			for b.Loop() {
				share += measureTurns(onLoopback(b), jitter, turns)
			}
			b.ReportMetric(100*share/float64(b.N), "%-in-the-cell")
			b.ReportMetric(turns, "turns/op")
		})
	}
}

func TestAGuestsOwnTurnShowsAtOnce(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		guest := t.call(t.far(4*oneWay, 0), code, "Ann")
		t.begin()
		t.reach(5)
		r := guest.Round()
		wanted := r.Shown().Snake(1).Heading().Rotate(2)
		r.Press(sim.TurnClockwise)
		for range 60 {
			if got := r.Shown().Snake(1).Facing(); got != wanted {
				t.Fatalf("at move %d it faces %v, want %v", r.Shown().Move(), got, wanted)
			}
			t.draw()
		}
		if got := t.host.Round().Game().Snake(1).Heading(); got != wanted {
			t.Errorf("at the host it heads %v, want %v", got, wanted)
		}
	})
}

func TestAQuickUTurnIsMadeAsItWasShown(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		guest := t.call(t.far(oneWay, 0), code, "Ann")
		t.begin()
		t.reach(5)
		r := guest.Round()
		back := r.Shown().Snake(1).Heading().Opposite()
		for range 3 { // a snake remembers two
			r.Press(sim.TurnClockwise)
		}
		shown := map[int]sim.Cell{}
		guest.act = func(r *lan.Round) { shown[r.Shown().Move()] = r.Shown().Snake(1).Head() }
		r.OnMove = func() {
			if head, seen := shown[r.Game().Move()]; seen && head != r.Game().Snake(1).Head() {
				t.Errorf("move %d was shown at %v and made at %v", r.Game().Move(), head, r.Game().Snake(1).Head())
			}
		}
		if t.reach(15); r.Game().Snake(1).Heading() != back {
			t.Errorf("it heads %v, want %v", r.Game().Snake(1).Heading(), back)
		}
	})
}

func TestThePictureGlidesOnAfterAHiccup(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		line := t.far(oneWay, 10*time.Millisecond)
		guest := t.call(line, code, "Ann")
		t.begin()
		t.reach(40)
		last := float32(0)
		guest.act = func(r *lan.Round) {
			now := float32(r.Shown().Move()) + r.Phase()
			if step := now - last; last > 0 && (step < 0.1 || step > 0.17) {
				t.Fatalf("a frame took the picture from move %.2f to %.2f", last, now)
			}
			last = now
		}
		line.holdUp(700 * time.Millisecond)
		t.reach(120)
	})
}
