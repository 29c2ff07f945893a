package lan

import (
	"net"
	"os"
	"slices"
	"syscall"
	"testing"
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
		if got := offered(&net.TCPAddr{IP: net.IPv6unspecified, Port: Port}, c.adapters); !slices.Equal(got, c.want) {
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

func TestNoHostLearnsTheKeyToAnothersGame(t *testing.T) {
	if secret := Secret("hers"); secret.keyFor("192.0.2.1") == secret.keyFor("192.0.2.2") {
		t.Error("two hosts are shown the same key")
	}
}

func TestAGameLeavesTheListOnlyAfterSeveralLooksHaveMissedIt(t *testing.T) {
	var list Sightings
	jo, sam := Nearby{"Jo", "192.0.2.1"}, Nearby{"Sam", "192.0.2.2"}
	for range 2 {
		list.Note([]Nearby{sam, jo})
		for range mostMisses {
			list.Note([]Nearby{sam})
			if !slices.Equal(list.Games, []Nearby{jo, sam}) {
				t.Fatalf("the list is %q", list.Games)
			}
		}
	}
	list.Note([]Nearby{sam})
	if !slices.Equal(list.Games, []Nearby{sam}) {
		t.Errorf("in the end the list is %q", list.Games)
	}
}
