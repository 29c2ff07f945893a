package lan

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"snake/cmd/snake/internal/game/lan/link"
	"snake/cmd/snake/internal/game/lan/predict"
	"snake/cmd/snake/internal/storage/settings"
	"snake/sim"
)

const (
	pingEvery = 100 * time.Millisecond
	// A host's lines are read no faster than so many a second. A round, which takes memory, counts as many.
	newsRate, roundCost = 1000, 400
	// mostUnread is how far the window may fall behind, in moves.
	mostUnread = 1024
)

// Party is one player's part in a shared game. Its methods are for one goroutine, and never wait for the network.
type Party struct {
	Host *Host // nil for a guest

	wake    func()
	life    context.Context
	leave   context.CancelFunc
	again   func() *Party
	clock   predict.Clock
	link    *link.Link[request]
	token   atomic.Pointer[token]
	room    atomic.Pointer[Room]
	preview atomic.Pointer[sim.Game]
	updates chan update // closed at the end
	cause   error       // why updates was closed

	name    string
	round   *Round
	trouble Trouble
}

// update is a round, its next move, or the early end of its match.
type update struct {
	round     *Round
	move      *move
	calledOff bool
}

func newParty(wake func()) *Party {
	p := &Party{wake: wake, link: link.New[request](), clock: predict.Clock{Began: time.Now()}, updates: make(chan update, mostUnread)}
	p.life, p.leave = context.WithCancel(context.Background())
	return p
}

// Join begins to join the game at an address. Wake is called, from any goroutine, when there is news.
func Join(network Network, address, code string, guest Guest, wake func()) *Party {
	greeting := hello{Version: version, Rules: sim.CurrentVersion, Code: cleanCode(code), Name: guest.Name}
	return join(network, withPort(address), greeting, guest.Secret, wake)
}

func join(network Network, address string, greeting hello, secret Secret, wake func()) *Party {
	p := newParty(wake)
	greeting.Name = settings.CleanName(greeting.Name)
	p.name = greeting.Name
	p.token.Store(&greeting.Token)
	p.again = func() *Party {
		known := greeting
		known.Token, known.Name = *p.token.Load(), p.name
		return join(network, address, known, secret, wake)
	}
	go p.run(func(ctx context.Context) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err == nil {
			sayHello(conn, greeting, secret)
		}
		return conn, err
	})
	return p
}

// sayHello goes ahead of all that waits to be sent. It needs the connection, since the key depends on who has answered.
func sayHello(conn net.Conn, greeting hello, secret Secret) {
	greeting.Key = secret.keyFor(machineOf(conn))
	// If any of this fails, so does the wait for the answer.
	_ = conn.SetWriteDeadline(time.Now().Add(readTimeout))
	_ = json.NewEncoder(conn).Encode(request{Hello: &greeting})
	_ = conn.SetWriteDeadline(time.Time{})
}

// Again joins the same game, as the same guest. For a host it returns the same party.
func (p *Party) Again() *Party {
	if p.Host != nil {
		return p
	}
	return p.again()
}

func (p *Party) run(connect func(context.Context) (net.Conn, error)) {
	conn, err := connect(p.life)
	p.cause = err
	if err == nil {
		p.link.Open(conn, mostNewsBytes)
		defer p.link.HangUp()
		context.AfterFunc(p.life, p.link.End)
		p.cause = p.listen()
	}
	close(p.updates)
	p.wake()
}

func (p *Party) listen() error {
	n, err := receive(p.link, longestQueue+wrongCodeCost+readTimeout, decodeNews)
	if errors.Is(err, Lost) {
		return Unreachable
	}
	go p.ping()
	pace := rate.NewLimiter(newsRate, newsRate)
	for ; err == nil; n, err = receive(p.link, readTimeout, decodeNews) {
		cost := 1
		if n.Round != nil {
			cost = roundCost
		}
		err = p.take(&n)
		if err != nil {
			return err
		}
		err = pace.WaitN(p.life, cost)
		if err != nil {
			return err
		}
	}
	return err
}

func (p *Party) ping() {
	for beat := time.Tick(pingEvery); p.link.Ending.Err() == nil; {
		p.link.Send(request{Ping: new(p.clock.Now())})
		select {
		case <-beat:
		case <-p.link.Ending.Done():
		}
	}
}

// take does the slow part of reading news, so that the window's goroutine need not.
func (p *Party) take(n *news) (err error) {
	switch {
	case n.Goodbye != "":
		return n.Goodbye
	case n.Pong != nil:
		p.clock.Note(n.Pong.Sent, n.Pong.Heard)
		return nil
	case n.Token != "":
		p.token.Store(new(n.Token))
	case n.Room != nil:
		p.room.Store(n.Room)
	}
	defer p.wake()
	if n.Offer != nil {
		recorder, err := resume(p.life, n.Offer)
		if err != nil {
			return err
		}
		p.preview.Store(recorder.Game())
	}
	next := update{move: n.Move, calledOff: n.CalledOff}
	if n.Round != nil {
		next.round, err = newRound(p, n.Round)
	}
	if next != (update{}) {
		select {
		case p.updates <- next:
		case <-p.life.Done():
		}
	}
	return err
}

// Poll takes in what has come. It stops at a new round, so that the end of the last is seen.
func (p *Party) Poll() {
	for range mostUnread {
		select {
		case next, open := <-p.updates:
			if !p.apply(next, open) {
				return
			}
		default:
			return
		}
	}
}

func (p *Party) apply(next update, open bool) (more bool) {
	switch {
	case p.trouble != "": // what follows a wrong move is no use
	case !open:
		cause, _ := errors.AsType[Trouble](p.cause)
		p.fail(cmp.Or(cause, Lost))
	case next.round != nil:
		p.round = next.round
	case next.calledOff:
		if p.round != nil {
			p.round.calledOff = true
		}
		return true
	case p.round == nil || len(p.round.unmade) > mostMoves:
		p.fail(Garbled)
	default:
		p.round.unmade = append(p.round.unmade, next.move)
		return true
	}
	return false
}

func (p *Party) fail(why Trouble) {
	p.trouble = cmp.Or(p.trouble, why)
	p.leave()
}

// Trouble is why the party has ended, or empty.
func (p *Party) Trouble() Trouble { return p.trouble }

// Room is nil until the host has let the player in.
func (p *Party) Room() *Room { return p.room.Load() }

// Preview is the opening of the match that is on offer, or nil.
func (p *Party) Preview() *sim.Game { return p.preview.Load() }

// Round is the latest, or nil.
func (p *Party) Round() *Round { return p.round }

// SetReady says whether the player wants the next round to begin.
func (p *Party) SetReady(ready bool) { p.link.Send(request{Ready: &ready}) }

// TakeSeat asks for a seat that the room offers. Another watcher may be quicker.
func (p *Party) TakeSeat() { p.link.Send(request{Sit: true}) }

// Rename changes the player's name.
func (p *Party) Rename(name string) {
	p.name = settings.CleanName(name)
	p.link.Send(request{Name: new(p.name)})
}

// Close leaves the game. For a host it ends the game, and first applies every move that the guests were sent.
func (p *Party) Close() {
	if p.Host != nil && !p.Host.isClosed() {
		p.Host.close()
		for next := range p.updates {
			p.apply(next, true)
		}
	}
	p.fail(Closed)
	if p.round != nil {
		p.round.Advance(0)
	}
}
