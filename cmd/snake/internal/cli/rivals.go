package cli

import (
	"fmt"
	"io"
	"time"

	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/words"
)

// moreRivals adds to those of an earlier --rival.
func moreRivals(earlier *rival.List) func(string) (rival.List, error) {
	return func(text string) (rival.List, error) {
		one, err := rival.Parse(text)
		return append(*earlier, one), err
	}
}

// patience is how long a game without a window waits for a program's answer.
func (r *request) patience() time.Duration { return time.Duration(r.rivalMillis) * time.Millisecond }

func noticesTo(out io.Writer) func(words.Message) {
	return func(m words.Message) { fmt.Fprintln(out, "snake:", m) }
}
