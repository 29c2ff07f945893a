package lan

import (
	"context"
	"errors"
	"net"
	"strconv"
	"strings"
	"time"
)

// Port is where a game is hosted, unless its address says otherwise.
const Port = 27653

// Network is the way to other machines.
type Network interface {
	Listen(address string) (net.Listener, error)
	Dial(ctx context.Context, address string) (net.Conn, error)
	// Announce lets a listener be found until stop is called, and says what a guest would type.
	Announce(at net.Addr, name string) (addresses []string, stop func())
	// Look takes about a second to list the games nearby.
	Look(ctx context.Context) []Nearby
}

// Nearby is a game that has been found.
type Nearby struct{ Name, Address string }

// withPort completes an address as people type it.
func withPort(address string) string {
	address = strings.TrimSpace(address)
	if _, _, err := net.SplitHostPort(address); err == nil {
		return address
	}
	return net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(Port))
}

// While macOS asks its player for the Local Network permission, it refuses every call at once.
const permissionWait, redialEvery = 8 * time.Second, 500 * time.Millisecond

// dial fails with a Trouble.
func dial(ctx context.Context, network Network, address string) (net.Conn, error) {
	giveUp := time.Now().Add(permissionWait)
	for {
		conn, err := network.Dial(ctx, address)
		switch {
		case err == nil:
			return conn, nil
		case !errors.Is(err, NoPermission):
			return nil, Unreachable
		case time.Now().After(giveUp):
			return nil, NoPermission
		}
		select {
		case <-time.After(redialEvery):
		case <-ctx.Done():
			return nil, Closed
		}
	}
}
