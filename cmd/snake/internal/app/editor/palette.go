package editor

import (
	"strings"
	"sync"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/sidescene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

func (e *editor) palette(u *screen.Canvas, bar quad.Rect, hotkeys player.Hotkeys) {
	const withDigits = 10
	brushes := e.draft.Brushes()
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
	case draft.Spike:
		sidescene.Spike(u.Batch, u.Theme, at, size)
	case draft.Block, 'K', 'L', 'N':
		sidescene.Block(u.Batch, u.Theme, at, size, strings.IndexRune(level.Block.Kin(), rune(brush)))
	case draft.Warp, draft.Brush(level.Landing), draft.Brush(level.ChanceWarp):
		warpSwatch(u, r.Inset(r.W/10), level.Mark(brush))
	case draft.Portal:
		u.Batch.Disc(at, size/2, u.Theme.Portals[0])
		u.Batch.Disc(at, size/3, u.Theme.Pupil)
	default:
		if piece, ok := level.Mark(brush).Piece(sim.Cell{}); ok {
			u.Painter.Piece(at, size, piece)
		}
	}
}

func warpSwatch(u *screen.Canvas, r quad.Rect, kind level.Mark) {
	if kind == level.Landing {
		u.Batch.Ring(r.Centre(), r.W/3, r.W/8, u.Theme.Ink)
		return
	}
	u.Batch.Box(r, r.W/3, u.Theme.Portals[1])
	u.Batch.Box(r.Inset(r.W/6), r.W/4, u.Theme.Pupil)
	if kind == level.ChanceWarp {
		u.Batch.Centred("?", r.Centre(), quad.Font{Size: art.Floor(r.H * 0.6), Bold: true}, u.Theme.Eye)
	}
}

// selectionButtons take the place of the palette while something is selected.
func (e *editor) selectionButtons(u *screen.Canvas, bar quad.Rect) {
	for i, b := range [...]struct {
		icon ui.Icon
		help words.Phrase
		do   func()
	}{
		{ui.RedoIcon, "Turn the selection (Ctrl+R)", e.turnSelection},
		{"4048 220426 628466", "Flip it left and right (Ctrl+F)", e.flipAcross},
		{"0484 224062 264866", "Flip it top and bottom (Ctrl+Shift+F)", e.flipDown},
		{ui.CrossIcon, "Let go of it (Escape)", e.drop},
	} {
		r := ui.Column(bar, i, 4)
		ink, clicked := u.Tool(r, false)
		u.Icon(r.Centre(), b.icon, ink)
		u.Explain(u.Say(b.help))
		if clicked {
			b.do()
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
		level.Spike:              "A spike",
		level.Block:              "A block; choose it again for another",
		level.Warp:               "Warps, in pairs; choose it again for a landing, or a warp to anywhere",
		level.Mine:               "A mine",
		level.Toadstool:          "A toadstool",
		level.Mark(draft.Portal): "Portals, which pair up as you paint them",
	}
})
