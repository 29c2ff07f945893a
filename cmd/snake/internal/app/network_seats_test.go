package app_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/sim"
	"snake/sim/replay"
)

func peaceful() launch.Launch {
	return launch.Launch{Choice: choice.Choice{Twists: sim.PeacefulTwist}}
}

// begin returns once the first round is on every screen.
func (all machines) begin() {
	all[0].Helper()
	all.until("when everyone is ready")
	all.press(input.Enter)
	all.until("You are snake")
}

func firstToOne(v *apptest.Driver) *apptest.Driver {
	chosen := v.Store.Settings()
	chosen.Versus.FirstTo = 1
	v.Store.SaveSettings(chosen)
	return v
}

func TestASharedRoundIsOnTheDiskWhileItIsPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		flags, guestFile := peaceful(), filepath.Join(t.TempDir(), "guest")
		flags.Record = filepath.Join(t.TempDir(), "host")
		host := machine(t, "Jo").Host(flags, 1)
		guest := machine(t, "Zoë").Join(host, launch.Launch{Record: guestFile})
		both := machines{host, guest}
		onDisk := func(v *apptest.Driver, path string) (moves int) {
			v.Settle()
			recorded, _ := os.ReadFile(path)
			last, _ := os.ReadFile(filepath.Join(v.Dirs.Data, "last"+replay.Extension))
			run, err := replay.Decode(recorded)
			if err != nil || string(last) != string(recorded) {
				t.Fatalf("--record has %d bytes (%v), and the last game %d", len(recorded), err, len(last))
			}
			return run.Moves()
		}
		both.begin()
		both.until("1:55")
		onDisk(host, flags.Record)
		before := onDisk(guest, guestFile)
		host.Network.Cut()
		both.wait(time.Second / 4)
		if onDisk(guest, guestFile) <= before {
			t.Error("the moves just before the connection was lost are not kept")
		}
	})
}

func TestNamesakesAreToldApartAndKeepTheirSeatsOverARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := machine(t, "Jo").Host(peaceful(), 2)
		first, second := machine(t, "Sam").Join(host, launch.Launch{}), machine(t, "Sam").Join(host, launch.Launch{})
		machines{host}.until("Sam (2) | Remove | Not ready | Sam (3)")
		machines{host, first, second}.begin()
		second.Quit()
		machines{host}.until("Sam (3) is away")
		first.Quit()
		machines{second.Join(host, launch.Launch{}), host}.until("1:5")
		second.Sees("You are snake 3")
		machines{host}.until("Sam (3) is back")
		second.Quit()
		machines{host}.wait(time.Second / 2)
		host.Lacks("is back").Sees("Sam (3) is away")
	})
}

func TestNamesakesAtOneMachineAreToldApart(t *testing.T) {
	for _, c := range []struct{ first, second, want string }{
		{"Robin", "robin", "robin (2)"},
		{"Robin", "Ro\u200bbin", "Robin (1)"},
		{"Alexandra Montgomery", "Alexandra Montgomery", "Alexandr… (2)"},
		{"Player 2", "", "Player 2 (1)"},
	} {
		v := apptest.New(t)
		chosen := v.Store.Settings()
		chosen.Versus.Names = [sim.MaxPlayers]string{c.first, c.second}
		v.Store.SaveSettings(chosen)
		flags := walledDuel()
		flags.Direct, flags.Players = true, 2
		v.Run(flags).Press(input.Enter).Until("| Watch").Sees(c.want)
	}
}

func TestAWatcherTakesOverFromAGuestWhoHasGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := machine(t, "Jo").Host(peaceful(), 1)
		guest := machine(t, "Zoë").Join(host, launch.Launch{})
		machines{host, guest}.begin()
		watcher := machine(t, "Kit").Join(host, launch.Launch{})
		guest.Quit()
		both := machines{host, watcher}
		both.until("1:55")
		watcher.Lacks("Take the free seat")
		both.until("1:50")
		watcher.Sees("Take the free seat").Press(input.Enter)
		both.wait(time.Second / 4)
		watcher.Sees("You are snake 2")
		host.Sees("Kit takes over a snake.")
	})
}

func TestTheHostRemovesAGuestWhoIsAwayAndEndsTheMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := machine(t, "Jo").Host(peaceful(), 1)
		gone, staying := machine(t, "Zoë").Join(host, launch.Launch{}), machine(t, "Kit").Join(host, launch.Launch{})
		machines{host, gone, staying}.wait(time.Second / 4)
		machines{host, gone, staying}.begin()
		gone.Quit()
		both := machines{host, staying}
		both.until("1:57")
		host.Press(input.Escape).Click("Lobby").Sees("Zoë | Remove | Away").Click("Remove")
		both.wait(time.Second / 4)
		host.Lacks("Away").Click("End the match").Sees("Nobody wins").Click("End the match")
		both.until("The host has ended the match.")
		both.until("when everyone is ready")
		both.begin()
		staying.Sees("You are snake 2")
	})
}

func TestNoWayOutClosesAHostsGameWithoutAsking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const warning = "the game ends for everyone"
		host := firstToOne(machine(t, "Jo")).Host(walledDuel(), 1)
		guest := machine(t, "Zoë").Join(host, launch.Launch{})
		both := machines{host, guest}
		both.until("when everyone is ready")
		host.Press(input.Escape).Sees(warning).Press(input.Escape).Click("Back").Sees(warning).Press(input.Enter).Sees("Code: ")
		both.begin()
		guest.Press(input.Up)
		both.until("wins the match")
		host.Click("Leave").Sees(warning)
		both.wait(time.Second / 4)
		guest.Press(input.Enter).Sees("Hosted by Jo")
		host.Click("Leave")
		machines{guest}.until("The host has closed the game.")
	})
}

func TestAGuestCutOffInTheDecidingRoundSeesWhoWon(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := firstToOne(machine(t, "Jo")).Host(walledDuel(), 1)
		guest := machine(t, "Zoë").Join(host, launch.Launch{})
		machines{host, guest}.begin()
		host.Network.Cut()
		machines{host}.until("Zoë wins the match!")
		guest.Await("Join again").Press(input.Enter)
		machines{guest}.until("Zoë wins the match!")
	})
}

func TestAnEmptyListOfGamesSaysWhatToAllow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		guest := machine(t, "Zoë").Run(launch.Launch{Network: new(launch.Network)})
		machines{guest}.wait(4 * time.Second)
		if !guest.Shows("5353") && !guest.Shows("Local Network") {
			t.Error(guest.Screen())
		}
	})
}
