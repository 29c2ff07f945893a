// Package referee gets the moves of a battle from its rivals: built-in ones, programs, and Battlesnake's bots over HTTP.
// It also serves the expert as such a bot.
package referee

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"snake/cmd/snake/internal/content/battlebot"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/battle"
)

// steerer answers for one seat, within the timeout. With a fault its move is not used.
type steerer interface {
	move(ctx context.Context, state *battlegame.Recorder) (battlegame.Answer, *rival.Fault)
	end(state *battlegame.Recorder)
}

// Referee serves one game.
type Referee struct {
	seats  []steerer // nil for a person
	report func(sim.Seat, rival.Fault)

	mu      sync.Mutex // held while it asks
	faulted [sim.MaxSnakes]bool
	life    context.Context
	stop    context.CancelFunc
	closing sync.Once
}

// New gives the seats that are steered from outside to those of the rivals, in order. One that is left over goes
// to a built-in rival, so a file can never make the game run or reach anything. Faults are told to the caller of Ask.
func New(setup *battlegame.Setup, rivals rival.List, autopilot bool, report func(sim.Seat, rival.Fault)) *Referee {
	r := &Referee{seats: make([]steerer, len(setup.Seats)), report: report}
	r.life, r.stop = context.WithCancel(context.Background())
	outside := slices.DeleteFunc(slices.Clone(rivals), func(r rival.Rival) bool { return !r.IsProgram() })
	for i, seat := range setup.Seats {
		strength, _ := sim.ParseDifficulty(string(seat.Driver)) // Any other driver leaves it empty.
		switch {
		case seat.Driver == battlegame.Person && !autopilot:
		case seat.Driver.Outside() && len(outside) > 0:
			r.seats[i], outside = steererFor(outside[0], setup, sim.Seat(i)), outside[1:]
		default:
			r.seats[i] = &builtIn{seat: sim.Seat(i), strength: cmp.Or(strength, sim.Expert)}
		}
	}
	return r
}

func steererFor(r rival.Rival, setup *battlegame.Setup, seat sim.Seat) steerer {
	timeout := time.Duration(setup.Timeout) * time.Millisecond
	if r.Web() != nil {
		return &webBot{site: r.Web(), name: r.String(), seat: seat, timeout: timeout}
	}
	return program{r.Talk(timeout), seat}
}

// Ask asks all living rivals at once. A person, and a rival with a fault, gets its last move again.
func (r *Referee) Ask(state *battlegame.Recorder) []battlegame.Answer {
	r.mu.Lock()
	defer r.mu.Unlock()
	game := state.Game()
	answers, faults := make([]battlegame.Answer, len(r.seats)), make([]*rival.Fault, len(r.seats))
	var asked sync.WaitGroup
	for i, s := range r.seats {
		answers[i].Move = game.Heading(sim.Seat(i))
		if s != nil && game.Snakes[i].Out == battle.Alive && r.life.Err() == nil {
			asked.Go(func() { answers[i], faults[i] = s.move(r.life, state) })
		}
	}
	asked.Wait()
	for i, fault := range faults {
		if fault != nil && r.life.Err() == nil {
			answers[i].Move, answers[i].Fault = game.Heading(sim.Seat(i)), battlegame.Garbled
			if fault.Kind == rival.Late {
				answers[i].Fault = battlegame.Late
			}
			fault.First, fault.Seed, fault.Move, r.faulted[i] = !r.faulted[i], game.Seed, game.Turn, true
			r.report(sim.Seat(i), *fault)
		}
	}
	return answers
}

// Close tells every bot how the game ended, and stops the programs. Any goroutine may call it, and more than once.
func (r *Referee) Close(last *battlegame.Recorder) {
	r.closing.Do(func() {
		r.stop()
		r.mu.Lock()
		defer r.mu.Unlock()
		var told sync.WaitGroup
		for _, s := range r.seats {
			if s != nil {
				told.Go(func() { s.end(last) })
			}
		}
		told.Wait()
	})
}

// Play plays a game that has no person to its end, unless ctx ends first.
func (r *Referee) Play(ctx context.Context, game *battlegame.Recorder) error {
	defer r.Close(game)
	defer context.AfterFunc(ctx, r.stop)()
	for !game.Game().Over() && ctx.Err() == nil {
		game.Play(r.Ask(game))
	}
	return ctx.Err()
}

// Consult asks a rival about one position, as a game of its own.
func Consult(ctx context.Context, r rival.Rival, state *battlegame.Recorder, seat sim.Seat) (battlegame.Answer, *rival.Fault) {
	s := steererFor(r, state.Setup(), seat)
	defer s.end(state)
	return s.move(ctx, state)
}

type builtIn struct {
	bot      battlebot.Bot
	seat     sim.Seat
	strength sim.Difficulty
}

func (b *builtIn) move(_ context.Context, state *battlegame.Recorder) (battlegame.Answer, *rival.Fault) {
	return battlegame.Answer{Move: b.bot.Choose(state.Game(), b.seat, b.strength)}, nil
}

func (*builtIn) end(*battlegame.Recorder) {}

// program is a rival that reads our own states.
type program struct {
	talk *rival.Talk
	seat sim.Seat
}

func (p program) move(ctx context.Context, state *battlegame.Recorder) (battlegame.Answer, *rival.Fault) {
	began := time.Now()
	turn, fault := p.talk.Ask(ctx, state.Game().Turn, protocol.BattleLine(state, &p.seat))
	return battlegame.Answer{Move: protocol.BattleMove(state.Game(), p.seat, turn), Latency: int(time.Since(began).Milliseconds())}, fault
}

func (p program) end(*battlegame.Recorder) { p.talk.Close() }

// FirstFaults gives each rival one notice in a game.
func FirstFaults(notify func(words.Message)) func(sim.Seat, rival.Fault) {
	return func(_ sim.Seat, f rival.Fault) {
		if f.First {
			notify(f.Notice())
		}
	}
}
