// Package wires is a network in memory, for tests that are to open no socket.
package wires

import (
	"context"
	"net"
	"strings"
	"sync"
	"syscall"

	"snake/cmd/snake/internal/game/lan"
)

// Address is where a game on the wires is found.
const Address = "192.0.2.7"

// Network has room for one host. Its zero value is ready.
type Network struct {
	lock   sync.Mutex
	host   *listener
	nearby []lan.Nearby
	looks  int
	guests []net.Conn
}

type listener struct {
	network *Network
	calls   chan net.Conn
	closed  chan struct{}
}

func (n *Network) Listen(string) (net.Listener, error) {
	n.lock.Lock()
	defer n.lock.Unlock()
	if n.host != nil {
		return nil, syscall.EADDRINUSE
	}
	n.host = &listener{n, make(chan net.Conn), make(chan struct{})}
	return n.host, nil
}

// From is the network as another machine has it. Without it, all guests call from one.
func (n *Network) From(ip string) lan.Network { return machine{n, net.ParseIP(ip)} }

type machine struct {
	*Network
	ip net.IP
}

// call is the host's end of a connection.
type call struct {
	net.Conn
	from net.IP
}

func (c call) RemoteAddr() net.Addr { return &net.TCPAddr{IP: c.from} }

func (n *Network) Dial(ctx context.Context, address string) (net.Conn, error) {
	return n.From("192.0.2.8").Dial(ctx, address)
}

func (m machine) Dial(_ context.Context, address string) (net.Conn, error) {
	m.lock.Lock()
	host := m.host
	near, far := net.Pipe()
	m.guests = append(m.guests, near)
	m.lock.Unlock()
	if host == nil || !strings.HasPrefix(address, Address+":") {
		return nil, syscall.ECONNREFUSED
	}
	select {
	case host.calls <- call{far, m.ip}:
	case <-host.closed:
		return nil, syscall.ECONNREFUSED
	}
	return near, nil
}

// Cut breaks every guest's connection.
func (n *Network) Cut() {
	n.lock.Lock()
	defer n.lock.Unlock()
	for _, conn := range n.guests {
		conn.Close()
	}
}

func (n *Network) Announce(_ net.Addr, name string) (addresses []string, stop func()) {
	list := func(nearby ...lan.Nearby) {
		n.lock.Lock()
		defer n.lock.Unlock()
		n.nearby = nearby
	}
	list(lan.Nearby{Name: name, Address: Address})
	return []string{Address}, func() { list() }
}

func (n *Network) Look(context.Context) []lan.Nearby {
	n.lock.Lock()
	defer n.lock.Unlock()
	n.looks++
	return n.nearby
}

// Uses counts the times that the network has been searched, and called.
func (n *Network) Uses() (looks, calls int) {
	n.lock.Lock()
	defer n.lock.Unlock()
	return n.looks, len(n.guests)
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.calls:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.network.lock.Lock()
	defer l.network.lock.Unlock()
	l.network.host = nil
	close(l.closed)
	return nil
}

func (*listener) Addr() net.Addr { return &net.TCPAddr{IP: net.ParseIP(Address), Port: lan.Port} }
