package inquiry

import (
	"cmp"
	"context"
	"slices"

	"snake/cmd/snake/internal/content/battlebot"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/game/referee"
	"snake/cmd/snake/internal/game/rival"
	"snake/sim"
	"snake/sim/battle"
)

type battleTurn struct {
	run   *battlegame.Recording
	state *battlegame.Recorder
	move  int
}

func (t *battleTurn) State() recording.State    { return t.state }
func (t *battleTurn) Number() int               { return t.state.Game().Turn }
func (t *battleTurn) Sent(seat sim.Seat) []byte { return protocol.SentTo(t.state, seat) }

func (t *battleTurn) Played(seat sim.Seat) Answer {
	if t.move == t.run.Moves() {
		return Answer{}
	}
	return Answer{Answer: t.run.Answer(t.move, seat)}
}

func (t *battleTurn) Expert(seat sim.Seat) Answer {
	expert := new(battlebot.Bot)
	answer := moving(expert.Choose(t.state.Game(), seat, sim.Expert))
	answer.Doomed = expert.Doomed
	return answer
}

func moving(move sim.Heading) Answer { return Answer{Answer: battlegame.Answer{Move: move}} }

// BotOf prefers the rival that has the seat's name.
func (t *battleTurn) BotOf(seat sim.Seat, rivals rival.List) (rival.Rival, bool) {
	named := t.namesake(seat, rivals)
	if named >= 0 {
		return rivals[named], true
	}
	return first(rivals, rival.Rival.IsProgram)
}

func (t *battleTurn) namesake(seat sim.Seat, rivals rival.List) int {
	name := t.state.Setup().Seats[seat].Name
	return slices.IndexFunc(rivals, func(r rival.Rival) bool {
		return r.IsProgram() && battlegame.Clean(r.String(), battlegame.MaxName) == name
	})
}

func first(rivals rival.List, suits func(rival.Rival) bool) (rival.Rival, bool) {
	at := slices.IndexFunc(rivals, suits)
	if at < 0 {
		return rival.Rival{}, false
	}
	return rivals[at], true
}

func (t *battleTurn) Ask(ctx context.Context, bot rival.Rival, seat sim.Seat) Answer {
	answer, fault := referee.Consult(ctx, bot, t.state, seat)
	return Answer{Answer: answer, Trouble: fault}
}

// Onward seats the chosen snake first. Another keeps its bot if the command line names that, and otherwise gets the expert.
func (t *battleTurn) Onward(seat sim.Seat, rivals rival.List, byHand bool) (attempt.Plan, bool) {
	next, game := *t.state.Setup(), t.state.Game()
	next.From, next.Round, next.Seats = game.Clone(), 0, nil
	next.From.Snakes = nil
	var playing rival.List
	for i := range game.Snakes {
		from := (seat + sim.Seat(i)) % sim.Seat(len(game.Snakes))
		if game.Snakes[from].Out != battle.Alive {
			continue
		}
		taker := t.state.Setup().Seats[from]
		bot, hasBot := t.BotOf(from, rivals)
		switch {
		case i == 0 && byHand:
			taker = battlegame.Seat{Driver: battlegame.Person}
		case hasBot && (i == 0 || t.namesake(from, rivals) >= 0):
			taker.Driver, taker.Name, playing = referee.DriverOf(bot), battlegame.Clean(bot.String(), battlegame.MaxName), append(playing, bot)
		case taker.Driver == battlegame.Person || taker.Driver.Outside():
			taker = battlegame.Seat{Driver: battlegame.Driver(sim.Expert), Name: string(sim.Expert)}
		case taker.Name == "":
			taker.Name = string(taker.Driver) // In another seat it would get another name of the cast.
		}
		taker.Look, taker.Was = t.state.Setup().Seats[from].Look, cmp.Or(t.state.Setup().Seats[from].Was, &from)
		next.From.Snakes, next.Seats = append(next.From.Snakes, game.Snakes[from]), append(next.Seats, taker)
	}
	return attempt.Onward(&next, next.Start, playing), true
}
