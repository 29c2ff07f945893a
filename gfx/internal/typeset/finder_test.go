package typeset

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

const hebrew = "שרה"

func TestAVariableFontIsDrawnAndSpacedAtTheWeightAskedFor(t *testing.T) {
	const text = "Việt"
	folder := newFontFolder(t)
	folder.install("variable font, such as Inter", func(s *systemFont) bool {
		return s.plain && s.lightest < font.WeightMedium && s.heaviest >= font.WeightBold && s.lists('ệ')
	})
	setter := folder.setter()
	medium := setWhenFound(setter, text, Medium)
	bold := setWhenFound(setter, text, Bold)
	if ink(bold, text) < 1.1*ink(medium, text) {
		t.Errorf("bold covers %v pixels, and medium %v", ink(bold, text), ink(medium, text))
	}
	boldAlone := setWhenFound(folder.setter(), text, Bold)
	if bold.Width == medium.Width || bold.Width != boldAlone.Width {
		t.Errorf("medium is %v wide, bold after it %v, and bold alone %v", medium.Width, bold.Width, boldAlone.Width)
	}
}

func TestWhatCannotBeReadCostsNoOtherFont(t *testing.T) {
	folder := newFontFolder(t)
	good := folder.installHebrew(font.WeightNormal)
	// Each of these comes first by name. A link to itself is unreadable even to root.
	folder.must(os.Symlink("0-loop.ttf", filepath.Join(folder.dir, "0-loop.ttf")))
	folder.must(os.Symlink("gone", filepath.Join(folder.dir, "0-dangling.ttf")))
	folder.must(os.WriteFile(filepath.Join(folder.dir, "0-forbidden.ttf"), good[:100], 0))
	folder.write("0-empty.ttf", nil)
	folder.write("0-cut.ttf", good[:len(good)/2])
	folder.write("0-no-characters.ttf", folder.altered(good, map[string][]byte{"cmap": {1}}))
	folder.write("0-no-count.ttf", folder.altered(good, map[string][]byte{"maxp": {1}}))
	line := setWhenFound(folder.setter(), hebrew, Medium)
	if line.Incomplete || ink(line, hebrew) == 0 {
		t.Errorf("the name is %+v", line)
	}
}

func TestAFolderOfFontsMayBeALink(t *testing.T) {
	folder := newFontFolder(t)
	folder.write("Go.ttf", goregular.TTF)
	link := filepath.Join(t.TempDir(), "fonts")
	folder.must(os.Symlink(folder.dir, link))
	if fonts := installedIn([]string{link + "-gone", link}); len(fonts) != 1 {
		t.Errorf("%d fonts are found", len(fonts))
	}
}

func TestAFontWithoutOutlinesHidesNoFontThatHasThem(t *testing.T) {
	for kind, changes := range map[string]map[string][]byte{
		"empty outlines":         {"loca": noOutlines()},
		"coloured layers":        {"loca": noOutlines(), "COLR": {0}},
		"coloured pictures":      {"CBDT": {0}},
		"a Mac's colour bitmaps": {"sbix": {0}},
	} {
		t.Run(kind, func(t *testing.T) {
			folder := newFontFolder(t)
			good := newFontFolder(t).installHebrew(font.WeightNormal)
			folder.write("0-colour.ttf", folder.altered(good, changes))
			// The font may serve for a joiner, but must not keep the letters that follow.
			setter := folder.setter()
			setWhenFound(setter, "\u200d", Medium)
			if line := setWhenFound(setter, hebrew+"₪", Medium); line.Glyphs[0].Face != nil || line.Glyphs[3].Face != nil {
				t.Error("alone, it gives blanks and not boxes")
			}

			folder.write("1-outlines.ttf", good)
			if line := setWhenFound(folder.setter(), hebrew, Medium); ink(line, hebrew) == 0 {
				t.Error("it hides the font with outlines")
			}
		})
	}
}

func TestASpaceNeedsNoOutline(t *testing.T) {
	if line := setWhenFound(New("ja", func() {}), "あ\u3000あ\u2800", Medium); line.Incomplete {
		t.Errorf("the line has a box: %+v", line)
	}
}

func TestThePlainestFontNearestInWeightIsChosen(t *testing.T) {
	folder := newFontFolder(t)
	folder.write("0.ttf", gomono.TTF)
	folder.write("1.ttf", gobolditalic.TTF)
	folder.write("2.ttf", gobold.TTF)
	folder.write("3.ttf", goregular.TTF)
	for weight, wantBold := range map[Weight]bool{Medium: false, Bold: true} {
		got := folder.setter().finder.find('a', weight).Describe()
		isBold := got.Aspect.Weight > font.WeightMedium
		if got.Family != "Go" || got.Aspect.Style != font.StyleNormal || isBold != wantBold {
			t.Errorf("weight %v gets %+v", weight.openType(), got)
		}
	}
}

func TestSharedCharactersTakeTheFormsOfTheReadersLanguage(t *testing.T) {
	for locale, want := range map[string]string{"zh": "Noto Sans CJK SC", "ja": "Noto Sans CJK JP", "ko": "Noto Sans CJK KR"} {
		if got := New(locale, func() {}).finder.find('直', Medium).Describe().Family; got != want {
			t.Errorf("%s gets %s", locale, got)
		}
	}
}
