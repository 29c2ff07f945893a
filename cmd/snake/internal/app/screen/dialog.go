package screen

import (
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// DialogWidth is the width of what stands in a dialog, in units.
func (u *Canvas) DialogWidth() float32 { return min(460, u.Window().W-2*ui.Wide-2*ui.Wide-ui.Gap) }

// NoticeHeight is the room that WriteNotice takes.
func (u *Canvas) NoticeHeight(heading, text words.Text) float32 {
	return u.HeadingHeight(heading, u.DialogWidth()) + u.Height(text, u.DialogWidth()) + 2*ui.Gap
}

// WriteNotice puts a heading and some text at the top of a dialog.
func (u *Canvas) WriteNotice(box *quad.Rect, heading, text words.Text) {
	u.Headline(ui.CutTop(box, u.HeadingHeight(heading, box.W)), heading, ui.Middle, u.Theme.Text)
	u.Paragraph(ui.CutTop(box, u.Height(text, box.W)).Shift(quad.V(0, -ui.Gap/3)), text, ui.Middle, u.Theme.Muted)
}

// Question opens a dialog in the middle of the window, and returns the places of its answers.
func (u *Canvas) Question(heading, text words.Text, answers int) ui.Cells {
	inside := quad.Around(u.Window().Centre(), u.DialogWidth(), u.NoticeHeight(heading, text)+u.RowHeight(answers))
	box := u.Panel(u.Scroll(inside.Inset(-ui.Wide)), ui.Wide)
	u.WriteNotice(&box, heading, text)
	return u.CutRow(&box, answers)
}
