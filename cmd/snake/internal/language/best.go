package language

import (
	"slices"
	"strings"
)

// Best is the first of a system's locales that the window can speak, or else English.
// Our Chinese is Simplified, so it answers a wish for Traditional only if nothing else is spoken.
func Best(locales []string) Code {
	lastResort := English
	for _, locale := range locales {
		code, err := Parse(locale)
		switch {
		case err != nil:
		case code == chinese && isTraditional(locale):
			lastResort = code
		default:
			return code
		}
	}
	return lastResort
}

// isTraditional goes by the script that a Chinese locale names, or else by its region.
func isTraditional(locale string) bool {
	parts := localeParts(locale)
	if slices.Contains(parts, "hans") {
		return false
	}
	return slices.ContainsFunc([]string{"hant", "tw", "hk", "mo"}, func(mark string) bool { return slices.Contains(parts, mark) })
}

// localeParts splits zh-Hant-TW or de_DE.UTF-8@euro. The first part is the language, and may be empty.
func localeParts(locale string) []string {
	separators := strings.NewReplacer("_", "-", ".", "-", "@", "-")
	lower := strings.ToLower(strings.TrimSpace(locale))
	return strings.Split(separators.Replace(lower), "-")
}
