package app

import (
	"time"

	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

// stats are what --stats shows: the cost of recent frames.
type stats struct {
	frameTime    time.Duration
	quads, calls int
}

// NoteDraw tells the game what its last frame cost.
func (a *App) NoteDraw(frameTime time.Duration, drawCalls int) {
	const smoothing = 8
	s := a.stats
	if s == nil {
		return
	}
	if s.calls == 0 {
		s.frameTime = frameTime
	}
	s.frameTime += (frameTime - s.frameTime) / smoothing
	s.quads, s.calls = len(a.shown.Quads), drawCalls
}

func (s *stats) show(u *ui.UI) {
	tenths := int(s.frameTime / (100 * time.Microsecond))
	text := u.Apart(u.Say("{time} ms", u.Tenths(tenths)), u.Count("{n} quad", "{n} quads", s.quads), u.Count("{n} draw call", "{n} draw calls", s.calls))
	window := u.Window()
	r := quad.R(window.X, window.Y+window.H-ui.LineHeight, u.Width(text, ui.Small)+ui.Wide, ui.LineHeight)
	u.Batch.Fill(u.Pixels(r), u.Theme.Text)
	u.Label(r, text, ui.Small, ui.Middle, u.Theme.Panel)
}
