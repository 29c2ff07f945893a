package ui

import "slices"

// Cycle steps through a list of values, round its ends.
func Cycle[T comparable](values []T, current T, step int) T {
	at := slices.Index(values, current)
	if at < 0 {
		at = min(0, -step)
	}
	return values[(at+step+len(values))%len(values)]
}

// Climb steps through rising values from one that may lie between them.
func Climb[T ~int | ~uint64](values []T, current T, step int) T {
	if at, found := slices.BinarySearch(values, current); !found {
		values = slices.Insert(slices.Clone(values), at, current)
	}
	return Cycle(values, current, step)
}
