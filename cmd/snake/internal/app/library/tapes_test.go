package library

import (
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/recording"
)

func TestATypedNameBecomesAFileThatEverySystemAllows(t *testing.T) {
	for typed, want := range map[string]string{
		"Zoë's best": "Zoë's best", "../up": "up", ` a\b:c? `: "a b c", ".hidden.": "hidden", "NUL": "NUL-1", "a\u202e\nb": "a b",
		strings.Repeat("蛇", 99): strings.Repeat("蛇", longestName),
	} {
		if got := fileName(typed); got != want+recording.Extension {
			t.Errorf("%q becomes %q", typed, got)
		}
	}
}
