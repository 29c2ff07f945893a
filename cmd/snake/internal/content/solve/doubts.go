package solve

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/replay"
)

// shortSearch takes under a second, and is enough for every built-in puzzle.
const shortSearch = 200_000

// Doubts lists what lets a level open, but is unlikely to be meant. The file must have
// no Faults. For a puzzle it makes a short search, so keep it out of a frame.
func Doubts(ctx context.Context, f *level.File) []level.Fault {
	doubts, start := idleDoorKeys(f), f.Level.Starts[0].Cell
	game, err := sim.New(f.Setup(choice.Choice{}, cmp.Or(f.FixedSeed(), 1)))
	if err != nil && !f.Gravity {
		return append(doubts, level.Fault{Cell: start, Says: words.NewMessage("This level cannot be won.")})
	}
	if !f.Puzzle {
		return append(doubts, outOfReach(game)...)
	}
	says := doubtAboutSolution(ctx, f)
	if says != (words.Message{}) {
		doubts = append(doubts, level.Fault{Cell: start, Says: says})
	}
	return doubts
}

func outOfReach(game *sim.Game) (doubts []level.Fault) {
	for _, item := range game.OutOfReach() {
		says := words.NewMessage("no snake can get to this piece")
		if item.Kind == sim.FoodItem {
			says = words.NewMessage("no snake can get to this food")
		}
		doubts = append(doubts, level.Fault{Cell: item.Cell, Says: says})
	}
	return doubts
}

// idleDoorKeys names the first key of each set that has no door.
func idleDoorKeys(f *level.File) (doubts []level.Fault) {
	var settled [sim.KeySets]bool
	for _, p := range f.Level.Pieces {
		settled[p.Set] = settled[p.Set] || p.Kind == sim.DoorItem
	}
	for _, p := range f.Level.Pieces {
		if p.Kind == sim.DoorKeyItem && !settled[p.Set] {
			settled[p.Set] = true
			doubts = append(doubts, level.Fault{Cell: p.Cell, Says: words.NewMessage("this key has no door to open")})
		}
	}
	return doubts
}

func doubtAboutSolution(ctx context.Context, f *level.File) words.Message {
	tooFew := 0
	solved, err := Solution(ctx, f, shortSearch, func(p Progress) { tooFew = p.Moves })
	par := words.Verbatim(strconv.Itoa(f.Par))
	switch {
	case errors.Is(err, ErrNoSolution):
		return words.NewMessage("this puzzle has no solution")
	case err == nil && f.Par > 0 && f.Par != solved.Outcome().Moves:
		return words.NewCount("par is {par}, but the shortest solution has {n} move", "par is {par}, but the shortest solution has {n} moves", solved.Outcome().Moves, par)
	case errors.Is(err, ErrGaveUp) && f.Par > 0 && f.Par <= tooFew:
		return words.NewMessage("par is {par}, but no solution is that short", par)
	case errors.Is(err, ErrGaveUp):
		return words.NewMessage("a short search found no solution, though there may be one")
	}
	return words.Message{}
}

// Solution plays a shortest solution of any puzzle's file, which must have no faults.
func Solution(ctx context.Context, f *level.File, limit int, progress func(Progress)) (recording.Recorder, error) {
	if f.Gravity {
		recorder, err := gravitygame.Record(gravitygame.SetupOf(f))
		if err != nil {
			return nil, err
		}
		moves, err := Gravity(ctx, recorder.Game(), limit, progress)
		for _, m := range moves {
			recorder.Play(m)
		}
		return recorder, err
	}
	recorder, err := replay.Record(f.Setup(choice.Choice{}, 0))
	if err != nil {
		return nil, err
	}
	turns, err := Shortest(ctx, recorder.Game(), limit, progress)
	for _, turn := range turns {
		recorder.Steer(0, sim.Steer{First: turn})
		recorder.Step()
	}
	return grid.Recorder{Recorder: recorder}, err
}
