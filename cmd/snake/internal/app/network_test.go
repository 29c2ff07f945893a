package app_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/dev/wires"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/sim"
)

// machines are windows on one network, in a bubble whose time passes only as they wait.
type machines []*apptest.Driver

func (all machines) wait(span time.Duration) {
	for ; span > 0; span -= apptest.FrameTime {
		time.Sleep(apptest.FrameTime)
		for _, v := range all {
			v.Step(apptest.FrameTime)
		}
	}
}

func (all machines) until(words string) {
	all[0].Helper()
	for range 1000 {
		if all.wait(100 * time.Millisecond); !slices.ContainsFunc(all, func(v *apptest.Driver) bool { return !v.Shows(words) }) {
			break
		}
	}
	for _, v := range all {
		v.Sees(words)
	}
}

func (all machines) press(keys ...input.Key) {
	for _, v := range all {
		v.Press(keys...)
	}
}

func machine(t *testing.T, name string) *apptest.Driver {
	v := apptest.New(t).Named(name)
	t.Cleanup(func() {
		v.Quit()
		time.Sleep(time.Minute) // for its connections to end
	})
	return v
}

func walledDuel() launch.Launch {
	return launch.Launch{Choice: choice.Choice{Edges: sim.Walls, Grid: sim.Size{W: 30, H: 20}}}
}

func TestAMatchOverTheNetworkEndsWithOneReplay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		flags, dir := walledDuel(), t.TempDir()
		flags.Record = filepath.Join(dir, "host")
		host := machine(t, "Jo").Host(flags, 1).Sees("Code: "+apptest.Code, "Waiting for 1 more player.").Press(input.Enter)
		guest := machine(t, "Zoë").Join(host, launch.Launch{Record: filepath.Join(dir, "guest")})
		both := machines{host, guest}
		both.until("when everyone is ready")
		guest.Sees("Hosted by Jo", "30x20", "Ready!")
		for round := 0; !host.Shows("wins the match"); round++ {
			both.press(input.Enter)
			both.until("You are snake")
			guest.Sees("You are snake 2").Press(input.Up, input.Left, input.Up)
			both.until("| Save")
			if round > 2*settings.MaxFirstTo {
				t.Fatal("the match never ends:", host.Screen())
			}
		}
		if guest.Shows("Jo wins the match!") != host.Shows("Jo wins the match!") {
			t.Errorf("the host sees %s, and the guest %s", host.Screen(), guest.Screen())
		}
		both.press(input.Enter)
		both.until("when everyone is ready")
		guest.Quit()
		host.Quit()
		ours, _ := os.ReadFile(flags.Record)
		if theirs, err := os.ReadFile(filepath.Join(dir, "guest")); err != nil || !bytes.Equal(ours, theirs) {
			t.Errorf("the replays differ (%v):\n%s\n%s", err, ours, theirs)
		}
	})
}

func TestNothingPausesASharedGameAndADroppedGuestComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := machine(t, "Jo").Host(launch.Launch{Choice: choice.Choice{Twists: sim.PeacefulTwist}}, 1)
		guest := machine(t, "Zoë").Join(host, launch.Launch{})
		both := machines{host, guest}
		both.press(input.Enter)
		both.until("You are snake")
		host.Send(input.Event{Kind: input.FocusLost}, input.Event{Kind: input.FileDropped, Path: t.TempDir()})
		both.until("1:57")
		late := machine(t, "Kit").Join(host, launch.Launch{})
		machines{late, host, guest}.until("1:55")
		late.Sees("Watching")
		host.Network.Cut()
		both.wait(time.Second)
		host.Sees("Zoë is away")
		guest.Sees("connection to the host was lost").Press(input.Enter)
		both.until("1:50")
		guest.Sees("You are snake 2")
		host.Press(input.Escape).Sees("ends for everyone").Click("Leave")
		machines{guest}.until("The host has closed the game.")
	})
}

func TestAGuestFindsAGameGivesItsCodeAndCanBeRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, guest := machine(t, "Jo").Host(launch.Launch{}, 0), machine(t, "")
		guest.Network = host.Network
		guest.Run(launch.Launch{}).Click("Versus").Click("Over the network").Wait(2 * time.Second)
		if looks, calls := host.Network.Uses(); looks+calls > 0 {
			t.Fatalf("%d looks and %d calls that nobody asked for", looks, calls)
		}
		guest.Click("Host a game").Sees("That port is busy").Click("Find games").Await(wires.Address).Click("Jo")
		guest.Type("nope").Press(input.Enter).Await("That code is wrong")
		guest.Type("k7tw").Press(input.Enter).Await("Hosted by Jo").Click("Player 2").Type("Ana").Press(input.Enter)
		host.Await("Ana").Click("0 twists").Click("Portal").Press(input.Escape)
		guest.Await("portal")
		host.Click("Remove")
		guest.Await("The host removed you").Lacks("Join again")
	})
}

func TestJoiningByAddressLooksForNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := machine(t, "Jo").Host(launch.Launch{}, 0)
		machines{machine(t, "Zoë").Join(host, launch.Launch{})}.wait(3 * time.Second)
		if looks, calls := host.Network.Uses(); looks != 0 || calls != 1 {
			t.Errorf("%d looks and %d calls", looks, calls)
		}
	})
}

func TestALobbysTwistsAreLeftOutOfDrift(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Versus").Click("0 twists").Click("Fog").Press(input.Escape)
	v.Click("Classic").Sees("Drift").Lacks("do not fit").Lacks("twist").Click("Start").Sees("Versus, drift")
	v.Press(input.Escape).Click("Drift").Lacks("twist").Click("Battle").Sees("1 twist").Click("Start").Sees("Twists: fog.")
}
