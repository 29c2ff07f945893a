package language

import (
	"slices"
	"testing"
)

func TestACodeIsReadAsPeopleAndSystemsWriteIt(t *testing.T) {
	for text, want := range map[string]Code{"DE": "de", "pt-BR": "pt", "zh_TW.UTF-8": "zh", "fr@euro": "fr", "C": "", "": "", "den": ""} {
		if got, err := Parse(" " + text); got != want || (err != nil) != (want == "") {
			t.Errorf("%q is %q (%v), want %q", text, got, err, want)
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
	})
}
