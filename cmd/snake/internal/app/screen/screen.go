// Package screen is what the shell and the screens agree on: what a screen is,
// what it draws on, and the places that it can lead to.
package screen

import (
	"time"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
)

// Screen is one thing that a player can be looking at. It cannot reach the
// shell or another screen: it returns where to go.
type Screen interface {
	// Handle sees an event before the widgets do.
	Handle(c player.Command) (next Next, taken bool)
	// Advance lets time pass.
	Advance(elapsed time.Duration) (next Next, moving bool)
	// Paint describes what lies under the widgets.
	Paint(u *Canvas)
	// Widgets is called for every event as well as for every frame.
	Widgets(u *Canvas) Next
	// Suspend is called when the player can no longer see or steer.
	Suspend()
	// Leave is called when the screen closes, by any route.
	Leave()
	// HoldsWork reports whether the way Home stops at this screen.
	HoldsWork() bool
	// Steers reports whether the one switch turns a snake just now, and so scans nothing.
	Steers() bool
	Title(w *words.Writer) words.Text
	Focus() *ui.Focus
}

// Base is all of a Screen but its widgets, for a screen to embed: a page over
// the backdrop, on which nothing moves.
type Base struct{ focus ui.Focus }

func (*Base) Handle(player.Command) (Next, bool) { return Stay(), false }
func (*Base) Advance(time.Duration) (Next, bool) { return Stay(), false }
func (*Base) Paint(u *Canvas)                    { u.Backdrop.paint(u) }
func (*Base) Suspend()                           {}
func (*Base) Leave()                             {}
func (*Base) HoldsWork() bool                    { return false }
func (*Base) Steers() bool                       { return false }
func (*Base) Title(w *words.Writer) words.Text   { return w.Say("Snake") }
func (b *Base) Focus() *ui.Focus                 { return &b.focus }

// LongestCatchUp is the most time that one frame makes up for, so that a hiccup
// never brings a burst of moves.
const LongestCatchUp = 100 * time.Millisecond
