package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"snake/cmd/snake/internal/cli/outfile"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/game/protocol"
	"snake/sim/gravity"
)

// checkGravity refuses the flags that only a game on the grid can take.
func (r *request) checkGravity() error {
	if r.command == hostCommand || r.command == tournamentCommand {
		return misuse("a gravity puzzle is played alone, so it cannot go with '%v'", r.command)
	}
	return r.refuseAny("a gravity puzzle", "--mode", "--speed", "--edges", "--length", "--food", "--twist", "--strict-tail", "--sudden-death", "--rival", "--bots", "--players")
}

// refuseAny names the first of some flags that was given.
func (r *request) refuseAny(with string, names ...string) error {
	for _, name := range names {
		if r.has(name) {
			return misuse("%s cannot go with %s", name, with)
		}
	}
	return nil
}

// gravitySession is one gravity puzzle of `snake sim`.
type gravitySession struct {
	mu       sync.Mutex // held during a move, and for good after a stop
	recorder *gravitygame.Recorder
	next     func() (gravity.Move, error)
	out      io.Writer // nil with --last
	maxMoves int
}

func (r *request) newGravitySession(streams Streams, file *level.File) (simulation, error) {
	recorder, err := gravitygame.Record(gravitygame.SetupOf(file))
	err = cmp.Or(err, r.checkOutput(r.wish.Record, outfile.Replay, streams.In))
	if err != nil {
		return nil, err
	}
	s := &gravitySession{recorder: recorder, next: protocol.GravityLines(streams.In, len(file.Level.Starts)), maxMoves: r.maxMoves}
	if !r.last {
		s.out = streams.Out
	}
	if r.wish.Autopilot {
		solution := sync.OnceValues(func() ([]gravity.Move, error) {
			return solve.Gravity(context.Background(), recorder.Game(), solve.MaxPositions, searchProgress(streams.Err))
		})
		s.next = func() (gravity.Move, error) {
			moves, err := solution()
			if err != nil {
				return gravity.Move{}, err
			}
			return moves[recorder.Game().Moves()], nil
		}
	}
	return s, nil
}

func (s *gravitySession) run() error {
	for game := s.recorder.Game(); ; {
		if s.out != nil {
			err := s.print(s.out)
			if err != nil {
				return err
			}
		}
		if game.Won() || s.maxMoves > 0 && game.Moves() >= s.maxMoves {
			return nil
		}
		m, err := s.next()
		if err != nil {
			return err
		}
		s.mu.Lock()
		s.recorder.Play(m)
		s.mu.Unlock()
	}
}

func (s *gravitySession) stop()                     { s.mu.Lock() }
func (s *gravitySession) close()                    {}
func (s *gravitySession) print(out io.Writer) error { return protocol.PrintGravity(out, s.recorder) }

func (s *gravitySession) recorded() (run recording.Recording, played int) {
	return s.recorder.Recording(), s.recorder.Game().Moves()
}

// solveGravity is `snake solve` for a gravity puzzle.
func (r *request) solveGravity(s Streams, file *level.File) error {
	solved, err := solve.Solution(context.Background(), file, cmp.Or(r.maxPositions, solve.MaxPositions), searchProgress(s.Err))
	if err != nil {
		return err
	}
	var out strings.Builder
	for _, m := range gravitygame.Of(solved).Moves() {
		fmt.Fprintln(&out, protocol.GravityWord(m, len(file.Level.Starts)))
	}
	_, err = io.WriteString(s.Out, out.String())
	return err
}
