package kind

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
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

// Live is a game that is being played. The play screen wraps it in ready, countdown, pause and saving.
type Live interface {
	Board
	// Steer sees presses, releases, the pointer and the stick. It reports whether a command was meant for a snake.
	Steer(c player.Command) (taken bool)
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
	// Bump shows that a move was refused.
	Bump()
	// Solve looks for the shortest way on from here.
	Solve() *background.Job[[]sim.Turn]
	// Point shows an arrow for a turn, or none.
	Point(turn sim.Turn)
}

// Board is a game as a dialog over it sees it. Its rectangles are in pixels.
type Board interface {
	Area(u *screen.Canvas) quad.Rect
	// Hides is greater the more a box would hide of what the player needs to see.
	Hides(u *screen.Canvas, box quad.Rect) float32
}

// Dialog opens a panel in the upper or the lower half of a board, whichever hides less.
func Dialog(u *screen.Canvas, board Board, width, height float32) quad.Rect {
	area, window := u.Units(board.Area(u)), u.Window().Inset(ui.Gap/2)
	width, height = width+2*ui.Wide, height+2*ui.Wide
	reach := max(area.H/4, height/2+2*ui.Margin)
	lower := quad.Around(quad.V(ui.PageWidth/2, area.Centre().Y+reach), width, height)
	upper := lower.Shift(quad.V(0, -2*reach))
	lower.Y, upper.Y = min(lower.Y, window.Y+window.H-height), min(max(upper.Y, area.Y-ui.Gap), window.Y+window.H-height)
	if board.Hides(u, u.Pixels(upper)) < board.Hides(u, u.Pixels(lower)) {
		return u.Panel(upper, ui.Wide)
	}
	return u.Panel(lower, ui.Wide)
}

// Notice opens a dialog with a heading and some text, and returns its row of buttons.
func Notice(u *screen.Canvas, board Board, heading, text words.Text) (buttons quad.Rect) {
	return NoticeOver(u, board, heading, text, 0)
}

// NoticeOver is Notice with more room under the text, which it returns together with the row.
func NoticeOver(u *screen.Canvas, board Board, heading, text words.Text, more float32) quad.Rect {
	const mostLines = 5
	textHeight := float32(min(mostLines, u.Lines(text, screen.DialogWidth))) * ui.LineHeight
	box := Dialog(u, board, screen.DialogWidth, float32(ui.Heading)+ui.Gap+textHeight+more+ui.Row+ui.Gap)
	u.Label(ui.CutTop(&box, float32(ui.Heading)), heading, ui.Heading, ui.Middle, u.Theme.Text)
	u.Paragraph(ui.CutTop(&box, textHeight).Shift(quad.V(0, -ui.Gap/3)), text, ui.Middle, u.Theme.Muted)
	return box
}
