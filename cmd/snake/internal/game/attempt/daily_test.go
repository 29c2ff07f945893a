package attempt

import (
	"runtime"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
)

const aDay = 24 * time.Hour

func (p *player) resume() *seated {
	p.t.Helper()
	p.Store.Close()
	p.Store = store.Open(p.Store.Dirs(), grid.Read, nil)
	p.Store.Flush()
	a, err := p.carryOn(NewCheck(p.Store.SavedGames()[0]))
	if err != nil {
		p.t.Fatal(err)
	}
	return a
}

func TestASavedDailyRemembersWhetherItWasLate(t *testing.T) {
	for back, want := range []bool{true, false} {
		p := newPlayer(t)
		eat(p.start(p.DailyOn(p.now.AddDate(0, 0, -back))), 2).Leave()
		p.now = p.now.Add(aDay)
		a := p.resume()
		a.Restart()
		if _, counts := p.Store.DailyPlayed(a.Purpose.Daily); counts != want || p.Store.DailyBest(a.Purpose.Daily) < 2 {
			t.Errorf("begun %d days late, it counts: %v, with a best of %d", back, counts, p.Store.DailyBest(a.Purpose.Daily))
		}
	}
}

func TestALateGameJoinsTheTopTenOfItsDay(t *testing.T) {
	p := newPlayer(t)
	eat(p.start(p.Daily()), 2).Restart()
	p.now = p.now.Add(aDay)
	late := eat(p.start(p.DailyOn(p.now.Add(-aDay))), 3)
	if late.Restart(); !late.Purpose.Late || !late.Result.BeatBest || len(p.Store.Tables()) != 1 {
		t.Errorf("%+v gave %+v, in %d tables", late.Purpose, late.Result, len(p.Store.Tables()))
	}
}

func TestPlayingAgainOrRacingAfterMidnightIsLate(t *testing.T) {
	p := newPlayer(t)
	first := eat(p.start(p.Daily()), 2)
	again := first.Restart()
	record, _ := first.Best()
	for _, want := range []bool{false, true} {
		if again, race := p.start(again).Purpose.Late, p.start(Race(record)).Purpose.Late; again != want || race != want {
			t.Errorf("at %v another game is late: %v, and a race: %v", p.now, again, race)
		}
		p.now = p.now.Add(aDay)
	}
}

func TestTargetsAreWorkedOutOnceAndThenCostNothing(t *testing.T) {
	p := newPlayer(t)
	a := p.start(p.Daily())
	got, ready := a.DailyTargets()
	for ; !ready; got, ready = a.DailyTargets() {
		runtime.Gosched()
	}
	if want, _ := daily.For(p.now).Targets(); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if n := testing.AllocsPerRun(20, func() { a.DailyTargets() }); n > 0 {
		t.Errorf("asking again allocates %v times", n)
	}
	for _, day := range []utc.Day{"", "soon"} {
		if got, ready := p.DailyTargets(day); !ready || got != (daily.Targets{}) {
			t.Errorf("%q has %v, %v", day, got, ready)
		}
	}
}
