package result

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

// layout is where the parts stand, in units.
type layout struct{ board, buttons, unlocks, panel quad.Rect }

func (r *result) layout(u *screen.Canvas) (l layout) {
	const widest, highest = 1000, 540
	window := u.Window()
	if u.Narrow() || window.H > 1.2*window.W {
		return r.stacked(u)
	}
	room := u.Scroll(quad.Around(window.Centre(), min(widest, window.W), mgl32.Clamp(window.H, ui.PageHeight, highest)))
	room = room.Inset(min(ui.Wide, max(ui.Gap, (window.W-ui.PageWidth)/8)))
	if u.Short() {
		room.W -= ui.Gap // for the scroll bar
	}
	l.panel = ui.CutRight(&room, min(340, max(296, room.W*0.4)))
	l.panel = quad.Around(l.panel.Centre(), l.panel.W, min(l.panel.H, ui.PageHeight))
	room.W -= ui.Gap
	// The board keeps its shape, and the three stand together in the middle.
	height := min(room.H-r.underBoard(), r.boardHeight(room.W))
	l.besideBoard(quad.Around(room.Centre(), room.W, height+r.underBoard()), height)
	return l
}

// stacked puts the board over the panel, or under it if only one of them can be seen at a time.
func (r *result) stacked(u *screen.Canvas) (l layout) {
	const panelHeight, leastBoard = 390, 160
	others := panelHeight + r.underBoard() + 2*ui.Wide
	height := min(r.boardHeight(u.Sheet().W), max(leastBoard, u.Window().H-others-ui.Wide))
	room := u.NarrowPanel(height + others)
	if height+others > u.Window().H {
		l.panel = ui.CutTop(&room, panelHeight)
	} else {
		l.panel = ui.CutBottom(&room, panelHeight)
	}
	l.besideBoard(room.Inset(ui.Gap), height)
	return l
}

func (l *layout) besideBoard(room quad.Rect, height float32) {
	l.board = ui.CutTop(&room, height).Inset(ui.Margin / 2)
	room = quad.Around(room.Centre(), min(room.W, 440), room.H)
	l.buttons, l.unlocks = ui.CutTop(&room, ui.Row), room
}

func (r *result) boardHeight(width float32) float32 {
	return (width-ui.Margin)*float32(r.outcome.Size.H)/float32(r.outcome.Size.W) + ui.Margin
}

// underBoard is the height of the buttons and the cards.
func (r *result) underBoard() float32 {
	height := ui.Row + ui.Gap + float32(min(mostCards, len(r.unlocks)))*(cardHeight+ui.Gap)
	if r.speedrun != nil {
		height += splitsHeight + ui.Gap
	}
	return height
}
