package solve

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// shortSearch takes under a second, and is many times what a built-in puzzle needs.
const shortSearch = 200_000

// Doubts lists what lets a level open, but is unlikely to be meant. The file must have
// no Faults. For a puzzle it makes a short search, so keep it out of a frame.
func Doubts(ctx context.Context, f *level.File) []level.Fault {
	doubts, start := idleDoorKeys(f), f.Level.Starts[0].Cell
	game, err := sim.New(f.Setup(choice.Choice{}, cmp.Or(f.FixedSeed(), 1)))
	if err != nil {
		return append(doubts, level.Fault{Cell: start, Says: words.NewMessage("This level cannot be won.")})
	}
	if !f.Puzzle {
		return append(doubts, outOfReach(game)...)
	}
	says := doubtAboutSolution(ctx, f, game)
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

func doubtAboutSolution(ctx context.Context, f *level.File, game *sim.Game) words.Message {
	tooFew := 0
	turns, err := Shortest(ctx, game, shortSearch, func(p Progress) { tooFew = p.Moves })
	par := words.Verbatim(strconv.Itoa(f.Par))
	switch {
	case errors.Is(err, ErrNoSolution):
		return words.NewMessage("this puzzle has no solution")
	case err == nil && f.Par > 0 && f.Par != len(turns):
		return words.NewCount("par is {par}, but the shortest solution has {n} move", "par is {par}, but the shortest solution has {n} moves", len(turns), par)
	case errors.Is(err, ErrGaveUp) && f.Par > 0 && f.Par <= tooFew:
		return words.NewMessage("par is {par}, but no solution is that short", par)
	case errors.Is(err, ErrGaveUp):
		return words.NewMessage("a short search found no solution, though there may be one")
	}
	return words.Message{}
}
