package level

import (
	"strings"
	"testing"

	"snake/cmd/snake/internal/display"
)

func TestTheWorldKeyNamesAWorldOrElseIsKeptAsAnyOtherKey(t *testing.T) {
	for keys, want := range map[string]display.World{
		"world=reef": display.Reef, " World = FROST ": display.Frost, "world=forge\nworld=2": display.Forge,
		"world=3": "", "world=": "", "world=The Far North": "", "word=secret": "", "worlds=reef": "",
	} {
		file, problems := Parse("", []byte(keys+"\n....\n.>..\n....\n....\n"))
		if len(problems) > 0 || file.World != want || file.Level.World != string(want) {
			t.Errorf("%q gives world %q and %v", keys, file.World, problems)
		}
		if last := keys[strings.LastIndex(keys, "\n")+1:]; want == "" && !strings.Contains(string(file.Encode()), last) {
			t.Errorf("%q is lost from\n%s", keys, file.Encode())
		}
	}
}
