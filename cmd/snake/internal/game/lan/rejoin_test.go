package lan_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"snake/cmd/snake/internal/game/lan"
	"snake/sim"
)

// start is a program that has just been started, and so has only its secret.
func (t *table) start(network lan.Network, name string, secret lan.Secret) *player {
	t.Helper()
	p := t.await(lan.Join(network, t.address, t.host.Host.Code(), lan.Guest{Name: name, Secret: secret}, func() {}))
	t.expect(p, "")
	return p
}

func (t *table) expectPlace(p *player, place, members int) {
	t.Helper()
	t.pass(time.Second / 4)
	if room := p.Room(); room.You != place || len(room.Members) != members {
		t.Fatalf("the room is %+v, want place %d of %d", room, place, members)
	}
}

func TestNamesakesGetTheirOwnSeatsBackInEitherOrder(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(3))
		first, second := t.start(t.network, "Sam", "first"), t.start(t.network, "Sam", "second")
		t.begin()
		first.Close()
		second.Close()
		t.pass(time.Second)
		t.expectPlace(t.start(t.network, "Sam", "second"), 2, 3)
		t.expectPlace(t.start(t.wires.From("192.0.2.9"), "Samuel", "first"), 1, 3)
	})
}

func TestASeatIsNeverGivenBackByName(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		guest := t.start(t.network, "Ann", "hers")
		t.begin()
		guest.Close()
		t.pass(time.Second)
		t.expectPlace(t.start(t.network, "Ann", "another"), 2, 3)
		t.expectPlace(t.start(t.network, "Ann", ""), 3, 4)
	})
}

func TestAGuestWhoIsBackBeforeTheHostHasMissedThemGetsTheirSeat(t *testing.T) {
	for _, playing := range []bool{false, true} {
		onWires(t, func(t *table) {
			t.open(code, field(2))
			line := t.far(0, 0)
			t.start(line, "Ann", "hers")
			if playing {
				t.begin()
			}
			line.holdUp(5 * time.Second)
			back := t.start(t.network, "Ann", "hers")
			t.expectPlace(back, 1, 2)
			if playing && !back.Round().Playing {
				t.Error("she only watches")
			}
		})
	}
}

func TestASecondWindowWithTheSameFoldersTakesNobodysSeat(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(3))
		first := t.start(t.network, "Ann", "shared")
		t.expectPlace(t.start(t.network, "Ann", "shared"), 2, 3)
		t.expect(first, "")
	})
}

func TestARoundThatHasOutgrownItsReplayCanStillBeJoined(t *testing.T) {
	onWires(t, func(t *table) {
		offer := field(2)
		rules := &offer.Setup.Rules
		*rules = rules.WithSnakes(2, 6)
		rules.Food, rules.Speed, rules.Twists = 100, sim.MaxSpeed, sim.PeacefulTwist|sim.TrailTwist // so costly that a replay is short
		host, guest := t.open(code, offer), t.join("Ann")
		t.begin()
		guest.Close()
		t.until("the replay's limit", host.Round().Recorder().Full)
		t.reach(host.move() + 20)
		back := t.await(guest.Again())
		t.reach(host.move() + 20)
		t.closeAndCompare(back)
		if back.Round().Game().Hash() != host.Round().Game().Hash() {
			t.Errorf("the guest is at move %d, and the host at %d", back.move(), host.move())
		}
	})
}

func TestWhoeverIsCutOffInTheDecidingRoundIsShownItsEndOnce(t *testing.T) {
	for _, place := range []int{1, 2, 3} {
		t.Run(fmt.Sprint("place ", place), func(t *testing.T) {
			onWires(t, func(t *table) {
				offer := field(3)
				offer.FirstTo, offer.Setup.Rules.Food, offer.Setup.Rules.Clock.Start = 1, 30, 8*time.Second
				host := t.open(code, offer)
				names := []string{"Host", "Ann", "Bo", "Watcher"}
				for _, name := range names[1:] {
					t.start(t.network, name, lan.Secret(name))
				}
				t.begin()
				t.wires.Cut()
				t.until("the end of the match", func() bool { return host.Room().Round == 0 })

				back := t.start(t.network, names[place], lan.Secret(names[place]))
				t.until("the round", func() bool { return back.Round() != nil })
				r := back.Round()
				if !bytes.Equal(run(r), run(host.Round())) || r.Playing != (place < 3) || r.Playing && int(r.Seat) != place || r.Members()[2].Name != "Bo" {
					t.Errorf("it has %d moves of %d, in seat %d of %+v", back.move(), host.move(), r.Seat, r.Members())
				}
				t.pass(time.Second)
				again := t.await(back.Again())
				t.pass(time.Second)
				if again.Round() != nil {
					t.Error("it is shown the end twice")
				}
			})
		})
	}
}
