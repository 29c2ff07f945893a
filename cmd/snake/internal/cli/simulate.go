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
	"syscall"
	"time"

	"snake/cmd/snake/internal/cli/outfile"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/replay"
)

// simulation is one game of `snake sim`. It runs in a goroutine of its own, which
// may be stuck in a read or a write when a signal asks for the recording.
type simulation interface {
	run() error
	// stop returns once no more moves will be made.
	stop()
	close()
	print(out io.Writer) error
	recorded() (run recording.Recording, played int)
}

// session is a simulation on the grid.
type session struct {
	game     *sim.Game
	runner   *match.Runner
	recorder *replay.Recorder  // nil without --record
	states   *protocol.Printer // nil with --last
	watchdog *match.Watchdog   // nil unless bots play alone, with no limit
	maxMoves int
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
	go func() { ended <- s.run() }()
	select {
	case err = <-ended:
	case <-signalled.Done():
		s.stop()
	}
	s.close()
	if reason, endless := errors.AsType[match.Endless](err); endless {
		fmt.Fprintln(streams.Err, "snake:", reason)
		err = nil
	} else if errors.Is(err, io.EOF) {
		err = nil
	}
	saveErr := errors.Join(save(s, r.wish.Record, streams.Err), saveLog(s, r.log))
	if r.last && err == nil {
		release() // so that a signal can end a write that is stuck
		err = s.print(streams.Out)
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

func (r *request) newSession(streams Streams) (simulation, error) {
	if r.inArena {
		return r.newArenaSession(streams)
	}
	if r.inBattle {
		return r.newBattleSession(streams)
	}
	file, err := r.chosenLevel(nil)
	if err != nil {
		return nil, err
	}
	if file != nil && file.Gravity {
		return r.newGravitySession(streams, file)
	}
	game, err := r.newGame(r.wish.Choice, file)
	err = cmp.Or(err, r.checkOutput(r.wish.Record, outfile.Replay, streams.In))
	if err != nil {
		return nil, err
	}
	s := &session{game: game, maxMoves: r.maxMoves}
	var mover match.Mover = game
	if r.wish.Record != "" {
		s.recorder, err = replay.Record(game.Setup())
		if err != nil {
			return nil, err
		}
		s.game, mover = s.recorder.Game(), s.recorder
	}
	var seats match.Seats
	if r.wish.Players > 0 && !r.wish.Autopilot {
		seats = protocol.Lines(streams.In, r.wish.Players)
	} else if r.maxMoves == 0 {
		s.watchdog = new(match.Watchdog)
	}
	if !r.last {
		s.states = protocol.NewPrinter(streams.Out)
	}
	rivals := r.wish.Rivals.Patient(r.patience(), noticesTo(streams.Err))
	s.runner = match.NewRunner(s.game, mover, seats.With(s.game, rivals))
	return s, nil
}

func (s *session) run() error                { return s.runner.Run(s.watch) }
func (s *session) stop()                     { s.runner.Stop() }
func (s *session) close()                    { s.runner.Close() }
func (s *session) print(out io.Writer) error { return protocol.NewPrinter(out).Print(s.game) }

func (s *session) recorded() (run recording.Recording, played int) {
	return grid.Recording{Replay: s.recorder.Replay()}, s.game.Move()
}

// watch prints a state, and gives io.EOF once --max-moves are made.
func (s *session) watch(game *sim.Game) error {
	if s.states != nil {
		if err := s.states.Print(game); err != nil {
			return err
		}
	}
	switch {
	case s.maxMoves > 0 && game.Move() >= s.maxMoves:
		return io.EOF
	case s.watchdog != nil && game.Status() == sim.Playing:
		return s.watchdog.Check(game)
	}
	return nil
}

func save(s simulation, path string, notes io.Writer) error {
	if path == "" {
		return nil
	}
	run, played := s.recorded()
	if run.Moves() < played {
		fmt.Fprintf(notes, "snake: %s holds the first %d moves, which is all that a replay can\n", usertext.Visible(path), run.Moves())
	}
	return safefile.Write(path, run.Encode())
}

// patience is how long a game without a window waits for a program's answer.
func (r *request) patience() time.Duration { return time.Duration(r.rivalMillis) * time.Millisecond }

func noticesTo(out io.Writer) func(words.Message) {
	return func(m words.Message) { fmt.Fprintln(out, "snake:", m) }
}
