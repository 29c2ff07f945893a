package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/game/protocol"
	"snake/sim"
)

// solve is `snake solve`. Only the solution goes to standard output.
func (r *request) solve(s Streams) error {
	var opened *level.File
	if len(r.files) > 0 {
		var err error
		opened, err = level.Load(r.files[0])
		if err != nil {
			return err
		}
	}
	file, err := r.chosenLevel(opened)
	if err != nil {
		return err
	}
	game, err := sim.New(file.Setup(choice.Choice{}, cmp.Or(file.FixedSeed(), 1)))
	if err != nil {
		return err
	}
	if file.FixedSeed() == 0 {
		fmt.Fprintln(s.Err, "snake: the level has no seed, so this is for --seed 1")
	}
	turns, err := solve.Shortest(context.Background(), game, cmp.Or(r.maxPositions, solve.MaxPositions), searchProgress(s.Err))
	if err != nil {
		return err
	}
	var out strings.Builder
	for _, turn := range turns {
		fmt.Fprintln(&out, protocol.Word(turn))
	}
	_, err = io.WriteString(s.Out, out.String())
	return err
}

// searchProgress says nothing of a search that is quick.
func searchProgress(out io.Writer) func(solve.Progress) {
	const every solve.Effort = 1_000_000
	var shown solve.Effort
	return func(p solve.Progress) {
		if p.Effort >= shown+every {
			shown = p.Effort
			fmt.Fprintf(out, "snake: %d positions, and no solution within %d moves so far\n", p.Positions, p.Moves)
		}
	}
}
