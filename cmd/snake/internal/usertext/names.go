package usertext

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// InFile puts the name of a file, once, before an error that may be nil.
func InFile(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", Visible(path), err)
}

// Visible spells out the characters of a name that would work a terminal or
// reorder a line, as \x1b and the like.
func Visible(name string) string {
	var out strings.Builder
	for _, r := range name {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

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
