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

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/replay"
)

// session is one game of `snake sim`. It plays in a goroutine of its own, which
// may be stuck in a read or a write when a signal asks for the recording.
type session struct {
	game     *sim.Game
	runner   *match.Runner
	recorder *replay.Recorder  // nil without --record
	states   *protocol.Printer // nil with --last
	watchdog *watchdog         // nil unless bots play alone, with no limit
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
	go func() { ended <- s.runner.Run(s.watch) }()
	select {
	case err = <-ended:
	case <-signalled.Done():
		s.runner.Stop()
	}
	s.runner.Close()
	if reason, endless := errors.AsType[endlessGame](err); endless {
		fmt.Fprintln(streams.Err, "snake:", reason)
		err = nil
	} else if errors.Is(err, io.EOF) {
		err = nil
	}
	saveErr := s.save(r.wish.Record, streams.Err)
	if r.last && err == nil {
		release() // so that a signal can end a write that is stuck
		err = protocol.NewPrinter(streams.Out).Print(s.game)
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
	err = cmp.Or(err, r.checkOutput(r.wish.Record, replayFile, streams.In))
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
		s.watchdog = new(watchdog)
	}
	if !r.last {
		s.states = protocol.NewPrinter(streams.Out)
	}
	rivals := r.wish.Rivals.Patient(r.patience(), noticesTo(streams.Err))
	s.runner = match.NewRunner(s.game, mover, seats.With(s.game, rivals))
	return s, nil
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
		return s.watchdog.check(game)
	}
	return nil
}

func (s *session) save(path string, notes io.Writer) error {
	if s.recorder == nil {
		return nil
	}
	recording := s.recorder.Replay()
	if recording.Moves() < s.game.Move() {
		fmt.Fprintf(notes, "snake: %s holds the first %d moves, which is all that a replay can\n", usertext.Visible(path), recording.Moves())
	}
	return safefile.Write(path, recording.Encode())
}

// patience is how long a game without a window waits for a program's answer.
func (r *request) patience() time.Duration { return time.Duration(r.rivalMillis) * time.Millisecond }

func noticesTo(out io.Writer) func(words.Message) {
	return func(m words.Message) { fmt.Fprintln(out, "snake:", m) }
}

// endlessGame says why bots were stopped. It is no failure.
type endlessGame string

func (e endlessGame) Error() string {
	return "stopped a game that may never end: " + string(e) + "; --max-moves sets another limit"
}

// watchdog stops bots that play alone and would go on for ever, as they can
// where nothing kills, where the board cannot be filled, or where growth stops.
type watchdog struct{ eaten, lastMeal int }

func (w *watchdog) check(g *sim.Game) error {
	const movesPerCell, mealsPerCell = 10, 2
	rules := g.Rules()
	if rules.Versus() || rules.Quest == sim.Last {
		return nil // these games have limits of their own
	}
	if eaten := g.Snake(0).Eaten(); eaten != w.eaten {
		w.eaten, w.lastMeal = eaten, g.Move()
	}
	cells := g.Board().Size().Area()
	longest := cells
	if rules.MaxLength > 0 {
		longest = min(cells, rules.MaxLength)
	}
	switch hungry := g.Move() - w.lastMeal; {
	case hungry >= movesPerCell*cells:
		return endlessGame(fmt.Sprintf("no food was eaten in %d moves", hungry))
	case w.eaten >= max(mealsPerCell*longest, rules.Goal):
		return endlessGame(fmt.Sprintf("%d foods did not fill the board", w.eaten))
	}
	return nil
}
