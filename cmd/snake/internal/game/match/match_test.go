package match

import (
	"bytes"
	"errors"
	"io"
	"testing"
	"time"

	"snake/sim"
	"snake/sim/replay"
)

const moveTime = time.Second / 8

func record(t *testing.T, rules sim.Rules) *replay.Recorder {
	recorder, err := replay.Record(sim.Setup{Rules: rules, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return recorder
}

func classic() sim.Rules { return sim.Classic.Rules(sim.Medium) }

// script is one more Controller: it gives its turns, and then io.EOF.
type script []sim.Turn

func (s *script) Steer(*sim.Game) (steer sim.Steer, err error) {
	if len(*s) == 0 {
		return steer, io.EOF
	}
	steer.First, *s = (*s)[0], (*s)[1:]
	return steer, nil
}

func TestASlotHoldsTwoTurnsAndTheTickEmptiesIt(t *testing.T) {
	m := New(record(t, classic()), Slots(1))
	m.Advance(Tick) // the first move
	for _, turn := range []sim.Turn{sim.TurnLeft, sim.TurnUp, sim.TurnUp, sim.TurnLeft, sim.TurnDown} {
		m.Slot(0).Press(m.Game(), turn)
	}
	if got := m.Slot(0).steer; got != (sim.Steer{First: sim.TurnUp, Then: sim.TurnLeft}) || m.Facing(0) != sim.Up {
		t.Errorf("the slot holds %+v, and the head faces %v", got, m.Facing(0))
	}
	if m.Advance(Tick); m.Slot(0).steer != (sim.Steer{}) || m.Game().Move() != 1 || m.Game().Snake(0).Intent() != sim.Left {
		t.Errorf("after a tick the slot holds %+v, on move %d", m.Slot(0).steer, m.Game().Move())
	}
}

func TestTheTickAndRunPlayTheSameGame(t *testing.T) {
	seats := func() Seats { return Seats{&script{sim.TurnUp, sim.NoTurn, sim.TurnLeft, sim.NoTurn, sim.TurnDown}} }
	timed, untimed := record(t, classic().WithSnakes(1, 2)), record(t, classic().WithSnakes(1, 2))
	m := New(timed, seats())
	for range 20 {
		m.Advance(moveTime)
	}
	states := 0
	err := NewRunner(untimed.Game(), untimed, seats()).Run(func(*sim.Game) error { states++; return nil })
	if !errors.Is(err, io.EOF) || states != 6 || !bytes.Equal(timed.Replay().Encode(), untimed.Replay().Encode()) {
		t.Errorf("%v after %d states; the games made %d and %d moves", err, states, timed.Game().Move(), untimed.Game().Move())
	}
}

func TestNoSeatIsSteeredUnlessAllAnswer(t *testing.T) {
	r := record(t, classic().WithSnakes(2, 0))
	err := NewRunner(r.Game(), r, Seats{&script{sim.TurnUp}, &script{}}).Run(func(*sim.Game) error { return nil })
	if !errors.Is(err, io.EOF) || r.Game().Move() != 0 || r.Game().Snake(0).Intent() != sim.Right {
		t.Errorf("%v on move %d, heading %v", err, r.Game().Move(), r.Game().Snake(0).Intent())
	}
}

func TestAStoppedRunnerMakesNoMoreMoves(t *testing.T) {
	r := record(t, classic())
	runner := NewRunner(r.Game(), r, Seats{})
	err := runner.Run(func(g *sim.Game) error {
		if g.Move() == 3 {
			runner.Stop()
		}
		return nil
	})
	if !errors.Is(err, errStopped) || r.Game().Move() != 3 {
		t.Errorf("%v on move %d", err, r.Game().Move())
	}
}

func TestHurryStopsWhenTheFrameIsSpent(t *testing.T) {
	m, now := New(record(t, classic()), Seats{}), time.Time{}
	m.Hurry(time.Second, 1024, func() time.Time { now = now.Add(time.Millisecond); return now })
	if moves := m.Game().Move(); moves != 6 || len(m.Route()) == 0 {
		t.Errorf("%d moves, and the route %v", moves, m.Route())
	}
}

func TestASnakeRestsInViewAfterItsHeadHasJumped(t *testing.T) {
	for _, twist := range []sim.Twists{sim.TwinTwist, sim.PortalTwist} {
		rules := classic()
		rules.Twists = twist
		m := New(record(t, rules), Seats{})
		for m.Game().Snake(0).Eaten() == 0 {
			m.Advance(Tick)
		}
		jumped := m.Game().Move()
		if m.Advance(jumpRest); m.Game().Move() != jumped || m.Phase() != 1 {
			t.Errorf("%v: it is at %v of move %d", twist, m.Phase(), m.Game().Move()-jumped)
		}
		if m.Advance(moveTime + Tick); m.Game().Move() != jumped+1 {
			t.Errorf("%v: it did not go on", twist)
		}
	}
}

func TestTheGhostKeepsStep(t *testing.T) {
	past := record(t, classic())
	New(past, Seats{}).Advance(3 * time.Second)
	m := New(record(t, classic()), Slots(1))
	if err := m.Race(past.Replay()); err != nil {
		t.Fatal(err)
	}
	if m.Advance(time.Second); m.Ghost().Move() != m.Game().Move() || m.Game().Move() < 8 {
		t.Errorf("the ghost is on move %d, and the game on %d", m.Ghost().Move(), m.Game().Move())
	}
}

// silent is a program that never answers.
type silent struct{}

func (silent) Steer(*sim.Game) (sim.Steer, error) { return sim.Steer{}, nil }
func (silent) Answered() bool                     { return false }

func TestASilentProgramNeitherSlowsAGameNorIsHurriedOutOfItsTime(t *testing.T) {
	const frame = moveTime / 5
	usual, hurried := New(record(t, classic()), Seats{silent{}}), New(record(t, classic()), Seats{silent{}})
	for range 50 {
		usual.Advance(frame)
		hurried.Hurry(frame, 4, func() time.Time { return time.Time{} })
	}
	if u, h := usual.Game().Move(), hurried.Game().Move(); u != 10 || h != 10 {
		t.Errorf("the time of 10 moves made %d, and %d in a hurry", u, h)
	}
}
