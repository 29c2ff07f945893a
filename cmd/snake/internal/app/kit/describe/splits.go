package describe

import (
	"time"

	"snake/cmd/snake/internal/words"
)

// Against is the time to beat, and once a split is made, how it compares.
func Against(w *words.Writer, own, best time.Duration) words.Text {
	switch {
	case best == 0:
		return words.Text{}
	case own == 0:
		return w.Say("({best})", w.Stopwatch(best))
	case own < best:
		return w.Say("-{time}", w.Stopwatch(best-own))
	}
	return w.Say("+{time}", w.Stopwatch(own-best))
}
