package lan

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"net"
	"time"
)

const (
	// silence is how long the other side may say nothing. A guest pings far more often.
	silence = 3 * time.Second
	// mostUnsent is how far a slow reader may fall behind, in lines.
	mostUnsent = 1024
	// parting is the time that the last lines get to leave.
	parting = 300 * time.Millisecond
)

// link is a connection that carries lines of JSON. Sending never waits.
type link[In, Out request | news] struct {
	conn   net.Conn
	lines  *bufio.Scanner
	decode func([]byte) (In, error)
	unsent chan Out
	ending context.Context
	end    context.CancelFunc
	ended  chan struct{}
}

type (
	toGuest = link[request, news]
	toHost  = link[news, request]
)

func newLink[In, Out request | news](conn net.Conn, mostBytes int, decode func([]byte) (In, error)) *link[In, Out] {
	l := &link[In, Out]{conn: conn, lines: bufio.NewScanner(conn), decode: decode, unsent: make(chan Out, mostUnsent), ended: make(chan struct{})}
	l.lines.Buffer(nil, mostBytes)
	// A line that is cut off is no line.
	l.lines.Split(func(data []byte, _ bool) (int, []byte, error) { return bufio.ScanLines(data, false) })
	l.ending, l.end = context.WithCancel(context.Background())
	context.AfterFunc(l.ending, func() { _ = conn.SetWriteDeadline(time.Now().Add(parting)) })
	go l.write()
	return l
}

func (l *link[In, Out]) write() {
	defer close(l.ended)
	defer l.conn.Close()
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
	_ = l.conn.SetReadDeadline(time.Now().Add(patience)) // if it is closed, what was read is still due
	switch more := l.lines.Scan(); {
	case errors.Is(l.lines.Err(), bufio.ErrTooLong):
		return message, Garbled
	case !more:
		return message, Lost
	}
	return l.decode(l.lines.Bytes())
}
