package cli

import (
	"errors"
	"fmt"
	"io"

	"snake/cmd/snake/internal/content/level"
)

// check is `snake check`. It goes on past a bad file, to report on them all.
func check(paths []string, out io.Writer) error {
	bad := 0
	for _, path := range paths {
		if file, err := level.Load(path); err != nil {
			bad++
			fmt.Fprintln(out, err)
		} else {
			fmt.Fprintf(out, "%s: ok, %v\n", path, file.Level.Size)
		}
	}
	switch {
	case bad == 0:
		return nil
	case len(paths) == 1:
		return errors.New("the level cannot be played")
	}
	return fmt.Errorf("%d of %d levels cannot be played", bad, len(paths))
}
