package lan_test

import (
	"context"
	"net"
	"testing"
	"time"

	"snake/cmd/snake/internal/game/lan"
)

// asking is a Mac whose player allows the local network at some time.
type asking struct {
	lan.Network
	allowed time.Time
}

func (a asking) Dial(ctx context.Context, address string) (net.Conn, error) {
	if time.Now().Before(a.allowed) {
		return nil, lan.NoPermission
	}
	return a.Network.Dial(ctx, address)
}

func TestJoiningWaitsAFewSecondsForTheLocalNetworkPermission(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		t.expect(t.call(asking{t.network, time.Now().Add(5 * time.Second)}, code, "Ann"), "")
		t.expect(t.call(asking{t.network, time.Now().Add(15 * time.Second)}, code, "Bo"), lan.NoPermission)
	})
}
