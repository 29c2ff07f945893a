package library

import (
	"maps"
	"slices"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

// still is the last position of a replay.
type still struct {
	recording.Outcome
	picture kind.Picture // nil until it is known, and if the replay will not even begin
	err     error        // why the replay does not play to its end
}

// whole reports whether the replay has been played to its end.
func (s still) whole() bool { return s.picture != nil && s.err == nil }

// stillsPage is a screen that shows stills, and stops the work on them when it goes out of view.
type stillsPage struct {
	screen.Base
	stills *stills
}

func (p *stillsPage) Leave()   { p.stills.stop() }
func (p *stillsPage) Suspend() { p.stills.stop() }

// stills works out the last positions of the replays in view. It plays one at a time
// so as to leave the frame a core, and the shortest first so that none waits for a long one.
type stills struct {
	needs   Needs
	known   map[recording.Recording]still
	playing recording.Recording
	job     *background.Job[recording.State]
}

func newStills(needs Needs) *stills {
	return &stills{needs: needs, known: map[recording.Recording]still{}}
}

// want names the replays in view, of which any may be nil, and reports whether some have
// yet to be played. A screen calls it from Advance, since a job that ends wakes nobody.
func (s *stills) want(runs ...recording.Recording) (busy bool) {
	const mostKnown = 24
	if s.job != nil && !s.job.Running() {
		s.known[s.playing] = s.stillOf(s.job.Answer())
		s.stop()
	}
	if len(s.known) > mostKnown {
		maps.DeleteFunc(s.known, func(run recording.Recording, _ still) bool { return !slices.Contains(runs, run) })
	}
	var next recording.Recording
	for _, run := range runs {
		if _, known := s.known[run]; run != nil && !known && (next == nil || run.Work() < next.Work()) {
			next = run
		}
	}
	if next != s.playing {
		s.stop()
		if next != nil {
			s.playing, s.job = next, background.Begin(next.End)
		}
	}
	return next != nil
}

func (s *stills) stillOf(final recording.State, err error) still {
	if final == nil {
		return still{err: err}
	}
	end := final.Outcome()
	return still{end, s.needs.Kinds.Still(final, s.needs.Preferences.WorldOf(end.Level, end.Mode)), err}
}

func (s *stills) stop() {
	s.job.Cancel()
	s.playing, s.job = nil, nil
}

func (s *stills) of(run recording.Recording) still { return s.known[run] }

// paint shows the position, or until there is one, its empty frame.
func (s still) paint(u *screen.Canvas, r quad.Rect) {
	if s.picture != nil {
		s.picture.Thumbnail(u, r)
	} else if r.W > 0 && r.H > 0 {
		u.Batch.Box(u.Pixels(r), u.Theme.Roundness*u.Unit()/2, u.Theme.Hover)
	}
}

// paintLeft paints the position at the left of a row, and takes that room from it.
func (s still) paintLeft(u *screen.Canvas, row *quad.Rect) {
	s.paint(u, ui.CutLeft(row, row.H*1.45))
	ui.CutLeft(row, 0)
	ui.CutRight(row, 0)
}
