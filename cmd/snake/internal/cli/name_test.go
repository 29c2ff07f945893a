package cli

import (
	"regexp"
	"strings"
	"testing"
)

func TestTheHelpNamesTheCommandAsItWasInstalled(t *testing.T) {
	lines := []string{"--help", "--nonsense", "sim --width 400", "sim maze", "--gif a"}
	for _, c := range namedCommands() {
		lines = append(lines, string(c)+" --help")
	}
	usual := regexp.MustCompile(`(^|[\s'])snake[\s']`)
	for _, line := range lines {
		var out strings.Builder
		Run(strings.Fields(line), Streams{Out: &out, Err: &out}, Host{Name: "snake-game"})
		if said := out.String(); usual.MatchString(said) || !strings.Contains(said, "snake-game ") {
			t.Errorf("%s says:\n%s", line, said)
		}
	}
}
