//go:build linux

package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"snake/cmd/snake/internal/dev/x11test"
	"snake/cmd/snake/internal/display"
)

// memory is the resident set, shared libraries included, a few seconds into play.
func (b *bench) memory() []row {
	const most = 100
	resident := func(s subject) float64 {
		defer s.Stop()
		time.Sleep(b.span / 2)
		return must(s.Resident())
	}
	floor, nibbles, snake := resident(b.show(b.floor())), resident(b.nibblesInPlay()), resident(b.snakeInPlay())
	mb := func(size float64) string { return fmt.Sprintf("%.0f MB", size) }
	return []row{{"Resident memory in play", mb(floor), mb(nibbles), mb(snake), mb(most), snake <= most}}
}

// idle is CPU on the screens where a player leaves the game standing.
func (b *bench) idle() []row {
	const titleRestsAfter, mostPercent = 12 * time.Second, 0.5
	share := func(s subject, wait time.Duration) float64 {
		defer s.Stop()
		time.Sleep(wait)
		return b.cpuShare(s)
	}
	paused := func(s subject, key string) float64 {
		check(b.Press(key))
		return share(s, settle)
	}
	percent := func(share float64) string { return fmt.Sprintf("%.2f%%", share) }
	floor := percent(share(b.show(b.floor()), 0))
	against := func(what, nibbles string, snake float64) row {
		return row{what, floor, nibbles, percent(snake), fmt.Sprint("under ", mostPercent, "%"), snake < mostPercent}
	}
	return []row{
		against("CPU while paused", percent(paused(b.nibblesInPlay(), "Pause")), paused(b.snakeInPlay(), "p")),
		against("CPU on the ready screen", "", share(b.show(b.snake("--mode", "classic")), 0)),
		against("CPU on the title, left alone", percent(share(b.show(b.nibbles()), 0)), share(b.show(b.snake()), titleRestsAfter)),
	}
}

// moving is CPU on the title after a key, and over the first two seconds of a result, beside that of play.
// BenchmarkMovingScreens has every other screen.
func (b *bench) moving() []row {
	const mostTimesPlay, rounds, resultMoves = 1.5, 5, 2 * time.Second
	var play, title, result []float64
	for range rounds {
		s := b.snakeInPlay()
		play = append(play, b.cpuShare(s))
		s.Stop()
		s = b.show(b.snake())
		check(b.Press("Down"))
		title = append(title, b.cpuShare(s))
		s.Stop()
		s = b.show(b.snake("--mode", "classic", "--edges", "walls", "--seed", "1"))
		check(b.Press("Return"))
		if !x11test.Await(func() bool { return strings.Contains(s.Title(), "Game over") }) {
			failf("the game did not end")
		}
		time.Sleep(time.Second / 2)
		result = append(result, 100*cpuDuring(func() { time.Sleep(resultMoves) }, s.Program).Seconds()/resultMoves.Seconds())
		s.Stop()
	}
	against := func(what string, shares []float64) row {
		times := percentile(shares, 50) / percentile(play, 50)
		return row{what, "", "", fmt.Sprintf("%.1f%% (%.2fx)", percentile(shares, 50), times), fmt.Sprint("at most ", mostTimesPlay, "x play"), times <= mostTimesPlay}
	}
	return []row{against("CPU on the title, moving", title), against("CPU on a result, moving", result)}
}

// games is what was seen of one program over several games.
type games struct {
	shares, rates []float64
	gaps          []time.Duration
}

// watch takes CPU over one span, and the frames seen over the next.
func (b *bench) watch(s subject, seen *games) {
	defer s.Stop()
	seen.shares = append(seen.shares, b.cpuShare(s))
	frames := b.frames(b.span)
	b.checkInPlay(s)
	if len(frames) < 2 {
		failf("the span is too short to see two frames")
	}
	seen.rates = append(seen.rates, float64(len(frames))/b.span.Seconds())
	for i := 1; i < len(frames); i++ {
		seen.gaps = append(seen.gaps, frames[i]-frames[i-1])
	}
}

// dearestWorld is the one that takes the most CPU in one game of each.
func (b *bench) dearestWorld() (dearest string) {
	var most float64
	for _, world := range display.Worlds() {
		s := b.snakeInPlay("--world", string(world))
		if share := b.cpuShare(s); share > most {
			most, dearest = share, string(world)
		}
		s.Stop()
	}
	return dearest
}

// play is the median of games played in turn, since no two of Nibbles are alike.
// Smooth is at least 59 frames a second, with 95% of the gaps under a frame and a half.
func (b *bench) play() []row {
	const mostTimesNibbles, leastRate, rounds = 0.5, 59, 5
	var theirs, ours games
	world := b.dearestWorld()
	for range rounds {
		b.watch(b.nibblesInPlay(), &theirs)
		b.watch(b.snakeInPlay("--world", world), &ours)
	}
	nibbles, nibblesRate := percentile(theirs.shares, 50), percentile(theirs.rates, 50)
	snake, rate, gap := percentile(ours.shares, 50), percentile(ours.rates, 50), percentile(ours.gaps, 95)
	return []row{{
		"CPU in play, 800x600, in the dearest world (" + world + ")", "", fmt.Sprintf("%.1f%%", nibbles), fmt.Sprintf("%.1f%% (%.2fx)", snake, snake/nibbles),
		fmt.Sprint("at most ", mostTimesNibbles, "x Nibbles"), snake <= mostTimesNibbles*nibbles,
	}, {
		"Frames seen a second in play", "", fmt.Sprintf("%.1f", nibblesRate), fmt.Sprintf("%.1f (95%% of gaps within %s)", rate, ms(gap)),
		"a smooth 60", rate >= leastRate && gap < framePeriod*3/2,
	}}
}

// longSnake is the CPU time of the game and the X server together, for each
// frame seen. That is what a frame takes on one core; more cores shorten it.
func (b *bench) longSnake() []row {
	const limit = 16 * time.Millisecond
	s := b.snakeInPlay(strings.Fields("--grid 256x256 --length 65000 --scale 2")...)
	defer s.Stop()
	var frames int
	used := cpuDuring(func() { frames = len(b.frames(b.span)) }, s.Program, b.Server())
	b.checkInPlay(s)
	each := used / time.Duration(max(1, frames))
	return []row{{
		what:   "Frame with a 65,000-segment snake in rows, all in view",
		snake:  fmt.Sprintf("%s of CPU (%.1f frames a second)", ms(each), float64(frames)/b.span.Seconds()),
		target: "under 16 ms", held: each < limit,
	}}
}

// hugeSnake is the frames seen with the view following the head, and the time in
// which the game's own benchmark describes one.
func (b *bench) hugeSnake() []row {
	const leastRate, limit = 59, time.Millisecond
	var seen games
	b.watch(b.snakeInPlay(strings.Fields("--grid 1024x1024 --length 1000000")...), &seen)
	output := goTool("test", "-run", "^$", "-bench", "^BenchmarkFrame$/^length=1000000$", "snake/cmd/snake/internal/app")
	figure := regexp.MustCompile(`(\d+) ns/op`).FindStringSubmatch(output)
	if figure == nil {
		failf("the benchmark of a frame gave no figure:\n%s", output)
	}
	each := time.Duration(must(strconv.Atoi(figure[1])))
	return []row{{
		what:   "A million segments, following view",
		snake:  fmt.Sprintf("%.1f frames a second, each described in %s", seen.rates[0], ms(each)),
		target: "60, in under 1 ms", held: seen.rates[0] >= leastRate && each < limit,
	}}
}
