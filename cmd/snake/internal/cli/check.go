package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/usertext"
)

// check is `snake check`. It goes on past a bad file, to report on them all.
func check(paths []string, out io.Writer) error {
	bad := 0
	for _, path := range paths {
		file, err := level.Check(path)
		if err != nil {
			bad++
			fmt.Fprintln(out, err)
			continue
		}
		warnings := file.Warnings(solve.Doubts(context.Background(), file)...)
		if len(warnings) > 0 {
			fmt.Fprintln(out, &level.Error{Path: path, Problems: warnings})
		}
		fmt.Fprintf(out, "%s: ok, %v\n", usertext.Visible(path), file.Level.Size)
	}
	switch {
	case bad == 0:
		return nil
	case len(paths) == 1:
		return errors.New("the level has problems")
	}
	return fmt.Errorf("%d of %d levels have problems", bad, len(paths))
}
