package grid

import (
	"context"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/replay"
)

// The types of package replay, as the shell takes them.
type (
	Recording struct{ *replay.Replay }
	Recorder  struct{ *replay.Recorder }
	player    struct{ *replay.Player }
	still     struct{ game *sim.Game }
)

// Read is a recording.Reader.
func Read(data []byte) (recording.Recording, error) {
	run, err := replay.Decode(data)
	if err != nil {
		return nil, err
	}
	return Recording{run}, nil
}

func (r Recording) Setup() recording.Setup { return (*setup)(&r.Replay.Setup) }

func (r Recording) End(ctx context.Context) (recording.State, error) {
	game, err := r.VerifyContext(ctx)
	if game == nil {
		return nil, err
	}
	return still{game}, err
}

func (r Recording) Resume(ctx context.Context, progress func(move int)) (recording.Recorder, error) {
	resumed, err := replay.ResumeContext(ctx, r.Replay, progress)
	return Recorder{resumed}, err
}

func (r Recording) Watch() (recording.Player, error) {
	playing, err := replay.Play(r.Replay)
	return player{playing}, err
}

func (r Recorder) Recording() recording.Recording { return Recording{r.Replay()} }
func (r Recorder) Hash() uint32                   { return r.Game().Hash() }
func (r Recorder) Outcome() recording.Outcome     { return OutcomeOf(r.Game()) }
func (p player) Outcome() recording.Outcome       { return OutcomeOf(p.Game()) }
func (s still) Outcome() recording.Outcome        { return OutcomeOf(s.game) }
func (s still) Game() *sim.Game                   { return s.game }

// Still is a game as a state.
func Still(game *sim.Game) recording.State { return still{game} }

// GameOf is the game behind a state of this kind, to be read only. Ask again after a seek.
func GameOf(state recording.State) *sim.Game {
	return state.(interface{ Game() *sim.Game }).Game()
}

// OutcomeOf is how a game stands. It allocates nothing.
func OutcomeOf(game *sim.Game) recording.Outcome {
	s, rules := setup(game.Setup()), game.Rules()
	o := recording.Outcome{
		Terms: s.Terms(), Status: game.Status(), Moves: game.Move(), Time: game.Elapsed(), MoveTime: game.MoveTime(),
		Cells: game.Move() / rules.Girth, Crash: game.Snake(0).Crash().Cause,
	}
	o.Winner, o.Decided = game.Winner()
	for seat := range sim.Seat(o.Snakes) {
		snake := game.Snake(seat)
		by, cutOff := snake.CutOffBy()
		o.Scores[seat], o.Fates[seat] = snake.Score(), recording.Fate{Out: !snake.Alive(), Cause: snake.Crash().Cause, CutOff: cutOff, By: by}
	}
	best := sim.Seat(0)
	for seat := range sim.Seat(max(1, o.People)) {
		if o.Scores[seat] > o.Scores[best] {
			best = seat
		}
		eaten := game.Snake(seat).Eaten()
		o.Eaten = max(o.Eaten, eaten)
		o.AllEaten += eaten
		o.Longest = max(o.Longest, grown(game, seat))
	}
	o.Score, o.Length = o.Scores[best], length(game, best)
	o.Won = o.Status == sim.Won || o.Decided && o.Winner == best
	return o
}

// length is in cells, of which a thick snake has fewer than segments.
func length(game *sim.Game, seat sim.Seat) int {
	return (game.Snake(seat).Len()-1)/game.Rules().Girth + 1
}

// grown leaves out what was given: a start longer than the mode's, and a trail.
func grown(game *sim.Game, seat sim.Seat) int {
	rules := game.Rules()
	if rules.Twists.Has(sim.TrailTwist) {
		return 0
	}
	return length(game, seat) - max(0, rules.Length-rules.Mode.Rules(rules.Difficulty).Length)
}
