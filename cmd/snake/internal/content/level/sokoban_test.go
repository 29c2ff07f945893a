package level

import (
	"errors"
	"strings"
	"testing"
)

const (
	boxes     = "  #####\n###   #\n#.@$  #\n# *$ .#\n#######\n"
	boxesDone = "######\n#@ * #\n#  * #\n######\n"
)

func TestSokobanIsRefusedByName(t *testing.T) {
	for _, c := range []struct{ name, text string }{
		{"a.txt", boxes},
		{"a.snakelevel", "version=2\n" + boxes},
		{"a.snakelevel", "name=Boxes\npuzzle=yes\nversion=2\nstart\n" + boxes + "end\n"},
		{"a.txt", boxes + "version=2"},
		{"a.txt", "version=2\n" + strings.ReplaceAll(boxes, " ", "-")},
		{"a.txt", strings.ReplaceAll(boxes, "\n", "\r\n")},
		{"a.txt", strings.Replace(boxes, ".@", "+ ", 1)},
		{"a.txt", "#####\n#@$.#\n#####"},
		{"a.txt", "My set\nby me\n\n; 1\n\n" + boxesDone + "Title: One\n\nLevel 2\n'Two'\n" + boxes + "Solution\nrrUUl\n"},
		{"a.txt", strings.Repeat(boxes+"\n", maxLines/5)},
		{"a.txt", "6#|#@-$.#|#4-#|6#"},
		{"a.xml", "<Level>\n <L>#####</L>\n <L>#@$.#</L>\n <L>#####</L>\n</Level>"},
		{"a.XSB", boxesDone},
		{"a.sok", "######\n#p-b.#\n######"},
	} {
		_, err := Read(c.name, strings.NewReader(c.text))
		flawed, _ := errors.AsType[*Error](err)
		if !errors.Is(err, ErrSokoban) || flawed.File != nil || strings.Contains(err.Error(), "version") {
			t.Errorf("%s: %.200q gives %v", c.name, c.text, err)
		}
	}
}

func TestALevelThatOnlyResemblesSokobanStillOpens(t *testing.T) {
	for _, c := range []struct{ name, text string }{
		{"a.txt", boxesDone},
		{"a.xsb", room},
		{"a.txt", "version=2\n######\n#@ $+#\n#    #\n######"},
		{"a.txt", "version=2\n######\n#@.$+#\n#....#\n######"},
		{"a.txt", "version=2\n#######\n#> $ .#\n#     #\n#######"},
		{"a.txt", "version=2\n##.###\n#@ $ #\n#    #\n######"},
		{"a.txt", "version=2\ngoal=5\n" + boxes},
		{"a.txt", "version=2\nstart\n#####\n#@..#\n#$$*#\n#####\nend"},
	} {
		file, err := Read(c.name, strings.NewReader(c.text))
		if err != nil {
			t.Errorf("%q gives %v", c.text, err)
			continue
		}
		if _, problems := Parse("saved", file.Encode()); len(problems) > 0 {
			t.Errorf("once saved, %q gives %v", c.text, problems)
		}
	}
}

func FuzzParseSokoban(f *testing.F) {
	fuzz(f, "test.txt", boxes, boxesDone, "version=2\ngoal=1\n"+boxes, "6#|#@-$.#|99#|", "<L>#@$.#</L>\n|")
}
