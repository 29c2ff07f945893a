package usertext

import (
	"bytes"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// SortByName puts things in the order that people expect of their names: "cave-2" before
// "cave-10", and letters together whatever their case and accents. Equals keep their order.
func SortByName[Thing comparable](things []Thing, name func(Thing) string) {
	collator := collate.New(language.Und, collate.Numeric)
	keys := make(map[Thing][]byte, len(things))
	var room collate.Buffer
	for _, thing := range things {
		keys[thing] = collator.KeyFromString(&room, name(thing))
	}
	slices.SortStableFunc(things, func(a, b Thing) int { return bytes.Compare(keys[a], keys[b]) })
}
