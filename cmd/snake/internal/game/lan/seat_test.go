package lan_test

import (
	"bytes"
	"testing"
	"time"

	"snake/cmd/snake/internal/game/lan"
	"snake/sim"
)

func TestARoundIsHurriedWhileOnlyBotsSteer(t *testing.T) {
	onWires(t, func(t *table) {
		offer := field(2)
		rules := &offer.Setup.Rules
		*rules = rules.WithSnakes(2, 1)
		rules.Twists, rules.Edges = 0, sim.Walls
		host, guest := t.open(code, offer), t.join("Ann")
		movesInASecond := func() int {
			before := host.move()
			t.pass(time.Second)
			return host.move() - before
		}
		t.begin()
		guest.Close()
		t.reach(1)
		usual := movesInASecond()
		t.until("the host's crash", func() bool { return !host.Round().Game().Snake(0).Alive() })
		hurried := movesInASecond()
		t.await(guest.Again()).act = pilot()
		t.pass(time.Second / 4)
		restored := movesInASecond()
		if hurried < 3*usual || restored < usual-1 || restored > usual+1 {
			t.Errorf("%d moves a second with the host, %d with bots alone, and %d with the guest back", usual, hurried, restored)
		}
	})
}

func TestAWatcherCanTakeASeatOnceItsGuestHasStayedAway(t *testing.T) {
	onWires(t, func(t *table) {
		host, guest := t.open(code, field(2)), t.join("Ann")
		t.begin()
		slow, quick := t.join("Bo"), t.join("Cy")
		guest.Close()
		t.pass(9 * time.Second)
		quick.TakeSeat()
		t.expectPlace(quick, 3, 4)

		t.until("the offer", func() bool { return quick.Room().OffersSeat() })
		host.TakeSeat()
		quick.TakeSeat()
		t.draw()
		slow.TakeSeat()
		t.expectPlace(quick, 1, 3)
		t.expectPlace(slow, 2, 3)
		snake := host.Round().Game().Snake(1)
		wanted := snake.Heading().Rotate(2)
		quick.Round().Press(sim.TurnClockwise)
		t.pass(time.Second)
		if snake.Heading() != wanted {
			t.Errorf("the snake heads %v, want %v", snake.Heading(), wanted)
		}
		back := t.await(guest.Again())
		t.expectPlace(back, 3, 4)
		t.closeAndCompare(quick, slow, back)
	})
}

func TestTheSeatOfAGuestWhoIsRemovedWhileAwayGoesToAWatcher(t *testing.T) {
	onWires(t, func(t *table) {
		offer := field(2)
		offer.Setup.Rules.Clock.Start = 2 * time.Second
		host, guest := t.open(code, offer), t.start(t.network, "Ann", "hers")
		t.begin()
		watcher := t.join("Bo")
		guest.Close()
		t.pass(time.Second / 2)
		host.Host.Remove(host.Room().Members[1].ID)
		t.expectPlace(t.start(t.network, "Ann", "hers"), 3, 4)
		t.until("the end", func() bool { return host.Round().Game().Status() != sim.Playing })
		t.begin()
		t.expectPlace(watcher, 1, 3)
		if r := watcher.Round(); !r.Playing || r.Seat != 1 || r.Game().Setup().Round != 1 {
			t.Errorf("in round %d the watcher has seat %d", r.Game().Setup().Round, r.Seat)
		}
	})
}

func TestTheHostCanEndAMatchInARoundOrBetweenTwo(t *testing.T) {
	for _, after := range []time.Duration{lan.CountIn / 2, 2 * time.Second, 5 * time.Second} {
		onWires(t, func(t *table) {
			offer := field(2)
			offer.Setup.Rules.Clock.Start = 2 * time.Second
			host, guest := t.open(code, offer), t.join("Ann")
			t.begin()
			guest.Close()
			watcher := t.join("Bo")
			t.pass(after)
			host.Host.EndMatch()
			t.expectPlace(watcher, 1, 2)
			last := host.move()
			t.pass(10 * time.Second)
			if !watcher.Round().CalledOff() || host.move() != last || !bytes.Equal(run(watcher.Round()), run(host.Round())) {
				t.Fatalf("ended at move %d, the host is at %d and the watcher at %d", last, host.move(), watcher.move())
			}
			t.begin()
			if r := host.Round(); r.CalledOff() || r.Game().Setup().Round != 0 {
				t.Errorf("the next match begins with round %d", r.Game().Setup().Round)
			}
		})
	}
}
