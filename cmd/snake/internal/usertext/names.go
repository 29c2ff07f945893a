package usertext

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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

// Files lists the plain files in a folder that are wanted and not hidden, in natural
// order of name. A folder that does not exist has none.
func Files(dir string, wanted func(path string) bool) (paths []string, err error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		if !wanted(path) || strings.HasPrefix(file.Name(), ".") {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			paths = append(paths, path)
		}
	}
	SortByName(paths, stem)
	return paths, nil
}

// stem is a file's name without its extension, so that "cave" comes before "cave-2".
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
