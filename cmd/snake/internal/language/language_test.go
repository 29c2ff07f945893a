package language

import (
	"encoding/xml"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestACodeIsReadAsPeopleAndSystemsWriteIt(t *testing.T) {
	for text, want := range map[string]Code{"DE": "de", "pt-BR": "pt", "zh_TW.UTF-8": "zh", "fr@euro": "fr", "C": "", "": "", "den": ""} {
		if got, err := Parse(" " + text); got != want || (err != nil) != (want == "") {
			t.Errorf("%q is %q (%v), want %q", text, got, err, want)
		}
	}
}

func TestTraditionalChineseGivesWayToAnyLaterLanguageThatIsSpoken(t *testing.T) {
	for locales, want := range map[string]Code{
		"zh_TW:en": "en", "zh-HK:sv:ja": "ja", "zh_MO.UTF-8:de": "de", "zh-Hant:fr": "fr", "zh-Hant_CN:en": "en", "zh-TW:zh-HK:en-US": "en",
		"zh_TW": "zh", "zh_TW:sv": "zh", "zh_TW:zh_CN:en": "zh",
		"zh_CN:en": "zh", "zh-SG:en": "zh", "zh-Hans-HK:en": "zh", "zh:en": "zh", "pt-MO:en": "pt", "sv": "en", "": "en",
	} {
		if got := Best(strings.Split(locales, ":")); got != want {
			t.Errorf("%q gives %q, want %q", locales, got, want)
		}
	}
}

// A Mac tells a bundle only of the languages that the bundle lists.
func TestTheMacBundleListsEveryLanguageAndItsOldestSystem(t *testing.T) {
	plist, err := os.ReadFile("../../../../packaging/macos/Info.plist")
	if err != nil {
		t.Fatal(err)
	}
	var bundle struct {
		Keys      []string `xml:"dict>key"`
		Languages []string `xml:"dict>array>string"`
	}
	err = xml.Unmarshal(plist, &bundle)
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range []string{"CFBundleLocalizations", "LSMinimumSystemVersion"} {
		if !slices.Contains(bundle.Keys, key) {
			t.Errorf("the bundle lacks %s", key)
		}
	}
	for _, l := range All() {
		names := func(listed string) bool { return Code(localeParts(listed)[0]) == l.Code }
		if !slices.ContainsFunc(bundle.Languages, names) {
			t.Errorf("%s is not among %q", l.English, bundle.Languages)
		}
	}
}

func TestPluralsFollowEachLanguage(t *testing.T) {
	for code, want := range map[Code]string{"en": "abbbbb", "de": "abbbbb", "ru": "abccab", "pl": "abcccb", "ja": "aaaaaa"} {
		var forms []string
		got, c := "", Catalogue(code)
		for _, n := range []int{1, 2, 5, 11, 21, 22} {
			form := c.TranslateCount("{n} move", "{n} moves", n)
			if !slices.Contains(forms, form) {
				forms = append(forms, form)
			}
			got += string(rune('a' + slices.Index(forms, form)))
		}
		if got != want {
			t.Errorf("%s has the forms %q in the order %s, want %s", code, forms, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("de_DE.UTF-8")
	f.Fuzz(func(t *testing.T, text string) {
		if code, err := Parse(text); err == nil && code.Language().Code != code {
			t.Errorf("%q gives %q", text, code)
		}
		if best := Best(strings.Split(text, ":")); best.Language().Code != best {
			t.Errorf("the best of %q is %q", text, best)
		}
	})
}
