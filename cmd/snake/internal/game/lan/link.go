package lan

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"time"
)

const (
	// silence is how long the other side may say nothing. A guest pings far more often.
	silence = 3 * time.Second
	// mostUnsent is how far a slow reader may fall behind, in lines.
	mostUnsent = 1024
	// parting is the time that the last lines get to leave, and then to be read.
	parting = 300 * time.Millisecond
)

// link is a connection that carries lines of JSON. Sending never waits, even for it to open.
type link[In, Out request | news] struct {
	conn   net.Conn
	lines  *bufio.Scanner
	decode func([]byte) (In, error)
	near   bool // both ends are in this program, so silence means only that it was held up
	unsent chan Out

	ending         context.Context
	end            context.CancelFunc
	drained, ended chan struct{}
}

type (
	toGuest = link[request, news]
	toHost  = link[news, request]
)

func newLink[In, Out request | news](decode func([]byte) (In, error)) *link[In, Out] {
	l := &link[In, Out]{decode: decode, unsent: make(chan Out, mostUnsent), drained: make(chan struct{}), ended: make(chan struct{})}
	l.ending, l.end = context.WithCancel(context.Background())
	return l
}

// open is for the goroutine that receives, which must hang up in the end.
func (l *link[In, Out]) open(conn net.Conn, mostBytes int) {
	l.conn, l.lines = conn, bufio.NewScanner(conn)
	l.lines.Buffer(nil, mostBytes)
	// A line that is cut off is no line.
	l.lines.Split(func(data []byte, _ bool) (int, []byte, error) { return bufio.ScanLines(data, false) })
	context.AfterFunc(l.ending, func() { _ = conn.SetWriteDeadline(time.Now().Add(parting)) })
	go func() {
		l.write()
		l.linger()
		conn.Close()
		close(l.ended)
	}()
}

func (l *link[In, Out]) write() {
	defer l.end()
	for out := json.NewEncoder(l.conn); l.ending.Err() == nil || len(l.unsent) > 0; {
		select {
		case message := <-l.unsent:
			if out.Encode(message) != nil {
				return
			}
		case <-l.ending.Done():
		}
	}
}

// linger lets the other side close first. TCP answers a line that is never read with
// a reset, which throws away what is still on its way.
func (l *link[In, Out]) linger() {
	if tcp, ok := l.conn.(interface{ CloseWrite() error }); ok {
		_ = tcp.CloseWrite() // what has come can be read even so
		select {
		case <-l.drained:
		case <-time.After(parting):
		}
	}
}

// hangUp returns once the last lines have left, or have had their chance.
func (l *link[In, Out]) hangUp() {
	l.end()
	_, _ = io.Copy(io.Discard, l.conn) // until either side closes
	close(l.drained)
	<-l.ended
}

// send gives up on a reader that has fallen too far behind.
func (l *link[In, Out]) send(message Out) {
	select {
	case l.unsent <- message:
	default:
		l.end()
	}
}

// receive fails with a Trouble.
func (l *link[In, Out]) receive(patience time.Duration) (message In, err error) {
	if !l.near {
		_ = l.conn.SetReadDeadline(time.Now().Add(patience)) // if it is closed, what was read is still due
	}
	switch more := l.lines.Scan(); {
	case errors.Is(l.lines.Err(), bufio.ErrTooLong):
		return message, Garbled
	case !more:
		return message, Lost
	}
	return l.decode(l.lines.Bytes())
}
