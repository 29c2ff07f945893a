package play

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// footerHeight is the room for a row of controls under a board, in units.
const footerHeight = ui.Row + ui.Gap

// shot is a game as it is shown in this frame.
type shot struct {
	view   camera.View
	moment scene.Moment
}

// paint describes the game in a world, and returns that world's music.
func (s *shot) paint(u *screen.Canvas, name display.World) *sound.Song {
	look := u.Look(name, s.moment.Game.Rules().Mode)
	u.Wear(look)
	u.Painter.Game(s.view, &s.moment)
	return look.Music
}

// dialog opens a panel in the upper or the lower half of the board, whichever
// hides less of a head and of the food.
func (s *shot) dialog(u *screen.Canvas, width, height float32) quad.Rect {
	view, m := &s.view, &s.moment
	area, window := u.Units(view.Area), u.Window().Inset(ui.Gap/2)
	width, height = width+2*ui.Wide, height+2*ui.Wide
	reach := max(area.H/4, height/2+2*ui.Margin)
	lower := quad.Around(quad.V(ui.PageWidth/2, area.Centre().Y+reach), width, height)
	upper := lower.Shift(quad.V(0, -2*reach))
	lower.Y, upper.Y = min(lower.Y, window.Y+window.H-height), max(upper.Y, area.Y-ui.Gap)

	head := view.At(m.Head(m.Own))
	harm := func(r quad.Rect) (harm float32) {
		box := u.Pixels(r)
		for _, clearance := range [...]float32{0, max(view.Cell, ui.Wide*u.Unit())} {
			if box.Inset(-clearance).Contains(head) {
				harm += 1000
			}
		}
		for _, item := range m.Game.Items() {
			if m.Game.Status() == sim.Playing && box.Inset(-view.Cell/2).Contains(view.At(m.Place(item.Cell))) {
				harm++
			}
		}
		return harm - box.Centre().Sub(head).Len()/(window.H*u.Unit()*10)
	}
	if harm(upper) < harm(lower) {
		return u.Panel(upper, ui.Wide)
	}
	return u.Panel(lower, ui.Wide)
}

// notice opens a dialog with a heading and some text, and returns its row of buttons.
func (s *shot) notice(u *screen.Canvas, heading, text words.Text) (buttons quad.Rect) {
	const mostLines = 5
	textHeight := float32(min(mostLines, u.Lines(text, screen.DialogWidth))) * ui.LineHeight
	box := s.dialog(u, screen.DialogWidth, float32(ui.Heading)+ui.Gap+textHeight+ui.Row+ui.Gap)
	u.Label(ui.CutTop(&box, float32(ui.Heading)), heading, ui.Heading, ui.Middle, u.Theme.Text)
	u.Paragraph(ui.CutTop(&box, textHeight).Shift(quad.V(0, -ui.Gap/3)), text, ui.Middle, u.Theme.Muted)
	return box
}
