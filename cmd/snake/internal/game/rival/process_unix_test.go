//go:build unix

package rival

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestACommandIsSplitAsTheManualsTableSays(t *testing.T) {
	manual, err := os.ReadFile("../../../../../docs/bots.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile("(?m)^\\| `(.+)` \\| `(.+)` \\|$").FindAllStringSubmatch(string(manual), -1)
	if len(rows) == 0 {
		t.Fatal("the manual has no such table")
	}
	for _, row := range rows {
		written, want := row[1], row[2:]
		if got := actor(t, written).contact.(command)[2:]; !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", written, got, want)
		}
	}
}
