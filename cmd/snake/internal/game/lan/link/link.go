// Package link carries lines of JSON over a connection, and never makes a sender wait.
package link

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"time"
)

const (
	// mostUnsent is how far a slow reader may fall behind, in lines.
	mostUnsent = 1024
	// closeTimeout is the time that the last lines get to leave, and then to be read.
	closeTimeout = 300 * time.Millisecond
)

// Link sends messages of one type. Those that are sent before it is open are queued.
type Link[Out any] struct {
	Local  bool               // both ends are in this program, so Receive never times out
	Ending context.Context    // done once the link has begun to close
	End    context.CancelFunc // begins to close it

	conn           net.Conn
	lines          *bufio.Scanner
	unsent         chan Out
	drained, ended chan struct{}
}

// New returns a link that is not open yet.
func New[Out any]() *Link[Out] {
	l := &Link[Out]{unsent: make(chan Out, mostUnsent), drained: make(chan struct{}), ended: make(chan struct{})}
	l.Ending, l.End = context.WithCancel(context.Background())
	return l
}

// Open starts sending. The goroutine that receives calls it, and must call HangUp in the end.
func (l *Link[Out]) Open(conn net.Conn, mostBytes int) {
	l.conn, l.lines = conn, bufio.NewScanner(conn)
	l.lines.Buffer(nil, mostBytes)
	// A last line with no line end was cut off, and is dropped.
	l.lines.Split(func(data []byte, _ bool) (int, []byte, error) { return bufio.ScanLines(data, false) })
	context.AfterFunc(l.Ending, func() { _ = conn.SetWriteDeadline(time.Now().Add(closeTimeout)) })
	go func() {
		l.write()
		l.linger()
		conn.Close()
		close(l.ended)
	}()
}

func (l *Link[Out]) write() {
	defer l.End()
	for out := json.NewEncoder(l.conn); l.Ending.Err() == nil || len(l.unsent) > 0; {
		select {
		case message := <-l.unsent:
			if out.Encode(message) != nil {
				return
			}
		case <-l.Ending.Done():
		}
	}
}

// linger lets the other side close first. TCP answers a line that is never read with
// a reset, which throws away what is still on its way.
func (l *Link[Out]) linger() {
	if tcp, ok := l.conn.(interface{ CloseWrite() error }); ok {
		_ = tcp.CloseWrite() // what has come can be read even so
		select {
		case <-l.drained:
		case <-time.After(closeTimeout):
		}
	}
}

// HangUp returns once the last lines have left, or have had their chance.
func (l *Link[Out]) HangUp() {
	l.End()
	_, _ = io.Copy(io.Discard, l.conn) // until either side closes
	close(l.drained)
	<-l.ended
}

// Send queues a message. It ends the link if the reader has fallen too far behind.
func (l *Link[Out]) Send(message Out) {
	select {
	case l.unsent <- message:
	default:
		l.End()
	}
}

// Receive waits for a line, which lasts until the next call. It fails with bufio.ErrTooLong if the line is over the limit.
func (l *Link[Out]) Receive(timeout time.Duration) ([]byte, error) {
	if !l.Local {
		_ = l.conn.SetReadDeadline(time.Now().Add(timeout)) // if it is closed, lines may still be buffered
	}
	more := l.lines.Scan()
	if !more || errors.Is(l.lines.Err(), bufio.ErrTooLong) {
		return nil, cmp.Or(l.lines.Err(), io.EOF)
	}
	return l.lines.Bytes(), nil
}
