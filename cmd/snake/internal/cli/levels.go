package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
)

// solve is `snake solve`. Only the solution goes to standard output.
func (r *request) solve(s Streams) error {
	var opened *level.File
	if len(r.files) > 0 {
		if launch.IsPack(r.files[0]) {
			return usertext.InFile(r.files[0], errors.New("this is a pack, and solve takes one level; snake check tries them all"))
		}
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
	if file.Gravity {
		return r.solveGravity(s, file)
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

// check is `snake check`. It goes on past a bad file, to report on them all.
func check(paths []string, out io.Writer) error {
	bad := 0
	for _, path := range paths {
		checkFile := checkLevel
		if launch.IsPack(path) {
			checkFile = checkPack
		}
		err := checkFile(path, out)
		if err != nil {
			bad++
			fmt.Fprintln(out, err)
		}
	}
	switch {
	case bad == 0:
		return nil
	case len(paths) == 1:
		return errors.New("the level has problems")
	}
	return fmt.Errorf("%d of %d levels have problems", bad, len(paths))
}

func checkLevel(path string, out io.Writer) error {
	file, err := level.Check(path)
	if err != nil {
		return err
	}
	warn(out, path, file)
	fmt.Fprintf(out, "%s: ok, %v\n", usertext.Visible(path), file.Level.Size)
	return nil
}

func checkPack(path string, out io.Writer) error {
	pack, err := level.LoadPack(path)
	if err != nil {
		return usertext.InFile(path, err)
	}
	playable := pack.Playable(0)
	for _, file := range playable {
		warn(out, path, file)
	}
	if problems := pack.Problems(); len(problems) > 0 {
		return fmt.Errorf("%w\n%s: %d of its %d levels can be played", &level.Error{Path: path, Problems: problems}, usertext.Visible(path), len(playable), len(pack.Levels))
	}
	fmt.Fprintf(out, "%s: ok, a pack of %d levels\n", usertext.Visible(path), len(playable))
	return nil
}

func warn(out io.Writer, path string, file *level.File) {
	warnings := file.Warnings(solve.Doubts(context.Background(), file)...)
	if len(warnings) > 0 {
		fmt.Fprintln(out, &level.Error{Path: path, Problems: warnings})
	}
}
