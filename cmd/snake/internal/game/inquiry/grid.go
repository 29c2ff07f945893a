package inquiry

import (
	"bytes"
	"context"
	"slices"
	"time"

	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/game/rival"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

// patience is for a program that has only just been started.
const patience = 2 * time.Second

type gridTurn struct {
	run         grid.Recording
	game, after *sim.Game // the second is nil at the end
}

func gridTurnAt(run grid.Recording, move int) (Turn, error) {
	player, err := replay.Play(run.Replay)
	if err != nil {
		return nil, err
	}
	player.Seek(move)
	t := &gridTurn{run: run, game: player.Game().Clone()}
	if player.Step() {
		t.after = player.Game()
	}
	return t, player.Err()
}

func (t *gridTurn) State() recording.State { return grid.Still(t.game) }
func (t *gridTurn) Number() int            { return t.game.Move() }

func (t *gridTurn) Sent(seat sim.Seat) []byte {
	var line bytes.Buffer
	_ = protocol.NewRivalPrinter(&line, seat, patience).Print(t.game.Clone()) // A buffer takes it all.
	return line.Bytes()
}

func (t *gridTurn) Played(seat sim.Seat) Answer {
	if t.after == nil {
		return Answer{}
	}
	return moving(t.after.Snake(seat).Heading())
}

func (t *gridTurn) turned(seat sim.Seat, turn sim.Turn) Answer {
	return moving(t.game.Rules().After(t.game.Snake(seat).Heading(), turn))
}

func (t *gridTurn) Expert(seat sim.Seat) Answer {
	game := t.game.Clone()
	return t.turned(seat, bot.NewRival(game, seat, sim.Expert).Steer(game).First)
}

func readsLines(r rival.Rival) bool { return r.IsProgram() && r.Web() == nil }

func (*gridTurn) BotOf(_ sim.Seat, rivals rival.List) (rival.Rival, bool) {
	return first(rivals, readsLines)
}

func (t *gridTurn) Ask(ctx context.Context, program rival.Rival, seat sim.Seat) Answer {
	talk := program.Talk(patience)
	defer talk.Close()
	began := time.Now()
	turn, fault := talk.Ask(ctx, t.game.Move(), t.Sent(seat))
	answer := t.turned(seat, turn)
	answer.Latency, answer.Trouble = int(time.Since(began).Milliseconds()), fault
	return answer
}

// Onward can give a person only a seat that was a person's, since the rules count them.
func (t *gridTurn) Onward(seat sim.Seat, rivals rival.List, byHand bool) (attempt.Plan, bool) {
	rules := t.game.Rules()
	if byHand != (int(seat) < rules.Players) {
		return attempt.Plan{}, false
	}
	// Rivals take the last seats, so those after the chosen one are filled with built-in ones.
	var seated rival.List
	program, found := t.BotOf(seat, rivals)
	if found && !byHand {
		seated = append(rival.List{program}, slices.Repeat(rival.List{rival.BuiltIn(rules.Difficulty)}, rules.Snakes()-int(seat)-1)...)
	}
	return attempt.Onward(t.run.Setup(), t.resume, seated), true
}

func (t *gridTurn) resume() (recording.Recorder, error) {
	recorder, err := replay.Resume(t.run.Replay)
	if err == nil {
		recorder.Rewind(t.game.Move())
	}
	return grid.Recorder{Recorder: recorder}, err
}
