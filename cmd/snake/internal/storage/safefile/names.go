package safefile

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
)

// FreePath is a path, or if something is there, the same with a number that is free.
func FreePath(path string) string {
	ending := filepath.Ext(path)
	free := path
	for n := 2; Exists(free); n++ {
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ending), n, ending)
	}
	return free
}

// Name makes a name that every system allows out of one that a player chose.
func Name(name, ending string) string {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := cmp.Or(strings.Join(parts, "-"), "untitled")
	if regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\d)$`).MatchString(stem) { // devices, to Windows
		stem += "-1"
	}
	return stem + ending
}
