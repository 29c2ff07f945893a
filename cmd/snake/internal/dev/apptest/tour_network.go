package apptest

import (
	"time"

	"snake/cmd/snake/internal/dev/wires"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
)

// Code is that of a game that Host opens.
const Code = "K7TW"

// Host runs the game as `snake host` does.
func (v *Driver) Host(l launch.Launch, guests int) *Driver {
	v.Helper()
	l.Network = &launch.Network{Hosts: true, Code: Code, Guests: guests}
	return v.Run(l).Await("Waiting for")
}

// Join runs the game as `snake join` does, on the network of another machine.
func (v *Driver) Join(host *Driver, l launch.Launch) *Driver {
	v.Helper()
	v.Network, l.Network = host.Network, &launch.Network{Address: wires.Address, Code: Code}
	return v.Run(l).Await("Snake - ")
}

// Named gives the player a name for the next run.
func (v *Driver) Named(name string) *Driver {
	return v.Choose(func(s *settings.Settings) { s.Name = name })
}

// guest joins with no window.
func (v *Driver) guest(name string) *lan.Party {
	party := lan.Join(v.Network, wires.Address, Code, lan.Guest{Name: name}, func() {})
	v.Cleanup(party.Close)
	for party.Room() == nil {
		party.Poll()
		if party.Trouble() != "" {
			v.Fatal(party.Trouble())
		}
		time.Sleep(time.Millisecond)
	}
	return party
}

func hosting(l launch.Launch, v *Driver) *Driver {
	host := New(v.TB).Named("Jo").Host(l, 0)
	v.Cleanup(host.Quit)
	v.Cleanup(v.Quit)
	v.Network = host.Network
	return host
}

func sharedRound(v *Driver, l launch.Launch) {
	v.Cleanup(v.Quit)
	v.Host(l, 1).guest("Zoë").SetReady(true)
	v.Await("Zoë").Press(input.Enter).Await("You are snake 1")
}

func lobbyInMatch(v *Driver, l launch.Launch) {
	sharedRound(v, l)
	v.guest("Zoë")
	v.Press(input.Escape).Click("Lobby").Await("Watching")
}

func networkStops() []Stop {
	return []Stop{
		{"versus-twists", clicks("Versus", "0 twists", "Fog")},
		{"network", clicks("Versus", "Over the network")},
		{"nearby", func(v *Driver, l launch.Launch) {
			hosting(l, v)
			v.Run(l).Click("Versus").Click("Over the network").Click("Find games").Await(wires.Address)
		}},
		{"no-host", func(v *Driver, l launch.Launch) {
			l.Network = &launch.Network{Address: wires.Address, Code: Code}
			v.Run(l).Await("No game answers")
		}},
		{"hosting", func(v *Driver, l launch.Launch) {
			v.Cleanup(v.Quit)
			v.Host(l, 0).guest("Zoë").SetReady(true)
			v.guest("Alexandra")
			v.Await("Alexandra | Remove | Not ready").Await("Ready!")
		}},
		{"joined", func(v *Driver, l launch.Launch) {
			host := hosting(l, v)
			for _, name := range [...]string{"Ana", "Kit", "Bo"} {
				host.guest(name)
			}
			host.Await("Bo |").Step(0) // The offer follows the room by a frame.
			v.Join(host, l).Await("Page 2 of 2").Await("5 foods")
		}},
		{"host-lost", func(v *Driver, l launch.Launch) {
			v.Join(hosting(l, v), l).Network.Cut()
			v.Await("Join again")
		}},
		{"shared", sharedRound},
		{"shared-leaving", func(v *Driver, l launch.Launch) {
			sharedRound(v, l)
			v.Press(input.Escape)
		}},
		{"lobby-in-match", lobbyInMatch},
		{"ending-match", func(v *Driver, l launch.Launch) {
			lobbyInMatch(v, l)
			v.Click("End the match")
		}},
	}
}
