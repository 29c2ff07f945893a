package arenaplay

import (
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/arenascene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim/arena"
)

// The lists over the arena are smaller than a menu's text, so that they hide little of it.
const (
	listStyle  = ui.Style(11)
	listHeight = 13
	listWidth  = 118
	topTen     = 10
)

const mapRadius = 36

// news is the last deaths that matter to the player: their own and their victims', those in view, and the leaders'.
type news [3]struct {
	seat  arena.Seat
	death arena.Death
}

func (n *news) note(game *arena.Game) {
	followed := game.Followed()
	for _, seat := range game.Fallen() {
		s := game.Snake(seat)
		if headOn(game, seat, s.Death()) && s.Death().By < seat {
			continue // One line tells of both.
		}
		if s.Rank() <= topTen || s == followed || s.Death().By == followed.Seat() || followed.Head().Within(followed.View(), s.Head()) {
			copy(n[1:], n[:])
			n[0].seat, n[0].death = seat, s.Death()
		}
	}
}

func (g *live) Widgets(u *screen.Canvas, _ quad.Rect) screen.Next {
	room := u.Window().Inset(ui.Gap)
	above, _ := u.Bars(g.Area(u))
	if g.Phase == kind.Ready || g.Phase == kind.Paused {
		return screen.Stay()
	}
	ui.CutTop(&room, above.Y+above.H-room.Y)
	g.leaders(u, quad.R(room.X+room.W-listWidth, room.Y, listWidth, 0))
	g.headlines(u, room)
	arenascene.Map(&u.Painter, g.game, u.Point(room.Max().Sub(quad.V(mapRadius, mapRadius))), mapRadius*u.Unit())
	if advice := g.advice(u); !advice.Empty() {
		width := min(u.Width(advice, ui.Small)+ui.Wide, room.W-4*mapRadius-ui.Wide)
		place := quad.R(room.Centre().X-width/2, room.Y+room.H-ui.Row, width, ui.Row)
		if u.Narrow() {
			place = quad.R(room.X, 0, room.W-2*mapRadius-ui.Gap, u.Height(advice, room.W-2*mapRadius-ui.Margin)+ui.Gap)
			place.Y = room.Y + room.H - place.H
		}
		plate(u, place)
		u.Paragraph(quad.Around(place.Centre(), place.W-ui.Gap, u.Height(advice, place.W-ui.Gap)), advice, ui.Middle, u.Theme.OnSurround)
	}
	return screen.Stay()
}

// advice teaches the controls in the first seconds, until the player has boosted.
func (g *live) advice(u *screen.Canvas) words.Text {
	const lesson = 8 * time.Second
	switch {
	case g.Attempt.People() == 0 || g.Phase == kind.Ended:
	case !g.game.Followed().Alive():
		return u.Say("You will be back in a moment.")
	case g.game.Elapsed() < lesson && !g.boosted && (g.Controls.Last.IsPad || g.Stepwise() || g.Preferences.Steering == input.BySwitch):
		return g.Keys(&u.Writer)
	case g.game.Elapsed() < lesson && !g.boosted && g.Preferences.Arena.ToggleBoost:
		return u.Say("Point to steer. Click to boost.")
	case g.game.Elapsed() < lesson && !g.boosted:
		return u.Say("Point to steer. Hold a button to boost.")
	}
	return words.Text{}
}

func plate(u *screen.Canvas, r quad.Rect) {
	u.Batch.Box(u.Pixels(r), u.Theme.Roundness*u.Unit()/2, u.Theme.Surround.Fade(0.85))
}

func (g *live) leaders(u *screen.Canvas, r quad.Rect) {
	const padding = 3
	leaders := g.game.Ranking()[:min(topTen, len(g.game.Ranking()))]
	if u.Short() { // Large text would hide the field.
		leaders = leaders[:min(3, len(leaders))]
	}
	r.H = float32(len(leaders))*listHeight + 2*padding
	plate(u, r)
	for i, seat := range leaders {
		row := quad.R(r.X+padding, r.Y+padding+float32(i)*listHeight, r.W-3*padding, listHeight)
		name, ink := words.Verbatim(g.game.Name(seat)), u.Theme.OnSurround
		if int(seat) < g.game.Setup().Players {
			u.Batch.Box(u.Pixels(quad.R(row.X, row.Y, row.W+padding, row.H)), padding*u.Unit(), ink)
			name, ink = u.Say("You"), u.Theme.Surround
		}
		u.Label(quad.R(row.X, row.Y, 15, row.H), u.Number(i+1), listStyle, ui.End, ink)
		u.Batch.Disc(u.Point(quad.V(row.X+21, row.Centre().Y)), 3*u.Unit(), arenascene.ColourOf(u.Painter.Theme, g.game, seat))
		mass := u.Number(g.game.Snake(seat).Mass())
		width := u.Width(mass, listStyle) + 1
		u.Label(quad.R(row.X+27, row.Y, row.W-28-width, row.H), name, listStyle, ui.Start, ink)
		u.Label(quad.R(row.X+row.W-width, row.Y, width, row.H), mass, listStyle, ui.End, ink)
	}
}

// headlines are the news. What the player did or suffered is larger.
func (g *live) headlines(u *screen.Canvas, room quad.Rect) {
	const shownSteps = 4 * arena.StepsPerSecond
	players := arena.Seat(g.game.Setup().Players)
	for _, item := range g.news {
		if item.death.Fate == arena.Unharmed || g.game.Move()-item.death.Move > shownSteps {
			return
		}
		text, style := obituary(&u.Writer, g.game, item.seat, item.death), listStyle
		if item.seat < players || item.death.By < players {
			style = ui.Body
		}
		row := quad.R(room.X, room.Y, min(u.Width(text, style)+ui.Wide, room.W-listWidth-ui.Gap), float32(style)+ui.Gap)
		plate(u, row)
		u.Label(row, text, style, ui.Middle, u.Theme.OnSurround)
		room.Y += row.H + 2
	}
}
