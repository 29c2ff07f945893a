package editor

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

func (e *editor) palette(u *screen.Canvas, bar quad.Rect, hotkeys screen.Hotkeys) {
	const withDigits = 10
	brushes := draft.Brushes()
	for i, brush := range brushes {
		r, inHand := ui.Column(bar, i, len(brushes)), brush == e.brush.Family()
		if _, clicked := u.Tool(r, inHand && e.tool != selector); clicked {
			e.pick(brush)
		}
		key := u.Say("{keys} or {others}", hotkeys.Name(screen.PreviousBrushKey), hotkeys.Name(screen.NextBrushKey))
		if i < withDigits {
			key = u.Number((i + 1) % withDigits)
		}
		u.Explain(u.Say("{brush} ({key})", u.Say(brushHelp(brush)), key))
		if inHand {
			brush = e.brush
		}
		swatch(u, u.Pixels(quad.Around(r.Centre(), ui.Margin+5, ui.Margin+5)), brush)
	}
}

func swatch(u *screen.Canvas, r quad.Rect, brush draft.Brush) {
	u.Batch.Box(r, r.W/5, u.Theme.Field)
	at, size := r.Centre(), r.W*0.8
	switch brush {
	case draft.Wall:
		u.Batch.Box(quad.Around(at, size, size), size/5, u.Theme.Wall)
	case draft.Start:
		u.Painter.Start(at, size, sim.Start{}, 0)
	case draft.Food:
		u.Painter.Food(at, size)
	case draft.Portal:
		u.Batch.Disc(at, size/2, u.Theme.Portals[0])
		u.Batch.Disc(at, size/3, u.Theme.Pupil)
	default:
		if piece, ok := level.Mark(brush).Piece(sim.Cell{}); ok {
			u.Painter.Piece(at, size, piece)
		}
	}
}

func brushHelp(b draft.Brush) words.Phrase {
	switch level.Mark(b) {
	case level.Floor:
		return "Floor; the right button erases too"
	case level.Wall:
		return "Wall"
	case level.Food:
		return "A first food"
	case level.Start:
		return "A start; paint it again to turn it"
	case level.Exit:
		return "An exit"
	case level.Key:
		return "A key; choose it again for another set"
	case level.Door:
		return "A door; choose it again for another set"
	case level.Crate:
		return "A crate to push"
	case level.Spot:
		return "A mark, on which a crate opens"
	case level.Arrow:
		return "An arrow; choose it again to turn it"
	case level.Bridge:
		return "A bridge"
	case level.Mine:
		return "A mine"
	case level.Toadstool:
		return "A toadstool"
	}
	return "Portals, which pair up as you paint them"
}
