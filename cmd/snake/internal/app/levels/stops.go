package levels

import (
	"slices"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/view/chart"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// onMap is a rectangle of so many units round a point of the map.
func onMap(u *screen.Canvas, view chart.View, point quad.Vec, w, h float32) quad.Rect {
	return u.Units(quad.Around(view.At(point), w*u.Unit(), h*u.Unit()))
}

func spans(outer, inner quad.Rect) bool {
	return inner.X >= outer.X && inner.X+inner.W <= outer.X+outer.W
}

// signs names the lands. A name that the window's edge would cut is left out.
func (j *journey) signs(u *screen.Canvas, view chart.View, free quad.Rect) {
	for land, chapter := range j.chapters {
		name := u.Say(chapter.Name)
		sign := onMap(u, view, chart.Sign(land), u.Width(name, ui.Small)+ui.Wide+1, ui.LineHeight)
		if spans(free, sign) {
			u.PlatedLabel(sign, name, ui.Small, ui.Middle)
		}
	}
}

// stop draws a level's place on the road, with its number or a lock, and its stars.
func (j *journey) stop(u *screen.Canvas, view chart.View, free quad.Rect, number int) (hovered, clicked bool) {
	scale := view.Scale / u.Unit()
	face := onMap(u, view, chart.Stop(number), 2*chart.StopRadius*scale, 2*chart.StopRadius*scale)
	if !free.Inset(-face.W).Contains(face.Centre()) {
		return false, false
	}
	if free.Contains(face.Centre()) {
		hovered, clicked = u.Spot(face.Inset(-ui.Gap * scale))
	}
	if j.stages[number-1].File.Rivals > 0 && number != j.next {
		chart.Rival(&u.Painter, view, number)
	}
	if number == j.next {
		chart.Snake(&u.Painter, view, number)
	}
	ink := j.disc(u, view, number, hovered)
	promise(u, face, j.stages[number-1].File.Level)
	switch {
	case !j.progress.Open(number):
		u.Icon(face.Centre(), ui.LockIcon, ink)
	case spans(free, face):
		u.Label(face, u.Number(number), ui.Small, ui.Middle, ink)
	}
	if j.progress.Won(number) {
		row := quad.Around(face.Centre().Add(quad.V(0, face.H/2+4*scale)), 42*scale, 14*scale)
		u.Batch.Box(u.Pixels(row), 7*view.Scale, u.Theme.Panel)
		u.Stars(row.Inset(1.5*scale), j.progress.Stars(number), u.Theme.Muted)
	}
	return hovered, clicked
}

// disc draws the ground of a stop, and returns the colour for what is written on it.
func (j *journey) disc(u *screen.Canvas, view chart.View, number int, hovered bool) quad.Colour {
	t, at, radius := u.Theme, view.At(chart.Stop(number)), chart.StopRadius*view.Scale
	fill, ink := t.Panel, t.Text
	switch {
	case !j.progress.Open(number):
		fill, ink = t.Button, t.Muted
		radius *= 0.85
	case !j.progress.Won(number):
		fill, ink = t.Accent, t.OnAccent
	}
	marked := number == j.next // by the snake, which a ring or a pointer would hide
	if !marked && (number == j.chosen || hovered) {
		// Two rings, so that one of them shows on any land.
		u.Batch.Disc(at, radius+5*view.Scale, t.Text)
		u.Batch.Disc(at, radius+3.5*view.Scale, t.Gold)
	}
	if !marked && number == j.chosen {
		tip := at.Sub(quad.V(0, radius+3*view.Scale))
		u.Batch.Wedge(tip.Sub(quad.V(0, 12*view.Scale)), tip, 9*view.Scale, t.Text)
		u.Batch.Wedge(tip.Sub(quad.V(0, 10.5*view.Scale)), tip.Sub(quad.V(0, 2.5*view.Scale)), 6*view.Scale, t.Gold)
	}
	u.Batch.Disc(at, radius+view.Scale, t.Text)
	u.Batch.Disc(at, radius-0.7*view.Scale, fill)
	return ink
}

// preview shows a level's board, name and quest. It reports whether Play was pressed.
func (j *journey) preview(u *screen.Canvas, r quad.Rect, stage *campaign.Stage) (pressed bool) {
	r = u.Panel(r, ui.Gap)
	t, top := stageTile(u, stage), &r
	if u.Narrow() { // The words go under the picture and the button.
		top = new(ui.CutTop(&r, previewHeight-ui.Wide))
	}
	side := ui.CutRight(top, 17*ui.Gap).Inset(ui.Gap / 2)
	t.picture(u, ui.CutLeft(top, top.H*1.45))
	r = quad.R(r.X+ui.Gap/2, r.Y, r.W-ui.Gap/2, r.H)
	button, about := ui.CutBottom(&side, ui.Row+ui.Gap), t.summary(u)
	if j.progress.Open(stage.Number) {
		u.Stars(quad.Around(side.Centre(), side.W, ui.Margin+2), j.progress.Stars(stage.Number), u.Theme.Muted)
		pressed = u.Primary(button, u.Say("Play"))
	} else {
		u.IconButton(button, ui.LockIcon)
		about = u.Say("Finish earlier levels to open this one.")
	}
	title, number := quad.R(r.X, r.Y, r.W, ui.LineHeight), u.Number(stage.Number)
	u.Label(ui.CutLeft(&title, u.Width(number, ui.Body)), number, ui.Body, ui.Start, u.Theme.Muted)
	u.Label(title, t.name, ui.Body, ui.Start, u.Theme.Text)
	r = quad.R(r.X, r.Y+ui.LineHeight, r.W, r.H-ui.LineHeight)
	u.Paragraph(r, about, ui.Start, u.Theme.Text)
	if idea := u.Say(j.chapters[stage.Chapter()].Idea); u.Height(about, r.W)+u.Height(idea, r.W) <= r.H+1 {
		height := float32(u.Lines(idea, r.W)) * ui.LineHeight
		u.Paragraph(ui.CutBottom(&r, height), idea, ui.Start, u.Theme.Muted)
	}
	return pressed
}

// promise pins a level's key to its stop, or else its exit, so that the map shows what lies ahead.
func promise(u *screen.Canvas, face quad.Rect, board *sim.Level) {
	const size = 20
	for _, wanted := range [...]sim.ItemKind{sim.DoorKeyItem, sim.ExitItem} {
		if slices.ContainsFunc(board.Pieces, func(p sim.Piece) bool { return p.Kind == wanted }) {
			pen := pieces.Pen{Batch: u.Batch, Theme: u.Painter.Theme, At: u.Point(face.Min()), Size: size * u.Unit(), Cell: size * u.Unit()}
			pieces.PlacedLook(wanted).Paint(pen, sim.Item{Kind: wanted})
			return
		}
	}
}
