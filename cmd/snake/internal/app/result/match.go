package result

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

func (r *result) match(u *screen.Canvas, body quad.Rect) {
	var order [sim.MaxSnakes]sim.Seat
	seats := r.ranked(order[:r.outcome.Snakes])
	if champion, decided := r.attempt.Champion(); decided {
		ribbon(u, &body, u.Say("{snake} wins the match!", r.roster.Name(&u.Writer, champion)), true)
		r.podium(u, body, seats)
		return
	}
	heading := u.Say("A draw")
	if r.outcome.Decided {
		heading = u.Say("{snake} wins the round", r.roster.Name(&u.Writer, r.outcome.Winner))
	}
	ribbon(u, &body, heading, false)
	u.Label(ui.CutBottom(&body, ui.LineHeight), u.Count("First to {n} round.", "First to {n} rounds.", r.attempt.Purpose.FirstTo), ui.Small, ui.Middle, u.Theme.Muted)
	const tallRows = 4
	if len(seats) > tallRows {
		r.table(u, body, seats)
		return
	}
	for i, seat := range seats {
		r.standingRow(u, ui.Cell(body, i, 1, tallRows), seat)
	}
}

// ranked fills in the seats by their wins, and then by this round's score.
func (r *result) ranked(seats []sim.Seat) []sim.Seat {
	for i := range seats {
		seats[i] = sim.Seat(i)
	}
	wins := &r.attempt.Result.Wins
	slices.SortStableFunc(seats, func(a, b sim.Seat) int {
		return cmp.Or(wins[b]-wins[a], r.outcome.Scores[b]-r.outcome.Scores[a])
	})
	return seats
}

// standingRow has a ring for each round that it takes, filled for those won. The newest swells into place.
func (r *result) standingRow(u *screen.Canvas, row quad.Rect, seat sim.Seat) {
	u.Batch.Box(u.Pixels(row.Inset(-1)), u.Theme.Roundness*u.Unit(), u.Theme.Button.Mix(u.Theme.Panel, 0.4))
	row.X, row.W = row.X+ui.Gap, row.W-ui.Wide
	swatch := ui.CutLeft(&row, 8*ui.Gap)
	row = quad.Around(row.Centre(), row.W, min(row.H, 2*ui.LineHeight))
	row.H /= 2
	under := row.Shift(quad.V(0, row.H))
	score := u.Number(r.outcome.Scores[seat])
	u.Label(ui.CutRight(&under, u.Width(score, ui.Small)+1), score, ui.Small, ui.End, u.Theme.Text)
	u.Painter.Food(u.Point(ui.CutRight(&under, ui.Gap*1.5).Centre()), ui.Margin*0.8*u.Unit())
	u.Label(under, r.fate(&u.Writer, seat), ui.Small, ui.Start, u.Theme.Text)
	u.Painter.Swatch(u.Pixels(quad.Around(swatch.Centre(), swatch.W-ui.Gap, min(swatch.H/2, ui.Margin))), seat)
	rounds, wins := r.attempt.Purpose.FirstTo, r.attempt.Result.Wins[seat]
	pitch := min(ui.Margin, 80/float32(rounds))
	pips := ui.CutRight(&row, pitch*float32(rounds))
	count := ui.CutRight(&row, 3*ui.Gap)
	if wins > 0 { // A zero would read as one more ring.
		u.Label(count, u.Number(wins), ui.Body, ui.End, u.Theme.Text)
	}
	u.Label(row, r.roster.Name(&u.Writer, seat), ui.Body, ui.Start, u.Theme.Text)
	for i := range rounds {
		at, radius := u.Point(quad.V(pips.X+pitch*(float32(i)+0.5), pips.Centre().Y)), pitch*0.42*u.Unit()
		u.Batch.Ring(at, radius, max(1, 1.5*u.Unit()), u.Theme.Muted)
		if i >= r.attempt.Purpose.Wins[seat] {
			radius *= r.ceremony.risen()
		}
		if i < wins {
			u.Batch.Disc(at, radius, u.Theme.Accent)
		}
	}
}

// fate says how the round ended for a seat.
func (r *result) fate(w *words.Writer, seat sim.Seat) words.Text {
	fate := r.outcome.Fates[seat]
	switch {
	case !fate.Out:
		return w.Say("Survived")
	case fate.CutOff && fate.Cause == sim.HeadOn:
		return w.Say("Head on with {snake}", r.roster.Name(w, fate.By))
	case fate.CutOff:
		return w.Say("Cut off by {snake}", r.roster.Name(w, fate.By))
	case fate.Cause == sim.NoCause:
		return w.Say("Out of health")
	case fate.Cause == sim.ClosedIn:
		return w.Say("Caught by the edge")
	}
	return w.Say("Crashed")
}

// table is the standings of a crowd, with one line for each: who cut it off, its score, and its wins.
func (r *result) table(u *screen.Canvas, body quad.Rect, seats []sim.Seat) {
	const culpritWidth, scoreWidth, winsWidth = 13 * ui.Gap, 4.5 * ui.Gap, 2.5 * ui.Gap
	pitch := body.H / float32(len(seats)+1)
	row := quad.R(body.X, body.Y, body.W, pitch-2)
	heading := row
	u.Icon(ui.CutRight(&heading, winsWidth).Centre(), ui.CupIcon, u.Theme.Text)
	u.Painter.Food(u.Point(ui.CutRight(&heading, scoreWidth).Centre()), ui.Margin*u.Unit())
	u.Label(heading, u.Say("Cut off by"), ui.Small, ui.End, u.Theme.Muted)
	for _, seat := range seats {
		row.Y += pitch
		u.Batch.Box(u.Pixels(quad.Around(row.Centre(), row.W+ui.Gap, row.H)), u.Theme.Roundness*u.Unit(), u.Theme.Button.Mix(u.Theme.Panel, 0.4))
		line := quad.R(row.X+ui.Gap/2, row.Y, row.W-ui.Gap/2, row.H)
		u.Painter.Swatch(u.Pixels(quad.Around(ui.CutLeft(&line, ui.Margin).Centre(), ui.Wide+1, min(ui.Wide, row.H/2))), seat)
		wins, score, by := ui.CutRight(&line, winsWidth), ui.CutRight(&line, scoreWidth), ui.CutRight(&line, culpritWidth)
		u.Label(line, r.roster.Name(&u.Writer, seat), ui.Body, ui.Start, u.Theme.Text)
		if fate := r.outcome.Fates[seat]; fate.CutOff {
			u.Label(by, r.roster.Name(&u.Writer, fate.By), ui.Small, ui.End, u.Theme.Text)
		}
		u.Label(score, u.Number(r.outcome.Scores[seat]), ui.Small, ui.Middle, u.Theme.Text)
		u.Label(wins, u.Number(r.attempt.Result.Wins[seat]), ui.Body, ui.Middle, u.Theme.Text)
	}
}

func (r *result) podium(u *screen.Canvas, body quad.Rect, seats []sim.Seat) {
	const steps = 3
	var rest words.Text
	for _, seat := range seats[min(steps, len(seats)):] {
		rest = u.List(rest, r.roster.Name(&u.Writer, seat))
	}
	if !rest.Empty() {
		rest = u.Say("Then: {snakes}", rest)
	}
	u.Paragraph(ui.CutBottom(&body, float32(min(3, u.Lines(rest, body.W)))*ui.LineHeight), rest, ui.Middle, u.Theme.Muted)
	seats = seats[:min(steps, len(seats))]
	for place, seat := range seats {
		column, wins := ui.Column(body, [steps]int{1, 0, 2}[place], len(seats)), r.attempt.Result.Wins[seat]
		const least, figure = 2*ui.LineHeight + ui.Wide, 2*ui.Row + ui.Wide
		block := ui.CutBottom(&column, least+(column.H-least-figure)*float32(steps-1-place)/(steps-1)*r.ceremony.risen())
		fill := u.Theme.Button
		if place == 0 {
			fill = u.Theme.Gold
		}
		u.Batch.Box(u.Pixels(block), u.Theme.Roundness*u.Unit()/2, u.Theme.Line)
		u.Batch.Box(u.Pixels(block.Inset(1.5)), u.Theme.Roundness*u.Unit()/2.5, fill)
		block = block.Inset(ui.Gap / 2)
		u.Label(ui.CutTop(&block, ui.Row-ui.Gap), u.Number(place+1), ui.Heading, ui.Middle, u.Theme.On(fill))
		u.Label(quad.R(block.X, block.Y-ui.Gap, block.W, ui.LineHeight), u.Count("{n} round", "{n} rounds", wins), ui.Small, ui.Middle, u.Theme.On(fill))
		swatch := ui.CutBottom(&column, ui.Margin+2)
		u.Painter.Swatch(u.Pixels(quad.Around(swatch.Centre(), min(swatch.W-ui.Wide, 84), swatch.H)), seat)
		u.Label(ui.CutBottom(&column, ui.LineHeight), r.roster.Name(&u.Writer, seat), ui.Body, ui.Middle, u.Theme.Text)
		if place == 0 {
			u.Icon(ui.CutBottom(&column, ui.Wide).Centre(), ui.CupIcon, u.Theme.Text)
		}
	}
}
