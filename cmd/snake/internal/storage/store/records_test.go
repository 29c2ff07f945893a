package store

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/storage/settings"
	"snake/sim"
)

func TestATopTenIsKeptAcrossRuns(t *testing.T) {
	s := fresh(t)
	for _, c := range []struct{ score, rank int }{
		{5, 1}, {9, 1}, {7, 2}, {7, 3}, {0, 0}, {2, 5}, {3, 5}, {4, 5}, {6, 4}, {8, 2}, {10, 1}, {1, 0}, {11, 1},
	} {
		r := play(gentle(), c.score)
		date := noon().Add(time.Duration(len(s.Records(gentleTable()))) * time.Hour)
		if id, rank := s.AddRecord(Purpose{}, "", date, r.Recording(), r.Outcome()); rank != c.rank || (id == 0) != (rank == 0) {
			t.Errorf("%d has rank %d and ID %d, want rank %d", c.score, rank, id, c.rank)
		}
	}
	before := s.Records(gentleTable())
	s = reopen(t, s)
	wantScores(t, s, 11, 10, 9, 8, 7, 7, 6, 5, 4, 3)
	for i, r := range s.Records(gentleTable()) {
		if r.Replay = before[i].Replay; r != before[i] {
			t.Errorf("%+v came back as %+v", before[i], r)
		}
	}
	if files := filesIn(s.dirs.records()); len(files) != TopTen {
		t.Errorf("%d files are left", len(files))
	}
	wantNotices(t, s)
}

func TestRankIsByScoreThenWinThenTime(t *testing.T) {
	want := []Record{{Score: 6, Time: 9}, {Score: 5, Won: true, Time: 8}, {Score: 5, Time: 1}, {Score: 5, Time: 2}}
	got := slices.Clone(want)
	slices.Reverse(got)
	if slices.SortFunc(got, byRank); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestARecordTellsOfItsGame(t *testing.T) {
	level, rush, robot := gentle(), sim.Setup{Rules: sim.Rush.Rules(sim.Easy)}, gentle()
	level.Rules.Goal = 2
	robot.Rules = robot.Rules.WithSnakes(0, 1)
	s := fresh(t)
	for _, setup := range []sim.Setup{level, rush, robot} {
		r := play(setup, 2)
		s.AddRecord(Purpose{}, "", noon(), r.Recording(), r.Outcome())
	}
	s = reopen(t, s)
	if r := verified(s, TableOf(grid.Setup(level), Purpose{}))[0]; !r.Won || r.Length != 4 || r.Time != time.Duration(r.Replay.Moves())*time.Second/8 {
		t.Errorf("a won game is %+v", r)
	}
	if r := verified(s, TableOf(grid.Setup(rush), Purpose{}))[0]; r.Won || r.Length < 4 || r.Length > 8 {
		t.Errorf("rush, whose length is not in lattice steps, is %+v", r)
	}
	if len(s.Tables()) != 2 {
		t.Errorf("a lone rival has a table: %v", s.Tables())
	}
}

func TestAGameBeyondItsReplayIsNoRecord(t *testing.T) {
	s := fresh(t)
	if _, rank := s.AddRecord(Purpose{}, "", noon(), play(gentle(), 1).Recording(), play(gentle(), 2).Outcome()); rank != 0 {
		t.Errorf("rank %d", rank)
	}
	wantNotices(t, s, "too long")
}

func TestEditingAFileForgesNothing(t *testing.T) {
	for from, to := range map[string]string{
		`"score":3`: `"score":300`, `"won":false`: `"won":true`, `"length":4`: `"length":40`, `"time":`: `"time":-`,
		`"speed":8`: `"speed":9`, `"score"`: `"occasion":{"first_to":1000},"score"`,
	} {
		s := fresh(t)
		add(s, 2)
		id, _ := add(s, 3)
		s.Flush()
		path := s.dirs.recordFolder().path(id)
		edit(t, path, from, to)
		forged := get(t, path)
		s = reopen(t, s)
		wantScores(t, s, 2)
		wantNotices(t, s, "set aside")
		if len(s.Tables()) != 1 || get(t, path+".damaged") != forged {
			t.Errorf("%s: %d tables, or the file was not kept", to, len(s.Tables()))
		}
	}
}

func TestForgeriesPushNoRecordOut(t *testing.T) {
	s := fresh(t)
	for range TopTen {
		id, _ := add(s, 1)
		s.Flush()
		edit(t, s.dirs.recordFolder().path(id), `"score":1`, `"score":99`)
	}
	s = reopen(t, s)
	add(s, 2)
	wantScores(t, reopen(t, s), 2)
}

func TestRecordsAreVerifiedOnlyWhenAskedFor(t *testing.T) {
	s := fresh(t)
	add(s, 5)
	s = reopen(t, s)
	if len(s.Tables()) != 1 || len(s.records.pages[gentleTable()].top) != 0 {
		t.Fatal("the table is not listed, or was verified unasked")
	}
	if !s.Checking(gentleTable()) {
		t.Error("an unverified table passes for complete")
	}
	if _, rank := add(s, 4); rank != 2 {
		t.Errorf("rank %d beside a record that awaits its check", rank)
	}
	if wantScores(t, s, 5, 4); s.Checking(gentleTable()) {
		t.Error("still checking")
	}
}

func TestARecordSetWhileLoadingIsListedOnce(t *testing.T) {
	s := fresh(t)
	s.Flush()
	add(s, 3)
	s.Flush()
	s.readRecords() // the folder is listed after the write
	wantScores(t, s, 3)
}

func TestTwoCopiesLoseNoRecord(t *testing.T) {
	one := fresh(t)
	two := open(t, one.Dirs())
	for score := 1; score < 14; score += 2 {
		add(one, score)
		add(two, score+1)
	}
	two.Close()
	wantScores(t, reopen(t, one), 14, 13, 12, 11, 10, 9, 8, 7, 6, 5)
}

func TestNamesAreKeptInAnyScript(t *testing.T) {
	s := fresh(t)
	id, _ := add(s, 1)
	for typed, want := range map[string]string{
		"Zoë": "Zoë", "Zoe\u0308": "Zoë", "Змейка": "Змейка", "Φίδι": "Φίδι", `"<a>\`: `"<a>\`, "": "",
		"\t a\x00\x1b\n\u202e  b \xff":          "a b",
		strings.Repeat("é", settings.MaxName+5): strings.Repeat("é", settings.MaxName),
	} {
		shown := verified(s, gentleTable())
		old := shown[0].Name
		s.RenameRecord(id, typed)
		now := s.Records(gentleTable())[0].Name
		s = reopen(t, s)
		if later := verified(s, gentleTable())[0].Name; now != want || later != want || shown[0].Name != old {
			t.Errorf("%q is %q, then %q, want %q", typed, now, later, want)
		}
	}
}

func TestTablesComeMostRecentlyPlayedFirst(t *testing.T) {
	s := fresh(t)
	for hour, id := range []LevelID{"a", "b", "c", "a"} {
		setup := gentle()
		setup.Level = &sim.Level{Name: "Level " + string(id), Size: setup.Rules.Grid}
		r := play(setup, 1)
		s.AddRecord(Purpose{Campaign: id}, "", noon().Add(time.Duration(hour)*time.Hour), r.Recording(), r.Outcome())
	}
	for _, s := range []*Store{s, reopen(t, s)} {
		var got []string
		for _, info := range s.Tables() {
			got = append(got, string(info.Purpose.Campaign), cmp.Or(info.Setup.Terms().Level, new(sim.Level)).Name)
		}
		if want := []string{"a", "Level a", "c", "Level c", "b", "Level b"}; !slices.Equal(got, want) {
			t.Errorf("got %v", got)
		}
	}
}

func TestATableIsAChallenge(t *testing.T) {
	type game struct {
		sim.Setup
		Purpose
	}
	same := func(both, second func(*game)) bool {
		var tables [2]Table
		for i := range tables {
			g := game{Setup: gentle()}
			g.Level = &sim.Level{
				Size: g.Rules.Grid, Walls: []sim.Cell{{X: 1}, {X: 2}}, Starts: []sim.Start{{Cell: sim.Cell{X: 3}}},
				Portals: []sim.Portal{{A: sim.Cell{X: 4}, B: sim.Cell{X: 5}}},
			}
			if both(&g); i == 1 {
				second(&g)
			}
			tables[i] = TableOf(grid.Setup(g.Setup), g.Purpose)
		}
		return tables[0] == tables[1]
	}
	plain, harder, reseed := func(*game) {}, func(g *game) { g.Rules.Difficulty = sim.Hard }, func(g *game) { g.Seed++ }
	for name, c := range map[string]struct {
		both, second func(*game)
		same         bool
	}{
		"difficulty alone":       {plain, harder, true},
		"difficulty with rivals": {func(g *game) { g.Rules.Bots = 1 }, harder, false},
		"difficulty in rush":     {func(g *game) { g.Rules.Mode = sim.Rush }, harder, false},
		"seed":                   {plain, reseed, true},
		"seed of a daily":        {func(g *game) { g.Daily = "2026-03-01" }, reseed, false},
		"state of a match":       {plain, func(g *game) { g.Round, g.FirstTo, g.Wins[0] = 1, 3, 1 }, true},
		"speed":                  {plain, func(g *game) { g.Rules.Speed++ }, false},
		"campaign":               {plain, func(g *game) { g.Campaign = "a" }, false},
		"name of a level":        {plain, func(g *game) { g.Level.Name = "b" }, true},
		"order of walls":         {plain, func(g *game) { slices.Reverse(g.Level.Walls) }, true},
		"ends of a portal":       {plain, func(g *game) { p := &g.Level.Portals[0]; p.A, p.B = p.B, p.A }, true},
		"a wall":                 {plain, func(g *game) { g.Level.Walls[0].Y++ }, false},
		"a portal":               {plain, func(g *game) { g.Level.Portals[0].A.Y++ }, false},
		"a start":                {plain, func(g *game) { g.Level.Starts[0].Heading = sim.Up }, false},
		"a first food":           {plain, func(g *game) { g.Level.Food = []sim.Cell{{Y: 1}} }, false},
	} {
		if got := same(c.both, c.second); got != c.same {
			t.Errorf("%s: the same table is %v", name, got)
		}
	}
}

func TestATableIsDatedByItsNewestGame(t *testing.T) {
	s, game := fresh(t), play(gentle(), 1)
	s.AddRecord(Purpose{}, "", noon(), game.Recording(), game.Outcome())
	s.AddRecord(Purpose{}, "", noon().Add(-time.Hour), game.Recording(), game.Outcome())
	if played := s.Tables()[0].Played; !played.Equal(noon()) {
		t.Errorf("it was last played at %v", played)
	}
}
