package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"

	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

// mover is a game, or a recorder of one.
type mover interface {
	Steer(sim.Seat, sim.Steer) sim.Steer
	Step()
}

// session is one game of `snake sim`. It plays in a goroutine of its own, which
// may be stuck in a read or a write when a signal asks for the recording.
type session struct {
	game     *sim.Game
	mover    mover
	recorder *replay.Recorder // nil without --record
	input    *lineReader      // nil if bots play alone
	states   *printer         // nil with --last
	crew     *bot.Crew
	maxMoves int

	moving  sync.Mutex
	stopped bool
}

// simulate is `snake sim`.
func (r *request) simulate(streams Streams) error {
	s, err := r.newSession(streams)
	if err != nil {
		return err
	}
	signal.Ignore(syscall.SIGPIPE) // a write then fails, rather than ends the program
	signalled, release := signal.NotifyContext(context.Background(), stopSignals()...)
	defer release()
	ended := make(chan error, 1)
	go func() { ended <- s.play() }()
	select {
	case err = <-ended:
	case <-signalled.Done():
		s.stop()
	}
	if reason, endless := errors.AsType[endlessGame](err); endless {
		fmt.Fprintln(streams.Err, "snake:", reason)
		err = nil
	}
	saveErr := s.save(r.wish.Record, streams.Err)
	if r.last && err == nil {
		release() // so that a signal can end a write that is stuck
		err = (&printer{out: streams.Out}).print(s.game)
	}
	if isClosedPipe(err) {
		err = nil // the reader has seen enough
	}
	return errors.Join(err, saveErr)
}

func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // as Windows reports it
	onWindows := runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
	return onWindows || errors.Is(err, syscall.EPIPE)
}

// stopSignals are those that would end the program before it saved.
func stopSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

func (r *request) newSession(streams Streams) (*session, error) {
	file, err := r.chosenLevel(nil)
	if err != nil {
		return nil, err
	}
	game, err := r.newGame(r.wish.Choice, file)
	if err = cmp.Or(err, r.checkOutput(r.wish.Record)); err != nil {
		return nil, err
	}
	s := &session{game: game, mover: game, maxMoves: r.maxMoves}
	if r.wish.Record != "" {
		if s.recorder, err = replay.Record(game.Setup()); err != nil {
			return nil, err
		}
		s.game, s.mover = s.recorder.Game(), s.recorder
	}
	s.crew = bot.NewCrew(s.game, r.wish.Autopilot)
	if r.wish.Players > 0 && !r.wish.Autopilot {
		s.input = &lineReader{in: streams.In, players: r.wish.Players}
	}
	if !r.last {
		s.states = &printer{out: streams.Out}
	}
	return s, nil
}

func (s *session) play() error {
	var watch watchdog
	for {
		if s.states != nil {
			if err := s.states.print(s.game); err != nil {
				return err
			}
		}
		if s.game.Status() != sim.Playing || s.maxMoves > 0 && s.game.Move() >= s.maxMoves {
			return nil
		}
		var turns steering
		var err error
		if s.input != nil {
			turns, err = s.input.next()
		} else if s.maxMoves == 0 {
			err = watch.check(s.game)
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case !s.move(turns):
			return nil
		}
	}
}

// move returns false, instead, once the session has been stopped.
func (s *session) move(turns steering) bool {
	s.moving.Lock()
	defer s.moving.Unlock()
	if s.stopped {
		return false
	}
	for seat, turn := range turns[:s.game.Rules().Players] {
		s.mover.Steer(sim.Seat(seat), sim.Steer{First: turn})
	}
	s.crew.Steer(s.game, s.mover.Steer)
	s.mover.Step()
	return true
}

// stop returns when the game is between two moves, and will stay there.
func (s *session) stop() {
	s.moving.Lock()
	defer s.moving.Unlock()
	s.stopped = true
}

func (s *session) save(path string, notes io.Writer) error {
	if s.recorder == nil {
		return nil
	}
	tape := s.recorder.Replay()
	if tape.Moves() < s.game.Move() {
		fmt.Fprintf(notes, "snake: %s holds the first %d moves, which is all that a replay can\n", path, tape.Moves())
	}
	return store.WriteFile(path, tape.Encode())
}
