package kind

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

const (
	// FooterHeight is the room for a row of controls under a board, in units.
	FooterHeight = ui.Row + ui.Gap
	// StreakGap is the longest wait between two foods of one streak.
	StreakGap = 3 * time.Second
	// Settling is how long after the end a press is taken for a reflex.
	Settling = 500 * time.Millisecond
)

// Phase is where a game stands between its ready screen and its result.
type Phase uint8

// The phases.
const (
	Ready Phase = iota
	Counting
	Running
	Paused
	Ended
)

// Needs is what the screen of a game uses beside the game.
type Needs struct {
	Preferences *player.Preferences
	Controls    *player.Controls
	Sounds      *feedback.Sounds
	Now         func() time.Time
	Newcomer    func() bool // nobody has scored yet
}

// Session is the state of the play screen. A Live game reads it, and only the screen changes it.
type Session struct {
	Needs
	Attempt *attempt.Attempt
	World   display.World
	Phase   Phase
	Footer  float32 // the room to leave under the board, in units
	OnMove  func()  // for the game to call after each move
}

// Stepwise reports whether the game moves once for each press, though it is no puzzle.
func (s *Session) Stepwise() bool {
	return s.Preferences.Step && s.Attempt.People() == 1 && !s.Attempt.Terms.Puzzle
}

// Live is a game that is being played. The play screen wraps it in ready, countdown, pause and saving.
type Live interface {
	Board
	// Steer sees presses, releases, the pointer and the stick. It reports whether a command was meant for a snake.
	Steer(c player.Command) (taken bool)
	// Aim lets the pointer or the switch steer on the board itself, and reports whether a click has.
	Aim(u *screen.Canvas) (clicked bool)
	// Endangered reports whether the player is about to crash.
	Endangered() bool
	// Advance makes the moves that are due in the session's phase, and reports whether the picture moves.
	Advance(elapsed time.Duration) (moving bool)
	// Flush hands the recorder any press that still waits, ahead of a save.
	Flush()
	Close()

	Paint(u *screen.Canvas) *sound.Song
	// Cheer celebrates a win or a new best.
	Cheer()
	TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect)
	// Advise may put a lesson at the end of the top bar, in place of the game's name.
	Advise(u *screen.Canvas, bar quad.Rect) (shown bool)
	// Briefing says what the game is and how it is steered, on two lines of a width.
	Briefing(u *screen.Canvas, width float32) words.Text
	// Keys says who steers with what.
	Keys(w *words.Writer) words.Text
	// Widgets adds the game's own, given the row under the board.
	Widgets(u *screen.Canvas, below quad.Rect) screen.Next
}

// Puzzle is a Live game that moves once for each press. Its recorder is a recording.Puzzle.
type Puzzle interface {
	Live
	Nudge(turn sim.Turn) (moved bool)
	// Bearings has the moves that Nudge would take.
	Bearings(u *screen.Canvas) Bearings
	// Bump shows that a move was refused.
	Bump()
	// Stuck reports whether no move is left.
	Stuck() bool
	// Solve looks for the shortest way on from here, or back.
	Solve() *background.Job[solve.Hint]
	// Point shows an arrow for a hint's turn, or none.
	Point(hint solve.Hint)
}
