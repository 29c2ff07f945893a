package sockets

import (
	"net"
	"os"
	"slices"
	"syscall"
	"testing"

	"snake/cmd/snake/internal/game/lan"
)

func TestAnAddressThatNoGuestCanReachIsOfferedOnlyIfThereIsNoBetter(t *testing.T) {
	on := func(name, ip string, flags net.Flags) adapter {
		return adapter{net.Interface{Name: name, Flags: flags}, &net.IPNet{IP: net.ParseIP(ip)}}
	}
	wifi, tunnel := on("wlan0", "192.0.2.1", net.FlagRunning), on("tun0", "192.0.2.2", net.FlagRunning|net.FlagPointToPoint)
	docker, dead := on("docker0", "192.0.2.3", net.FlagRunning), on("br0", "192.0.2.4", 0)
	for _, c := range []struct {
		adapters []adapter
		want     []string
	}{
		{[]adapter{dead, docker, tunnel, wifi}, []string{"192.0.2.1", "192.0.2.2"}},
		{[]adapter{dead, docker}, []string{"192.0.2.3"}},
		{nil, []string{"127.0.0.1"}},
	} {
		sortAdapters(c.adapters)
		if got := offered(&net.TCPAddr{IP: net.IPv6unspecified, Port: lan.Port}, c.adapters); !slices.Equal(got, c.want) {
			t.Errorf("it offers %q, want %q", got, c.want)
		}
	}
}

func TestOnlyAMacIsToldOfTheLocalNetworkPermission(t *testing.T) {
	failure := func(cause syscall.Errno) error {
		return &net.OpError{Op: "dial", Err: os.NewSyscallError("connect", cause)}
	}
	noRoute, refused := failure(syscall.EHOSTUNREACH), failure(syscall.ECONNREFUSED)
	if !lacksPermission("darwin", noRoute) || lacksPermission("darwin", refused) || lacksPermission("linux", noRoute) {
		t.Error("only a Mac that has no route may lack the permission")
	}
}

func TestAGameLeavesTheListOnlyAfterSeveralLooksHaveMissedIt(t *testing.T) {
	var list Sightings
	jo, sam := lan.Nearby{Name: "Jo", Address: "192.0.2.1"}, lan.Nearby{Name: "Sam", Address: "192.0.2.2"}
	for range 2 {
		list.Note([]lan.Nearby{sam, jo})
		for range mostMisses {
			list.Note([]lan.Nearby{sam})
			if !slices.Equal(list.Games, []lan.Nearby{jo, sam}) {
				t.Fatalf("the list is %q", list.Games)
			}
		}
	}
	list.Note([]lan.Nearby{sam})
	if !slices.Equal(list.Games, []lan.Nearby{sam}) {
		t.Errorf("in the end the list is %q", list.Games)
	}
}
