//go:build linux

package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
)

// simulation runs sim's own benchmark of a move, on one core, with snakes of
// 10 to 1,000,000 segments. The lengths take turns, and each counts with its
// best run, since a shared machine has slow spells of several seconds.
func (*bench) simulation() []row {
	const leastMillions, widestSpread, rounds = 20, 1.5, 7
	var output string
	for range rounds {
		output += goTool("test", "-run", "^$", "-bench", "^BenchmarkMove$", "-benchtime", "500ms", "-cpu", "1", "snake/sim")
	}
	best, allocations := map[string]float64{}, 0
	for _, m := range regexp.MustCompile(`length=(\d+).*\s([\d.]+) Mmoves/s.*\s(\d+) allocs/op`).FindAllStringSubmatch(output, -1) {
		best[m[1]] = max(best[m[1]], must(strconv.ParseFloat(m[2], 64)))
		allocations = max(allocations, must(strconv.Atoi(m[3])))
	}
	if len(best) < 2 {
		failf("the benchmark of sim gave no figures:\n%s", output)
	}
	rates := slices.Sorted(maps.Values(best))
	slowest, spread := rates[0], rates[len(rates)-1]/rates[0]
	return []row{{
		what:   "`sim` moves a second, one core",
		snake:  fmt.Sprintf("%.1f million, %d allocations, within %.2fx", slowest, allocations, spread),
		target: "20 million, no allocation, within 1.5x from length 10 to 1,000,000",
		held:   slowest >= leastMillions && allocations == 0 && spread <= widestSpread,
	}}
}
