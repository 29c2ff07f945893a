package lan_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/lan/sockets"
	"snake/sim"
)

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	for _, pair := range [][2]string{{"key7", " KEY7 "}, {" Käse\n", "KÄSE"}, {strings.Repeat("<", 600), strings.Repeat("<", 600)}} {
		onWires(t, func(t *table) {
			t.open(pair[0], field(2))
			t.expect(t.call(t.network, pair[1], "Ann"), "")
		})
	}
}

func TestWrongCodesAreRefusedAndSlowed(t *testing.T) {
	onWires(t, func(t *table) {
		host := t.open("", field(2))
		began := time.Now()
		for _, guess := range []string{"", "0000", host.Host.Code() + "X"} {
			guest := t.call(t.network, guess, "Eve")
			if t.expect(guest, lan.WrongCode); guest.Room() != nil || guest.Preview() != nil {
				t.Error("a wrong code was shown the room")
			}
		}
		if took := time.Since(began); took < 3*time.Second || len(host.names()) != 1 {
			t.Errorf("three guesses took %v, and left %q", took, host.names())
		}
	})
}

func TestGuessingAllAtOnceIsNoQuickerAndHoldsUpNoOtherMachine(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		began := time.Now()
		guess := func(code string) *player {
			return t.seat(lan.Join(t.network, t.address, code, lan.Guest{Name: "Eve"}, func() {}))
		}
		for range 7 {
			guess("0000")
		}
		t.draw()
		right := guess(code)
		t.draw()
		guess("0000")
		guess("0000")
		t.draw()
		t.expect(guess(code), lan.Guessing)
		if t.expect(t.call(t.wires.From("192.0.2.9"), code, "Ann"), ""); time.Since(began) > time.Second/2 {
			t.Errorf("another machine waited %v", time.Since(began))
		}
		if t.until("a place", func() bool { return right.Room() != nil }); time.Since(began) < 7*time.Second {
			t.Errorf("the eighth guess was answered after %v", time.Since(began))
		}
	})
}

func TestOneMachineCannotBlockTheDoor(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		for range 100 {
			t.dial(t.wires.From("192.0.2.9"), " ")
		}
		t.join("Ann")
	})
}

func TestARemovedGuestStaysAway(t *testing.T) {
	for _, playing := range []bool{false, true} {
		onWires(t, func(t *table) {
			host, guest := t.open("", field(2)), t.join("Ann")
			if playing {
				t.begin()
			}
			first, members := host.Host.Code(), guest.Room().Members
			host.Host.Remove(members[0].ID)
			if host.Host.Remove(99); host.Host.Code() != first {
				t.Error("the code changed though nobody went")
			}
			host.Host.Remove(members[1].ID)
			t.expect(guest, lan.Removed)
			t.expect(t.await(guest.Again()), lan.WrongCode)
			t.expect(host, "")
			if room := t.join("Ann").Room(); playing != (room.You >= room.Players) {
				t.Errorf("with the new code it has the room %+v", room)
			}
		})
	}
}

func TestAFullRoomSaysSo(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		for i := range 11 {
			t.join(fmt.Sprint(i))
		}
		t.expect(t.call(t.network, code, "Ann"), lan.Full)
		t.players[3].Close()
		t.draw()
		t.join("Ann")
	})
}

func TestTheHostSaysWhatIsWrongWithALine(t *testing.T) {
	for lines, want := range map[string]lan.Trouble{
		helloLine(1, sim.CurrentVersion, code, "Ann"):   lan.OtherVersion,
		helloLine(3, sim.CurrentVersion, code, "Ann"):   lan.OtherVersion,
		helloLine(2, sim.CurrentVersion+1, code, "Ann"): lan.OtherVersion,
		"GET / HTTP/1.1\r\n":                            lan.Garbled,
		`{"ready":true}` + "\n":                         lan.Garbled,
		greeting(strings.Repeat("a", 600)):              lan.Garbled,
		greeting("Ann") + `{"turn":{"turn":7}}` + "\n":  lan.Garbled,
		greeting("Ann") + strings.Repeat("{}\n", 300):   lan.Flooding,
		greeting("Ann"):                                 lan.Lost,
		`{"hel`:                                         lan.Lost,
	} {
		onWires(t, func(t *table) {
			host := t.open(code, field(2))
			if got := goodbye(t.dial(t.network, lines)); got != want {
				t.Errorf("%.60q gives %q, want %q", lines, string(got), string(want))
			}
			if t.pass(time.Second); len(host.names()) != 1 {
				t.Errorf("%.60q leaves %q", lines, host.names())
			}
		})
	}
}

func TestNamesAreBoundedAndCleaned(t *testing.T) {
	onWires(t, func(t *table) {
		host := t.open(code, field(2))
		go ignore(t.dial(t.network, greeting(`\u001b[2J\u202eE\u0000ve  `+strings.Repeat("x", 300))))
		t.draw()
		guest := t.join(strings.Repeat("é", 600))
		want := []string{"Host", "[2JEve " + strings.Repeat("x", 13), strings.Repeat("é", 20)}
		if t.pass(time.Second / 4); !slices.Equal(host.names(), want) {
			t.Errorf("the names are %q", host.names())
		}
		guest.Rename("Bo\a")
		guest.Rename(" Zoë\a" + strings.Repeat(" ", 600))
		if t.pass(time.Second / 4); host.names()[2] != "Zoë" {
			t.Errorf("the names are %q", host.names())
		}
	})
}

func TestABusyPortAndAnAddressWithNoGame(t *testing.T) {
	local := onLoopback(t)
	host := local.open(code, field(2))
	if _, err := lan.Open(sockets.Network{}, local.address, code, "Bo", func() {}); !errors.Is(err, lan.BusyPort) {
		t.Errorf("a second host gets %v", err)
	}
	if _, err := lan.Open(sockets.Network{}, "127.0.0.1:70000", code, "Bo", func() {}); !errors.Is(err, lan.NoAddress) {
		t.Errorf("a port that cannot be gets %v", err)
	}
	host.Close()
	local.open(code, field(2)) // the port is free at once
	onWires(t, func(t *table) { t.expect(t.call(t.network, code, "Ann"), lan.Unreachable) })
}

func TestEveryTroubleHasItsOwnWords(t *testing.T) {
	said := map[string]lan.Trouble{}
	for _, trouble := range []lan.Trouble{
		lan.WrongCode, lan.OtherVersion, lan.Full, lan.Removed, lan.Closed, lan.Flooding, lan.Guessing,
		lan.Garbled, lan.OutOfStep, lan.Lost, lan.Unreachable, lan.NoPermission, lan.BusyPort, lan.NoAddress,
	} {
		if other, twice := said[trouble.Error()]; twice {
			t.Errorf("%s is worded as %s is", string(trouble), string(other))
		}
		said[trouble.Error()] = trouble
	}
}
