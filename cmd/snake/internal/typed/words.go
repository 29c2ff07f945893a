package typed

import (
	"fmt"
	"strconv"
	"strings"
)

// Between makes a reader of a whole number in a range.
func Between[N ~int](least, most N) func(string) (N, error) {
	return func(text string) (N, error) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || N(n) < least || N(n) > most {
			return 0, fmt.Errorf("%.40q is not a whole number from %d to %d", text, least, most)
		}
		return N(n), nil
	}
}

// WithinSlips reports whether b is a with at most n letters added, dropped,
// changed or swapped with a neighbour.
func WithinSlips(n int, a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || n == 0 {
		return len(a)+len(b) <= n
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return WithinSlips(n-1, a[1:], b) || WithinSlips(n-1, a, b[1:]) || WithinSlips(n-1, a[1:], b[1:]) || swapped && WithinSlips(n-1, a[2:], b[2:])
}
