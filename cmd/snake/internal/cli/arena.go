package cli

import (
	"cmp"
	"errors"
	"io"
	"sync"

	"snake/cmd/snake/internal/cli/outfile"
	"snake/cmd/snake/internal/content/arenagame"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/arena"
	"snake/sim/battle"
)

// parseMode keeps the arena and battles apart, since they are no modes of the grid.
func (r *request) parseMode(text string) error {
	mode, err := usertext.OneOf(append(sim.Modes(), arena.Mode, battle.Mode)...)(text)
	r.inArena, r.inBattle, r.wish.Choice.Mode = mode == arena.Mode, mode == battle.Mode, mode
	if r.inArena || r.inBattle {
		r.wish.Choice.Mode = ""
	}
	return err
}

// checkArena refuses the flags of the grid in the arena, and the arena's elsewhere.
func (r *request) checkArena() error {
	switch {
	case !r.inArena && r.has("--round"):
		return misuse("--round needs --mode arena")
	case !r.inArena:
		return nil
	case r.command != playCommand && r.command != simCommand:
		return misuse("--mode must be classic, retro or drift in '%v', since the arena is played alone", r.command)
	case len(r.files) > 0:
		return misuse("--mode arena takes no file")
	}
	return r.refuseAny("--mode arena", "--level", "--puzzle", "--grid", "--scale", "--speed", "--edges", "--food", "--twist", "--strict-tail", "--sudden-death", "--rival", "--rival-ms")
}

// arenaSetup is the game that the flags describe, or names the flag that stands in the way.
func (r *request) arenaSetup() (arena.Setup, error) {
	setup := arena.Usual(cmp.Or(r.round, arena.Endless), cmp.Or(r.wish.Choice.Difficulty, sim.Medium))
	setup.Players, setup.Mass, setup.Seed = r.wish.Players, cmp.Or(r.wish.Choice.Length, setup.Mass), r.seed()
	if r.has("--bots") {
		setup.Bots = r.wish.Bots
	}
	if broken, ok := errors.AsType[*arena.SetupError](setup.Validate()); ok {
		value, _ := r.valueOf("--" + broken.Name)
		return setup, misuse("--%v; it is %.40q", broken, value)
	}
	return setup, nil
}

func (r *request) openArena(l *launch.Launch) error {
	setup, err := r.arenaSetup()
	l.Arena, l.Direct, l.HasSeed, l.Choice = &setup, true, r.has("--seed"), choice.Choice{}
	_, _ = fit(l, sim.Size{}) // With no scale it only fills the window's size in.
	return cmp.Or(err, r.checkOutput(l.Record, outfile.Replay, nil))
}

// unattendedSteps is how long an endless arena is played with nobody to end it.
const unattendedSteps = 10 * 60 * arena.StepsPerSecond

// arenaSession is one game of `snake sim --mode arena`.
type arenaSession struct {
	mu       sync.Mutex // held during a step, and for good after a stop
	recorder *arenagame.Recorder
	steer    func(*arena.Game) (arena.Steer, error)
	out      io.Writer // nil with --last
	maxMoves int
	endless  bool // nothing but unattendedSteps is sure to end it
}

func (r *request) newArenaSession(streams Streams) (simulation, error) {
	setup, err := r.arenaSetup()
	err = cmp.Or(err, r.checkOutput(r.wish.Record, outfile.Replay, streams.In))
	if err != nil {
		return nil, err
	}
	s := &arenaSession{steer: protocol.ArenaLines(streams.In), maxMoves: r.maxMoves}
	if r.wish.Autopilot || setup.Players == 0 {
		pilot := arena.NewAutopilot(setup.Seed)
		s.endless = r.maxMoves == 0 && setup.Round == arena.Endless
		s.steer = func(game *arena.Game) (steer arena.Steer, _ error) {
			if setup.Players > 0 {
				steer = pilot.Steer(game)
			}
			return steer, nil
		}
	}
	if !r.last {
		s.out = streams.Out
	}
	s.recorder, err = arenagame.Record(setup)
	return s, err
}

func (s *arenaSession) run() error {
	for game := s.recorder.Game(); ; {
		if s.out != nil {
			err := s.print(s.out)
			if err != nil {
				return err
			}
		}
		switch {
		case game.Status() != sim.Playing || s.maxMoves > 0 && game.Move() >= s.maxMoves:
			return nil
		case s.endless && game.Move() >= unattendedSteps:
			return match.Endless("ten minutes have been played")
		}
		steer, err := s.steer(game)
		if err != nil {
			return err
		}
		s.mu.Lock()
		s.recorder.Step(steer)
		s.mu.Unlock()
	}
}

func (s *arenaSession) stop()                     { s.mu.Lock() }
func (s *arenaSession) close()                    {}
func (s *arenaSession) print(out io.Writer) error { return protocol.PrintArena(out, s.recorder.Game()) }

func (s *arenaSession) recorded() (run recording.Recording, played int) {
	return s.recorder.Recording(), s.recorder.Game().Move()
}
