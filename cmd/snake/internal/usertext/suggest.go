package usertext

import "strings"

// Suggest ends a message with the name that a word may be a typo of, if any.
func Suggest(word string, names []string) string {
	word = strings.TrimLeft(word, "-")
	best, fewest := "", min(3, 1+(len(word)+1)/3)
	for _, name := range names {
		bare := strings.TrimLeft(name, "-")
		typos := edits(word, bare)
		if len(word) > 2 && (strings.HasPrefix(bare, word) || strings.HasPrefix(word, bare)) {
			typos = min(typos, 1)
		}
		if typos < fewest {
			best, fewest = name, typos
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}

// edits counts the letters to add, drop, change or swap to make a into b, up to three.
func edits(a, b string) int {
	for n := range 3 {
		if WithinSlips(n, a, b) {
			return n
		}
	}
	return 3
}
