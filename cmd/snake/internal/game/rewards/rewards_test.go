package rewards

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

func open(t testing.TB, dirs store.Dirs) *store.Store {
	kept := store.Open(dirs, grid.Read, nil)
	t.Cleanup(kept.Close)
	kept.Flush()
	return kept
}

func fresh(t testing.TB) *store.Store { return open(t, store.DirsUnder(t.TempDir())) }

// played is the autopilot's game, up to so many foods.
func played(t *testing.T, setup sim.Setup, eaten int) grid.Recorder {
	r, err := replay.Record(setup)
	if err != nil {
		t.Fatal(err)
	}
	for game, crew := r.Game(), bot.NewCrew(r.Game(), true); game.Status() == sim.Playing && game.Snake(0).Eaten() < eaten; r.Step() {
		crew.Steer(game, r.Steer)
	}
	return grid.Recorder{Recorder: r}
}

func classic(change func(*sim.Rules)) sim.Setup {
	setup := sim.Setup{Rules: sim.Classic.Rules(sim.Medium), Seed: 1}
	change(&setup.Rules)
	return setup
}

func earned(kept *store.Store) string {
	var names []string
	for _, a := range All() {
		if a.Earned(kept) {
			names = append(names, string(a.Name))
		}
	}
	return strings.Join(names, ", ")
}

func TestEveryLookIsAStarterOrThePrizeOfOneAchievement(t *testing.T) {
	left := map[Prize]bool{}
	for _, c := range display.Colours() {
		left[Prize{Colour: c}] = true
	}
	for _, m := range display.Markings() {
		left[Prize{Marking: m}] = true
	}
	for _, f := range display.Foods() {
		left[Prize{Food: f}] = true
	}
	for _, prize := range Starters() {
		delete(left, prize)
	}
	for _, a := range All() {
		if !left[a.Prize] {
			t.Errorf("%s gives %v", a.Name, a.Prize)
		}
		delete(left, a.Prize)
		if numbers := regexp.MustCompile(`\d+`).FindAllString(string(a.Help), -1); numbers != nil && !slices.Contains(numbers, strconv.Itoa(a.Target)) {
			t.Errorf("%q has the target %d", a.Help, a.Target)
		}
	}
	if len(left) > 0 {
		t.Errorf("nothing gives %v", left)
	}
}

func TestWhatAGameEarns(t *testing.T) {
	own := classic(func(*sim.Rules) {})
	own.Level = &sim.Level{Name: "Lawn", Size: own.Rules.Grid, Starts: []sim.Start{{Cell: sim.Cell{X: 5, Y: 5}}}}
	for i, c := range []struct {
		setup sim.Setup
		eaten int
		want  string
	}{
		{classic(func(*sim.Rules) {}), 4, ""},
		{classic(func(*sim.Rules) {}), 50, "First bites, Growing up, Old hand"},
		{classic(func(r *sim.Rules) { r.Length = 210 }), 1, ""},
		{classic(func(r *sim.Rules) { r.Grid = sim.Size{W: 4, H: 4} }), 99, "First bites, Full house"},
		{classic(func(r *sim.Rules) { r.Twists = sim.FogTwist | sim.BonusTwist }), 10, "First bites, With a twist"},
		{classic(func(r *sim.Rules) { r.Twists = sim.FogTwist | sim.BonusTwist | sim.MagnetTwist }), 10, "First bites, With a twist, Cocktail"},
		{sim.Setup{Rules: sim.Retro.Rules(sim.Medium)}, 15, "First bites, Growing up, Time traveller"},
		{own, 5, "First bites, Home cooking"},
		{campaign.Levels.Stages()[0].Setup(), 99, "First bites"},
	} {
		kept := fresh(t)
		if Note(kept, Feat{Outcome: played(t, c.setup, c.eaten).Outcome()}); earned(kept) != c.want {
			t.Errorf("game %d earns %q, want %q", i, earned(kept), c.want)
		}
	}
}

func TestWhatWasPlayedBeforeCountsOnce(t *testing.T) {
	kept, game := fresh(t), played(t, classic(func(*sim.Rules) {}), 7)
	kept.AddRecord(store.Purpose{}, "", time.Now(), game.Recording(), game.Outcome())
	for _, id := range campaign.Levels.IDs()[:15] {
		kept.SetStars(store.LevelID(id), 1)
	}
	for day := range 3 {
		kept.NoteDaily(utc.Day(fmt.Sprint("2026-03-0", day+1)), 1)
	}
	for run := range 3 {
		kept.Close()
		kept = open(t, kept.Dirs())
		CountPast(kept)
		kept.Flush()
		if l := LifetimeOf(kept); l.Games != run+1 || l.Foods != 7*(run+1) || earned(kept) != "First bites, Setting out, Good morning, Gardener, Hat trick" {
			t.Fatalf("run %d has %+v and %s", run, l, earned(kept))
		}
		kept.AddRecord(store.Purpose{}, "", time.Now(), game.Recording(), game.Outcome())
		Note(kept, Feat{Outcome: game.Outcome()})
	}
	if nearest := Nearest(kept); nearest[0].Name != "Castle keeper" || nearest[1].Name != "Growing up" {
		t.Errorf("the nearest are %s and %s", nearest[0].Name, nearest[1].Name)
	}
}

func TestCountingAllocatesNothing(t *testing.T) {
	kept := fresh(t)
	kept.NoteDaily("2026-03-01", 1)
	kept.Flush()
	if allocations := testing.AllocsPerRun(10, func() { Count(kept) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkCount(b *testing.B) {
	kept := fresh(b)
	for _, id := range append(campaign.Levels.IDs(), campaign.Puzzles.IDs()...) {
		kept.SetStars(store.LevelID(id), 3)
	}
	for day := range 365 {
		kept.NoteDaily(utc.DayOf(time.Date(2026, 1, day, 0, 0, 0, 0, time.UTC)), 1)
	}
	for kept.Flush(); b.Loop(); {
		Count(kept)
	}
}
