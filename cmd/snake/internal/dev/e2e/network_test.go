//go:build linux

package e2e

import (
	"net"
	"strings"
	"testing"
)

func TestNoSocketIsOpenedUnasked(t *testing.T) {
	if sockets := newComputer(t).playing().Sockets(); len(sockets) > 0 {
		t.Errorf("a game alone has the sockets %v", sockets)
	}
}

func TestTwoWindowsPlayOneRoundOverLoopback(t *testing.T) {
	d := newComputer(t)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	d.must(err)
	address := free.Addr().String()
	d.must(free.Close())
	enter := func(name string, args ...string) *game {
		g := d.start(d.command(append(args, "--code", "abc", "--data-dir", d.path(name), "--record", d.path(name+".snakereplay"))...))
		g.await("the lobby", func() bool { return strings.Contains(g.window.Title(), "Lobby") })
		g.press("Return")
		return g
	}
	host := enter("host", "host", "--listen", address, "--guests", "1", "--edges", "walls", "--speed", "20")
	if sockets := host.Sockets(); len(sockets) != 1 || !strings.HasPrefix(sockets[0], "tcp ") {
		t.Errorf("a host on loopback has the sockets %v", sockets)
	}
	guest := enter("guest", "join", address) // which takes the focus from the host
	for _, g := range []*game{guest, host} {
		g.await("the round's end", func() bool { return strings.Contains(g.window.Title(), "Game over") })
		g.Stop()
	}
	if ours := d.path("host.snakereplay"); d.read(ours) != d.read(d.path("guest.snakereplay")) || len(d.headings(ours)) < 2 {
		t.Error("the replays differ, or are empty")
	}
}
