package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os/signal"
	"slices"
	"sync"

	"snake/cmd/snake/internal/cli/outfile"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/game/referee"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/sim"
	"snake/sim/battle"
)

// checkBattle refuses the flags of the grid in a battle, and a battle's elsewhere.
func (r *request) checkBattle() error {
	atURL := slices.ContainsFunc(r.wish.Rivals, func(r rival.Rival) bool { return r.Web() != nil })
	switch {
	case !r.inBattle && atURL && r.command != replayCommand:
		return misuse("a --rival at a URL needs --mode battle")
	case !r.inBattle && r.command == playCommand && r.has("--rival-ms"):
		return misuse("--rival-ms is a flag of 'snake sim' and of --mode battle; in the window a program has until its move is due")
	case !r.inBattle:
		return r.refuseAny("any mode but battle", "--ruleset", "--from", "--turn", "--log")
	case r.command == hostCommand:
		return misuse("--mode must be classic, retro or drift in '%v', since a battle is played at one machine", r.command)
	case len(r.files) > 0:
		return misuse("--mode battle takes a file only after --from")
	case r.has("--turn") && r.from == "":
		return misuse("--turn needs --from")
	case r.from != "" && (r.has("--grid") || r.has("--food")):
		return r.refuseAny("--from", "--grid", "--food")
	}
	return r.refuseAny("--mode battle", "--level", "--puzzle", "--scale", "--edges", "--length", "--twist", "--strict-tail", "--sudden-death")
}

func (r *request) seed() sim.Seed {
	switch {
	case r.has("--seed"):
		return r.wish.Seed
	case r.command == tournamentCommand:
		return 1
	}
	return sim.Seed(rand.Uint64())
}

// battleSetup is the game that the flags describe. It asks each bot at a URL who it is.
func (r *request) battleSetup() (setup *battlegame.Setup, err error) {
	c := r.wish.Choice
	setup = battlegame.NewSetup(battle.Usual(battle.Standard))
	if r.from != "" {
		setup, err = battlegame.LoadPosition(r.from, r.turn)
		if err != nil {
			return nil, err
		}
	}
	rules := &setup.Rules
	rules.Ruleset, rules.Size, rules.MinFood = cmp.Or(r.ruleset, rules.Ruleset), cmp.Or(c.Grid, rules.Size), cmp.Or(c.Food, rules.MinFood)
	setup.Seed, setup.Speed = r.seed(), cmp.Or(c.Speed, setup.Speed)
	if r.has("--rival-ms") {
		setup.Timeout = r.rivalMillis
	}
	setup.Seats, err = r.battleSeats(setup)
	if err != nil {
		return nil, err
	}
	_, err = setup.Start()
	if err != nil {
		return nil, misuse("with these flags, %v", err)
	}
	return setup, nil
}

// battleSeats are the people, the rivals of --rival, and built-in ones: those of --bots, or as many as the game lacks.
func (r *request) battleSeats(setup *battlegame.Setup) ([]battlegame.Seat, error) {
	people, rivals, bots, least := r.people(), r.wish.Rivals, r.wish.Bots, 2
	if setup.From != nil {
		least = len(setup.From.Snakes)
	} else if setup.Rules.Ruleset == battle.Solo {
		least = 1
	}
	if !r.has("--players") && len(rivals) >= least && (setup.From != nil || least == 1) {
		people = 0
	}
	if !r.has("--bots") && r.command != tournamentCommand {
		bots = max(0, least-people-len(rivals))
	}
	all := people + bots + len(rivals)
	switch {
	case people < 0 || people > sim.MaxPlayers || bots < 0 || all > sim.MaxSnakes:
		return nil, misuse("a battle has 0 to %d --players, and up to %d snakes with those of --bots and --rival", sim.MaxPlayers, sim.MaxSnakes)
	case all < least || all > least && (setup.From != nil || least == 1):
		return nil, misuse("the number of snakes in this battle must be %d, and --players, --bots and --rival give %d", least, all)
	}
	seats := battlegame.Seats(battlegame.Person, people)
	for _, one := range rivals {
		seat, err := referee.SeatOf(one)
		if err != nil {
			return nil, err
		}
		seats = append(seats, seat)
	}
	return append(seats, battlegame.Seats(battlegame.Driver(cmp.Or(r.wish.Choice.Difficulty, sim.Medium)), bots)...), nil
}

func (r *request) openBattle(l *launch.Launch) (err error) {
	l.Battle, err = r.battleSetup()
	l.Direct, l.HasSeed, l.Choice, l.Log = true, r.has("--seed"), choice.Choice{}, r.log
	_, _ = fit(l, sim.Size{}) // With no scale it only fills the window's size in.
	return cmp.Or(err, r.checkOutput(l.Record, outfile.Replay, nil), r.checkOutput(r.log, outfile.Log, nil))
}

// battleSession is one game of `snake sim --mode battle`.
type battleSession struct {
	mu       sync.Mutex // held during a move, and for good after a stop
	recorder *battlegame.Recorder
	referee  *referee.Referee
	people   int // that type
	lines    func() ([sim.MaxPlayers]sim.Turn, error)
	out      io.Writer
	maxMoves int
}

func (r *request) newBattleSession(streams Streams) (simulation, error) {
	setup, err := r.battleSetup()
	err = cmp.Or(err, r.checkOutput(r.wish.Record, outfile.Replay, streams.In), r.checkOutput(r.log, outfile.Log, streams.In))
	if err != nil {
		return nil, err
	}
	if setup.You > 0 {
		fmt.Fprintf(streams.Err, "snake: the request was for seat %d. People and then each --rival take the seats in order, from 0.\n", setup.You)
	}
	s := &battleSession{out: streams.Out, maxMoves: cmp.Or(r.maxMoves, battle.MaxTurns)}
	if !r.wish.Autopilot {
		s.people = setup.Terms().People
	}
	if r.last {
		s.out = io.Discard
	}
	s.lines, s.referee = protocol.BattleLines(streams.In, s.people), referee.New(setup, r.wish.Rivals, r.wish.Autopilot, referee.FirstFaults(noticesTo(streams.Err)))
	s.recorder, err = battlegame.Record(setup)
	return s, err
}

func (s *battleSession) run() error {
	for {
		var turns [sim.MaxPlayers]sim.Turn
		err := s.print(s.out)
		if err != nil || s.recorder.Game().Over() || s.recorder.Outcome().Moves >= s.maxMoves {
			return err
		}
		if s.people > 0 {
			turns, err = s.lines()
		}
		if err != nil {
			return err
		}
		answers := s.referee.Ask(s.recorder)
		for seat := range sim.Seat(s.people) {
			answers[seat].Move = protocol.BattleMove(s.recorder.Game(), seat, turns[seat])
		}
		s.mu.Lock()
		s.recorder.Play(answers)
		s.mu.Unlock()
	}
}

func (s *battleSession) stop()                     { s.mu.Lock() }
func (s *battleSession) close()                    { s.referee.Close(s.recorder) }
func (s *battleSession) print(out io.Writer) error { return protocol.PrintBattle(out, s.recorder) }

func (s *battleSession) recorded() (run recording.Recording, played int) {
	return s.recorder.Recording(), s.recorder.Outcome().Moves
}

// saveLog serves --log, which only a battle takes.
func saveLog(s simulation, path string) error {
	if path == "" {
		return nil
	}
	run, _ := s.recorded()
	return safefile.Write(path, run.(*battlegame.Recording).Log())
}

// serve is `snake serve`.
func (r *request) serve(s Streams, version string) error {
	typed, _ := r.valueOf("--listen")
	signalled, release := signal.NotifyContext(context.Background(), stopSignals()...)
	defer release()
	return referee.Serve(signalled, typed, version, func(url string) { fmt.Fprintln(s.Out, "The expert is at", url) })
}
