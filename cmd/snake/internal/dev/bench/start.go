//go:build linux

package main

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"time"

	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/dev/x11test"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// startUp is the median time from starting a process to the first pixel of its
// window. The programs take turns, so that a busy spell falls on all alike, and
// a first round that is not counted warms the file and shader caches.
func (b *bench) startUp() []row {
	const mostTimesFloor = 1.2
	wellUsed := filepath.Join(b.Home(), "well-used")
	storeRecords(store.DirsUnder(wellUsed), 1000)
	var times [4][]time.Duration
	for range 1 + b.starts {
		for i, cmd := range [...]*exec.Cmd{b.floor(), b.nibbles(), b.snake(), b.Command(b.game, "--data-dir", wellUsed)} {
			times[i] = append(times[i], b.firstPicture(cmd))
		}
	}
	median := func(program int) time.Duration { return percentile(times[program][1:], 50) }
	against := func(what string, snake time.Duration) row {
		ratio := snake.Seconds() / median(0).Seconds()
		return row{
			what, ms(median(0)), ms(median(1)), fmt.Sprintf("%s (%.2fx)", ms(snake), ratio),
			fmt.Sprint("at most ", mostTimesFloor, "x the floor"), ratio <= mostTimesFloor,
		}
	}
	return []row{against("Start to first picture", median(2)), against("The same, with 1,000 records stored", median(3))}
}

func (b *bench) firstPicture(cmd *exec.Cmd) time.Duration {
	b.awaitBlank()
	began := time.Now()
	p := must(b.Launch(cmd))
	defer p.Stop()
	for ; b.blank(); nap(time.Millisecond / 2) {
		if p.Ended() || time.Since(began) > x11test.Patience {
			failf("%s drew nothing: %s", cmd.Path, p.Output())
		}
	}
	return time.Since(began)
}

// storeRecords fills top tens with a real game of 2,400 moves: five minutes.
func storeRecords(dirs store.Dirs, count int) {
	setup := sim.Setup{Rules: sim.Classic.Rules(sim.Medium), Seed: 1}
	game := grid.Recorder{Recorder: must(solve.Autopilot(context.Background(), setup, 2400))}
	kept := store.Open(dirs, launch.Read, nil)
	defer kept.Close()
	for i := range count {
		table := store.Purpose{Campaign: store.LevelID(fmt.Sprint(i / store.TopTen))}
		if _, rank := kept.AddRecord(table, "", time.Now(), game.Recording(), game.Outcome()); rank == 0 {
			failf("record %d was not stored", i)
		}
	}
	kept.Flush()
	if notice, ok := kept.Notice(); ok {
		failf("storing records: %s", notice)
	}
}
