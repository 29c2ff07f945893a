package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/sim"
	"snake/sim/replay"
)

func noon() time.Time { return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC) }

// gentle is classic in which the snake neither dies nor grows long.
func gentle() sim.Setup {
	r := sim.Classic.Rules(sim.Medium)
	r.Twists, r.MaxLength = sim.PeacefulTwist, 4
	return sim.Setup{Rules: r, Seed: 1}
}

func gentleTable() Table { return TableOf(grid.Setup(gentle()), Purpose{}) }

// play steers the first snake to the food until it has a score, or the game ends.
func play(setup sim.Setup, score int) grid.Recorder {
	r, err := replay.Record(setup)
	if err != nil {
		panic(err)
	}
	g := r.Game()
	for s := g.Snake(0); s.Score() < score && g.Status() == sim.Playing; r.Step() {
		best, nearest := sim.NoTurn, 1<<20
		for _, turn := range []sim.Turn{sim.NoTurn, sim.TurnClockwise, sim.TurnAnticlockwise} {
			to, open := g.Board().Next(s.Head(), g.Rules().After(s.Heading(), turn))
			if d := to.Distance(g.Items()[0].Cell); open && g.Board().At(to) != sim.BodyTile && d < nearest {
				best, nearest = turn, d
			}
		}
		r.Steer(0, sim.Steer{First: best})
	}
	return grid.Recorder{Recorder: r}
}

func add(s *Store, score int) (RecordID, int) {
	r := play(gentle(), score)
	return s.AddRecord(Purpose{}, "", noon(), r.Recording(), r.Outcome())
}

func savedGame(id GameID, score int) SavedGame {
	return SavedGame{ID: id, Date: noon().Add(time.Duration(score) * time.Minute), Score: score, Replay: play(gentle(), score).Recording()}
}

func open(t testing.TB, dirs Dirs) *Store {
	s := Open(dirs, grid.Read, nil)
	t.Cleanup(s.Close)
	return s
}

func fresh(t testing.TB) *Store { return open(t, DirsUnder(t.TempDir())) }

// reopen is the next run, once it has loaded.
func reopen(t testing.TB, s *Store) *Store {
	s.Close()
	s = open(t, s.Dirs())
	s.Flush()
	return s
}

func verified(s *Store, table Table) []Record {
	s.Records(table)
	s.Flush()
	return s.Records(table)
}

func wantScores(t *testing.T, s *Store, want ...int) {
	t.Helper()
	var got []int
	for _, r := range verified(s, gentleTable()) {
		got = append(got, r.Score)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the scores are %v, want %v", got, want)
	}
}

func notices(s *Store) (all []string) {
	s.Flush()
	for text, ok := s.Notice(); ok; text, ok = s.Notice() {
		all = append(all, text.String())
	}
	return all
}

// wantNotices takes a part of each notice that there should be.
func wantNotices(t *testing.T, s *Store, parts ...string) {
	t.Helper()
	if got := notices(s); !slices.EqualFunc(got, parts, strings.Contains) {
		t.Errorf("the notices are %q, want %q", got, parts)
	}
}

func put(t testing.TB, path, text string) {
	t.Helper()
	if err := safefile.Write(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func get(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func edit(t *testing.T, path, from, to string) {
	t.Helper()
	text := get(t, path)
	if !strings.Contains(text, from) {
		t.Fatalf("%s has no %q", path, from)
	}
	put(t, path, strings.Replace(text, from, to, 1))
}

func filesIn(dir string) []string {
	paths, _ := filepath.Glob(filepath.Join(dir, "*"))
	return paths
}

// stall holds up all saving, as a slow disk would, until it is called off.
func stall(s *Store) (resume func()) {
	gate := make(chan struct{})
	s.saving.Add("", func() { <-gate })
	return func() { close(gate) }
}
