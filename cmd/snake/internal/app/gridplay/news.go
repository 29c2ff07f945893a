package gridplay

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// newsTime is how long a crash is told of.
const newsTime = 4 * time.Second

// news tells who cut off whom in a round of versus. It stands under the board, and so hides none of it.
type news struct {
	crashes [2]crashNews // the newest first
}

type crashNews struct {
	seat sim.Seat
	left time.Duration
}

// note takes in the last move. Of two heads that met it tells once, and a player's own crash comes first.
func (n *news) note(game *sim.Game) {
	for _, e := range slices.Backward(game.Events()) {
		if e.Kind != sim.Crashed {
			continue
		}
		s := game.Snake(e.Seat)
		other, _ := s.CutOffBy()
		if newest := &n.crashes[0]; newest.left == newsTime && (newest.seat == s.Owner() || newest.seat == other && s.Crash().Cause == sim.HeadOn) {
			continue
		}
		n.crashes = [...]crashNews{{s.Owner(), newsTime}, n.crashes[0]}
	}
}

func (n *news) advance(elapsed time.Duration) {
	for i := range n.crashes {
		n.crashes[i].left = max(0, n.crashes[i].left-elapsed)
	}
}

// show fills a row with the newest crash, and then with a hint or the crash before.
func (n *news) show(u *screen.Canvas, row quad.Rect, game *sim.Game, roster *player.Roster, hint words.Text) {
	if _, coming := game.NextRing(); coming && hint.Empty() {
		hint = u.Say("The edges close in!")
	}
	if u.Narrow() && n.crashes[0].left > 0 { // There is room for one thing at a time.
		hint = words.Text{}
	}
	if !hint.Empty() {
		width := min(row.W*u.Either(0.5, 0.95), u.Width(hint, ui.Small)+1)
		place := ui.CutRight(&row, width+ui.Wide)
		place.X, place.W = place.X+ui.Gap, width
		u.Plate(place)
		u.Label(place, hint, ui.Small, ui.Middle, u.Theme.OnSurround)
	}
	for i, crash := range n.crashes {
		text := crashText(&u.Writer, game, roster, crash.seat)
		width := u.Width(text, ui.Small) + ui.Row + ui.Wide + 1
		if crash.left == 0 || i > 0 && width > row.W {
			return
		}
		tell(u, ui.CutLeft(&row, min(width, row.W)), game, crash.seat, text)
	}
}

// tell shows a piece of news beside the face of whoever it begins with.
func tell(u *screen.Canvas, place quad.Rect, game *sim.Game, seat sim.Seat, text words.Text) {
	if culprit, ok := game.Snake(seat).CutOffBy(); ok {
		seat = culprit
	}
	place.X, place.W = place.X+ui.Gap, place.W-ui.Wide
	u.Plate(place)
	face := ui.CutLeft(&place, ui.Row-ui.Gap).Centre()
	u.Batch.Disc(u.Point(face), ui.Row*0.44*u.Unit(), u.Painter.Theme.Field)
	u.Painter.Swatch(u.Pixels(quad.Around(face, ui.Wide, ui.Wide-1)), seat)
	u.Label(place, text, ui.Small, ui.Start, u.Theme.OnSurround)
}

func crashText(w *words.Writer, game *sim.Game, roster *player.Roster, seat sim.Seat) words.Text {
	s, name := game.Snake(seat), roster.Name(w, seat)
	culprit, cutOff := s.CutOffBy()
	switch cause := s.Crash().Cause; {
	case cutOff && cause == sim.HeadOn:
		return w.Say("{snake} and {other} collide", roster.Name(w, culprit), name)
	case cutOff:
		return w.Say("{snake} cuts off {other}", roster.Name(w, culprit), name)
	case cause == sim.ClosedIn:
		return w.Say("The edge catches {snake}", name)
	}
	return w.Say("{snake} crashes", name)
}
