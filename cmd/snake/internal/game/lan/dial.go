package lan

import (
	"context"
	"errors"
	"net"
	"time"
)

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
