package lan_test

import (
	"context"
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"snake/cmd/snake/internal/game/lan"
)

// delay is how long a packet takes each way, evenly spread by so much either side.
type delay struct {
	usual, jitter time.Duration
	seed          uint64
	hiccup        atomic.Int64 // nothing arrives before this time, in Unix nanoseconds
}

func (d *delay) holdUp(span time.Duration) { d.hiccup.Store(time.Now().Add(span).UnixNano()) }

// relay passes data both ways until both sides have closed.
func (d *delay) relay(a, b net.Conn, seed uint64) {
	var ways sync.WaitGroup
	ways.Go(func() { d.carry(a, b, rand.New(rand.NewPCG(seed, 1))) })
	ways.Go(func() { d.carry(b, a, rand.New(rand.NewPCG(seed, 2))) })
	ways.Wait()
	a.Close()
	b.Close()
}

// carry keeps the order, as TCP does.
func (d *delay) carry(from, to net.Conn, dice *rand.Rand) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 4096)
	go func() {
		defer close(packets)
		for buffer := make([]byte, 4096); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			packets <- packet{append([]byte(nil), buffer[:n]...), time.Now().Add(d.usual - d.jitter + time.Duration(dice.Int64N(int64(2*d.jitter+1))))}
		}
	}()
	for p := range packets {
		time.Sleep(time.Until(p.due))
		time.Sleep(time.Until(time.Unix(0, d.hiccup.Load())))
		_, _ = to.Write(p.data) // the other way finds out
	}
	if tcp, ok := to.(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	} else {
		to.Close()
	}
}

// far is a network whose calls go through a delaying proxy.
type far struct {
	lan.Network
	*delay
	t testing.TB
}

func (t *table) far(usual, jitter time.Duration) far {
	return far{t.network, &delay{usual: usual, jitter: jitter, seed: uint64(len(t.players))}, t}
}

func (f far) Dial(ctx context.Context, address string) (net.Conn, error) {
	host, err := f.Network.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	guest, proxy := net.Pipe()
	if _, isTCP := host.(*net.TCPConn); isTCP {
		if guest, proxy, err = loopbackPair(); err != nil {
			return nil, err
		}
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		f.relay(proxy, host, f.seed)
	}()
	f.t.Cleanup(func() {
		proxy.Close()
		host.Close()
		<-done
	})
	return guest, nil
}

func loopbackPair() (near, far net.Conn, err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, nil, err
	}
	defer listener.Close()
	if near, err = net.Dial("tcp", listener.Addr().String()); err == nil {
		far, err = listener.Accept()
	}
	return near, far, err
}
