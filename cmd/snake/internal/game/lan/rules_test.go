package lan_test

import (
	"bufio"
	"fmt"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/game/lan"
	"snake/sim"
)

func TestTheHostIgnoresATurnFromAnOldRound(t *testing.T) {
	onWires(t, func(t *table) {
		host, guest := t.open(code, field(2)), t.join("Ann")
		t.begin()
		t.reach(2)
		old := guest.Round()
		host.Host.EndMatch()
		t.begin()
		t.reach(5)
		snake := host.Round().Game().Snake(1)
		straight := snake.Heading()

		old.Press(sim.TurnClockwise)
		t.reach(20)
		if snake.Heading() != straight {
			t.Fatal("a turn from the old round steered the new one")
		}
		guest.Round().Press(sim.TurnClockwise)
		t.reach(30)
		if snake.Heading() == straight {
			t.Error("a turn from the new round did not steer it either")
		}
	})
}

func TestBeingReadyDuringARoundBeginsNoOther(t *testing.T) {
	onWires(t, func(t *table) {
		host, guest := t.open(code, field(2)), t.join("Ann")
		t.begin()
		t.reach(2)
		guest.SetReady(true)
		host.SetReady(true)
		t.pass(time.Second)
		if len(host.rounds) != 1 || host.Room().Members[1].Ready {
			t.Errorf("there have been %d rounds, in the room %+v", len(host.rounds), host.Room())
		}
	})
}

func TestACodeThatTheHostChoseOutlastsARemoval(t *testing.T) {
	onWires(t, func(t *table) {
		host, guest := t.open(code, field(2)), t.join("Ann")
		host.Host.Remove(guest.Room().Members[1].ID)
		t.expect(guest, lan.Removed)
		t.expect(t.call(t.network, code, "Bo"), "")
	})
}

func TestASeatIsKeptForTenSecondsFromTheLastTimeItsGuestLeft(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		guest := t.join("Ann")
		t.begin()
		watcher := t.join("Bo")
		guest.Close()
		t.pass(5 * time.Second)
		t.await(guest.Again()).Close()
		t.pass(9 * time.Second)
		if watcher.Room().OffersSeat() {
			t.Fatal("it is offered after nine seconds")
		}
		t.pass(2 * time.Second)
		if !watcher.Room().OffersSeat() {
			t.Error("it is not offered after eleven")
		}
	})
}

func TestHavingSeenAnotherRoundIsNotHavingSeenTheDecidingOne(t *testing.T) {
	onWires(t, func(t *table) {
		offer := field(2)
		offer.FirstTo, offer.Setup.Rules.Food, offer.Setup.Rules.Clock.Start = 1, 100, 8*time.Second
		host := t.open(code, offer)
		hello := fmt.Sprintf(`{"hello":{"version":2,"rules":%d,"code":%q,"name":"Ann","key":"hers"}}`+"\n", sim.CurrentVersion, code)
		first := t.dial(t.network, hello+`{"ready":true}`+"\n")
		go ignore(first)
		go chatter(first, time.Second/10, `{"seen":99}`+"\n")
		t.begin()
		t.until("the end of the match", func() bool { return host.Room().Round == 0 })
		t.pass(time.Second)
		first.Close()
		t.pass(time.Second)

		for lines := bufio.NewScanner(t.dial(t.network, hello)); lines.Scan(); {
			if strings.HasPrefix(lines.Text(), `{"round":`) {
				return
			}
		}
		t.Error("she is not shown the end of the match")
	})
}
