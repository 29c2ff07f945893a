package settings

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// MaxName is the most runes in a player's name.
const MaxName = 20

// CleanName is a name as it is kept: in any script, with accents joined to their
// letters, without control characters or stray spaces, and cut to MaxName.
func CleanName(name string) string {
	runes := []rune(tidyName(name))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxName)]))
}

func tidyName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, strings.ToValidUTF8(name, ""))
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}
