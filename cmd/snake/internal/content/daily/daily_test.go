package daily

import (
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"testing"
	"time"

	"snake/sim"
)

const tenYears = 3653

func day(n int) Challenge { return For(time.Date(2026, 1, 1+n, 12, 0, 0, 0, time.UTC)) }

func summary(c Challenge) string {
	r := c.Setup.Rules
	return fmt.Sprintf("%s %s: %v %s, speed %d, food %d, %v, %d walls, seed %d",
		c.Date, c.Title, r.Grid, r.Edges, r.Speed, r.Food, r.Twists, len(c.Setup.Level.Walls), c.Setup.Seed)
}

func TestADateAlwaysGivesTheSameGame(t *testing.T) {
	for n, want := range map[int]string{
		0:   "2026-01-01 Backward Islands: 24x16 walls, speed 8, food 3, twin, 48 walls, seed 3629353939",
		365: "2027-01-01 Warped Colonnade: 27x19 walls, speed 8, food 2, portal,poison, 72 walls, seed 3352853094",
		789: "2028-02-29 Misty Colonnade: 30x20 wrap, speed 8, food 3, bonus,fog, 72 walls, seed 2864610171",
	} {
		if got := summary(day(n)); got != want {
			t.Errorf("got %s", got)
		}
	}
	digest := crc32.NewIEEE()
	for n := range tenYears {
		c := day(n)
		r := c.Setup.Rules
		fmt.Fprintln(digest, summary(c), c.Setup.Level.Walls, c.Setup.Level.Starts[0].Cell, r.Version, r.Length, r.FoodPoints, r.FoodGrowth)
	}
	if got := digest.Sum32(); got != 0x3a4edd86 {
		t.Errorf("ten years have the digest %#x", got)
	}
}

func TestTheDayIsThatOfUTC(t *testing.T) {
	midnight := time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC)
	for _, hours := range []int{-11, 0, 13} {
		local := midnight.In(time.FixedZone("", hours*3600))
		if !reflect.DeepEqual(For(local), day(1)) || !reflect.DeepEqual(For(local.Add(-time.Nanosecond)), day(0)) {
			t.Errorf("the day does not turn at %v", local)
		}
	}
}

func TestEveryDayIsFairAndCanEnd(t *testing.T) {
	for n := range tenYears {
		c := day(n)
		g, err := sim.New(c.Setup)
		if err != nil {
			t.Fatalf("%s: %v", summary(c), err)
		}
		if twists := c.Setup.Rules.Twists; twists == 0 || twists.Has(sim.PeacefulTwist) {
			t.Errorf("%s has the wrong twists", summary(c))
		}
		if fault := boardFault(g.Board(), c.Setup.Level.Starts[0].Cell); fault != "" {
			t.Errorf("%s: %s", summary(c), fault)
		}
	}
}

func boardFault(b *sim.Board, start sim.Cell) string {
	size := b.Size()
	for _, wall := range b.Walls() {
		across, below := sim.Cell{X: int16(size.W-1) - wall.X, Y: wall.Y}, sim.Cell{X: wall.X, Y: int16(size.H-1) - wall.Y}
		if b.At(across) != sim.WallTile || b.At(below) != sim.WallTile || wall.Y == start.Y {
			return fmt.Sprintf("the wall at %v is not mirrored, or is in the row of the start", wall)
		}
	}
	seen, floor := make([]bool, size.Area()), []sim.Cell{start}
	seen[size.Index(start)] = true
	for i := 0; i < len(floor); i++ {
		var open [4]bool
		for side := range open {
			to, ok := b.Next(floor[i], sim.Right.Rotate(2*side))
			if open[side] = ok; ok && !seen[size.Index(to)] {
				seen[size.Index(to)], floor = true, append(floor, to)
			}
		}
		if !open[0] && !open[2] || !open[1] && !open[3] {
			return fmt.Sprintf("the way at %v is one cell wide", floor[i])
		}
	}
	if len(floor)+len(b.Walls()) != size.Area() {
		return "some floor is sealed off"
	}
	return ""
}

func TestAYearHasNearlyEveryTitle(t *testing.T) {
	var titles []string
	for n := range 365 {
		titles = append(titles, day(n).Title)
	}
	slices.Sort(titles)
	if got, all := len(slices.Compact(titles)), len(moods())*len(styles()); got < all*9/10 {
		t.Errorf("%d titles of %d", got, all)
	}
}
