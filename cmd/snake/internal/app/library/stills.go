package library

import (
	"maps"
	"slices"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/replay"
)

// still is the last position of a replay.
type still struct {
	game  *sim.Game // nil until it is known, and if the replay will not even begin
	world display.World
	err   error // why the replay does not play to its end
}

// stills works out the last positions of the replays in view. It plays one at a time
// so as to leave the frame a core, and the shortest first so that none waits for a long one.
type stills struct {
	prefs   *screen.Preferences
	known   map[*replay.Replay]still
	playing *replay.Replay
	job     *background.Job[*sim.Game]
}

func newStills(prefs *screen.Preferences) *stills {
	return &stills{prefs: prefs, known: map[*replay.Replay]still{}}
}

// want names the replays in view, of which any may be nil, and reports whether some have
// yet to be played. A screen calls it from Advance, since a job that ends wakes nobody.
func (s *stills) want(runs ...*replay.Replay) (busy bool) {
	const mostKnown = 24
	if s.job != nil && !s.job.Running() {
		game, err := s.job.Answer()
		s.known[s.playing] = still{game, s.prefs.WorldOf(s.playing.Setup.Level, s.playing.Setup.Rules.Mode), err}
		s.stop()
	}
	if len(s.known) > mostKnown {
		maps.DeleteFunc(s.known, func(run *replay.Replay, _ still) bool { return !slices.Contains(runs, run) })
	}
	var next *replay.Replay
	for _, run := range runs {
		if _, known := s.known[run]; run != nil && !known && (next == nil || run.Work() < next.Work()) {
			next = run
		}
	}
	if next != s.playing {
		if s.stop(); next != nil {
			s.playing, s.job = next, background.Begin(next.VerifyContext)
		}
	}
	return next != nil
}

func (s *stills) stop() {
	s.job.Cancel()
	s.playing, s.job = nil, nil
}

func (s *stills) of(run *replay.Replay) still { return s.known[run] }

// paint shows the position, or until there is one, its empty frame.
func (s still) paint(u *screen.Canvas, r quad.Rect) {
	if s.game != nil {
		u.Snapshot(r, s.game, s.world)
	} else if r.W > 0 && r.H > 0 {
		u.Batch.Box(u.Pixels(r), u.Theme.Roundness*u.Unit()/2, u.Theme.Hover)
	}
}

// score is that of the best person, as in the records.
func (s still) score() (best int) {
	for seat := range sim.Seat(max(1, s.game.Rules().Players)) {
		best = max(best, s.game.Snake(seat).Score())
	}
	return best
}

// paintLeft paints the position at the left of a row, and takes that room from it.
func (s still) paintLeft(u *screen.Canvas, row *quad.Rect) {
	s.paint(u, ui.CutLeft(row, row.H*1.45))
	ui.CutLeft(row, 0)
	ui.CutRight(row, 0)
}
