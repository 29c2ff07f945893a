package platform

import (
	"slices"
	"testing"
)

func TestLocalesKeepTheOrderAndRegionsOfTheLanguageList(t *testing.T) {
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	t.Setenv("LANGUAGE", "zh_TW:en")
	if got := Locales(); !slices.Equal(got, []string{"zh-TW", "en"}) {
		t.Errorf("the locales are %q", got)
	}
}
