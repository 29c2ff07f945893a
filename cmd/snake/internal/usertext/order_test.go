package usertext

import (
	"slices"
	"testing"
)

func TestNamesSortAsPeopleCountAndSpell(t *testing.T) {
	want := []string{
		"2", "10", "cave", "cave-0", "cave-1", "cave-2", "cave-2b", "cave-03", "Cave-10", "cave-10-2", "cave-10-11", "cave-100",
		"cave-99999999999999999999", "Écluse", "fjord", "Zed", "пещера 9", "Пещера 10",
	}
	got := slices.Clone(want)
	slices.Reverse(got)
	SortByName(got, func(name string) string { return name })
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
