// Package sockets is the real network: it alone opens sockets, and finds the games nearby.
package sockets

import (
	"context"
	"errors"
	"net"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"snake/cmd/snake/internal/game/lan"
)

// Network is the real lan.Network.
type Network struct{}

func (Network) Listen(address string) (net.Listener, error) { return net.Listen("tcp", address) }

// asTyped is the shortest form of an address.
func asTyped(ip net.IP, port int) string {
	if port == lan.Port {
		return ip.String()
	}
	return net.JoinHostPort(ip.String(), strconv.Itoa(port))
}

func (Network) Dial(ctx context.Context, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: 5 * time.Second}).DialContext(ctx, "tcp", address)
	if lacksPermission(runtime.GOOS, err) {
		return nil, lan.NoPermission
	}
	return conn, err
}

// lacksPermission cannot be sure, since macOS refuses with the error for a host that is not there.
func lacksPermission(system string, err error) bool {
	return system == "darwin" && errors.Is(err, syscall.EHOSTUNREACH)
}
