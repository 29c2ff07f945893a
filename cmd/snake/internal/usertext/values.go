package usertext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/sim"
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

// OneOf makes a reader of one of some lower-case names, in any letter case.
func OneOf[Name ~string](names ...Name) func(string) (Name, error) {
	return func(text string) (Name, error) {
		if name := Name(strings.ToLower(strings.TrimSpace(text))); slices.Contains(names, name) {
			return name, nil
		}
		return "", fmt.Errorf("%.40q is not one of %s", text, List(names))
	}
}

// List parts names with commas.
func List[Name ~string](names []Name) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return strings.Join(words, ", ")
}

// Grid reads the size of a board, such as 30x20.
func Grid(text string) (sim.Size, error) {
	side := Between(sim.MinSide, sim.MaxSide)
	across, down, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(text), "x")
	w, wErr := side(across)
	h, hErr := side(down)
	if wErr != nil || hErr != nil {
		return sim.Size{}, fmt.Errorf("%.40q is not a size from %dx%[2]d to %dx%[3]d, such as 30x20", text, sim.MinSide, sim.MaxSide)
	}
	return sim.Size{W: w, H: h}, nil
}
