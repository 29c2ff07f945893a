package editor

import (
	"sync"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

func (e *editor) palette(u *screen.Canvas, bar quad.Rect, hotkeys player.Hotkeys) {
	const withDigits = 10
	brushes := draft.Brushes()
	for i, brush := range brushes {
		r, inHand := ui.Column(bar, i, len(brushes)), brush == e.brush.Family()
		r = quad.Around(r.Centre(), r.W+u.Either(0, ui.Gap-1), r.H)
		if _, clicked := u.Tool(r, inHand && e.tool != selector); clicked {
			e.pick(brush)
		}
		key := u.Say("{keys} or {others}", hotkeys.Name(player.PreviousBrushKey), hotkeys.Name(player.NextBrushKey))
		if i < withDigits {
			key = u.Number((i + 1) % withDigits)
		}
		u.Explain(u.Say("{brush} ({key})", u.Say(brushHelp()[level.Mark(brush)]), key))
		if inHand {
			brush = e.brush
		}
		swatch(u, u.Pixels(quad.Around(r.Centre(), min(r.W-ui.Gap/2, ui.Margin+5), min(r.W-ui.Gap/2, ui.Margin+5))), brush)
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

var brushHelp = sync.OnceValue(func() map[level.Mark]words.Phrase {
	return map[level.Mark]words.Phrase{
		level.Floor:              "Floor; the right button erases too",
		level.Wall:               "Wall",
		level.Food:               "A first food",
		level.Start:              "A start; paint it again to turn it",
		level.Exit:               "An exit",
		level.Key:                "A key; choose it again for another set",
		level.Door:               "A door; choose it again for another set",
		level.Crate:              "A crate to push",
		level.Spot:               "A mark, on which a crate opens",
		level.Arrow:              "An arrow; choose it again to turn it",
		level.Bridge:             "A bridge",
		level.Mine:               "A mine",
		level.Toadstool:          "A toadstool",
		level.Mark(draft.Portal): "Portals, which pair up as you paint them",
	}
})
