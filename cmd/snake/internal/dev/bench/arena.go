//go:build linux

package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"time"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/theme"
)

// arenaStep runs the arena's own benchmark on one core, five minutes into a game. Each size counts with its best run.
func (*bench) arenaStep() []row {
	const limit, mostTimes = 2 * time.Millisecond, 12
	output := goTool("test", "-run", "^$", "-bench", "^BenchmarkStep$", "-benchtime", "3600x", "-count", "3", "-cpu", "1", "snake/sim/arena")
	best, allocations := map[string]time.Duration{}, 0
	for _, m := range regexp.MustCompile(`snakes=(\d+).*\s(\d+) ns/op.*\s(\d+) allocs/op`).FindAllStringSubmatch(output, -1) {
		each := time.Duration(must(strconv.Atoi(m[2])))
		best[m[1]], allocations = min(cmp.Or(best[m[1]], each), each), max(allocations, must(strconv.Atoi(m[3])))
	}
	if len(best) != 2 {
		failf("the benchmark of the arena gave no figures:\n%s", output)
	}
	times := best["500"].Seconds() / best["50"].Seconds()
	return []row{{
		what: "Arena: a step of 500 snakes, one core", snake: fmt.Sprintf("%.2f ms, %d allocations", best["500"].Seconds()*1000, allocations),
		target: "2 ms, no allocation", held: best["500"] <= limit && allocations == 0,
	}, {
		what: "Arena: 500 snakes over 50", snake: fmt.Sprintf("%.1fx", times), target: "at most 12x", held: times <= mostTimes,
	}}
}

// arenaPlay watches the autopilot as a snake of the greatest width, among 300, on a ground that needs outlines.
func (b *bench) arenaPlay() []row {
	const leastRate = 59
	theirs := b.nibblesInPlay()
	nibbles := must(theirs.Resident())
	theirs.Stop()
	s := b.show(b.snake(strings.Fields("--mode arena --autopilot --length 30000 --world garden --seed 1")...))
	if strings.Contains(s.Title(), "Paused") {
		check(b.Press("Return"))
	}
	time.Sleep(b.span)
	memory, seen := must(s.Resident()), games{}
	b.watch(s, &seen)
	gap := percentile(seen.gaps, 95)
	return []row{{
		what: "Arena: frames a second as a giant", snake: fmt.Sprintf("%.1f (95%% of gaps within %s)", seen.rates[0], ms(gap)),
		target: "a smooth 60", held: seen.rates[0] >= leastRate && gap < framePeriod*3/2,
	}, {
		what: "Arena: resident memory", nibbles: fmt.Sprintf("%.0f MB", nibbles), snake: fmt.Sprintf("%.0f MB", memory),
		target: "below Nibbles", held: memory < nibbles,
	}}
}

// arenaPointer times quarter turns, from the order to a running xdotool until the white of the
// arrow that shows the player's aim is seen on that side of the head.
func (b *bench) arenaPointer() []row {
	const moves, limit, giveUp = 100, 2 * framePeriod, 200 * time.Millisecond
	s := b.show(b.snake(strings.Fields("--mode arena --round timed --difficulty easy --seed 1")...))
	defer s.Stop()
	check(b.Press("Return"))
	time.Sleep(settle)
	middle, way, white := image.Pt(400, 300), image.Pt(1, 0), color.RGBA(theme.Named(display.Garden).Eye)
	var times []time.Duration
	for turn := 0; len(times) < moves; turn++ {
		if turn == 2*moves {
			failf("the arrow could be followed through only %d turns of %d", len(times), turn)
		}
		time.Sleep(550*time.Millisecond + rand.N(50*time.Millisecond)) // The last turn is over.
		before := way
		way = image.Pt(-way.Y, way.X)
		at := middle.Add(way.Mul(33)).Add(before.Mul(8))
		shown := func() bool { return b.Find(white, image.Rectangle{at, at}.Inset(-11)).Count > 0 }
		empty, began := !shown(), time.Now()
		check(b.Point(middle.Add(way.Mul(250))))
		for !shown() && time.Since(began) < giveUp {
			nap(time.Millisecond / 4)
		}
		took := time.Since(began)
		if empty && turn > 0 && !strings.HasSuffix(s.Title(), "Score: 0") { // A dead snake has no arrow.
			times = append(times, took)
		}
	}
	b.checkInPlay(s)
	slow := percentile(times, 95)
	return []row{{
		what: "Arena: pointer to pixels, 95th percentile", snake: fmt.Sprintf("%s (median %s)", ms(slow), ms(percentile(times, 50))),
		target: "within two frames: " + ms(limit), held: slow <= limit,
	}}
}
