package lan

import (
	"context"
	"errors"
	"net"
	"runtime"
	"syscall"
	"time"
)

// While macOS asks its player for the Local Network permission, it refuses every call at once.
const permissionWait, redialEvery = 8 * time.Second, 500 * time.Millisecond

func (Sockets) Dial(ctx context.Context, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: 5 * time.Second}).DialContext(ctx, "tcp", address)
	if lacksPermission(runtime.GOOS, err) {
		return nil, NoPermission
	}
	return conn, err
}

// lacksPermission cannot be sure, since macOS refuses with the error for a host that is not there.
func lacksPermission(system string, err error) bool {
	return system == "darwin" && errors.Is(err, syscall.EHOSTUNREACH)
}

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
