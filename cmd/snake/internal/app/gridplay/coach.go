package gridplay

import (
	"slices"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// coach teaches the keys in play, to someone who has never scored.
type coach struct {
	caps    player.KeyCaps
	pause   words.Text
	pressed [sim.TurnRight + 1]bool
}

func newCoach(controls *player.Controls) coach {
	return coach{caps: controls.Caps(0), pause: controls.KeyFor(input.Pause)}
}

func (g *live) coached() bool {
	r := g.game.Rules()
	return g.Attempt.People() == 1 && !r.Versus() && !r.Puzzle && !r.Diagonals && !g.Attempt.Trial &&
		!g.Preferences.TwoKeys && !g.Controls.Last.IsPad && g.Preferences.Steering == input.ByKeys && g.Newcomer()
}

// roundHead sets a key on each side that the snake can go to, and returns the one that is clicked.
func (c *coach) roundHead(u *screen.Canvas, s shot) (clicked sim.Turn) {
	const side = ui.Row - ui.Gap
	head := s.view.At(s.moment.Head(0))
	centre, reach := u.Units(quad.Around(head, 0, 0)).Min(), max(s.view.Cell/u.Unit(), ui.Wide)+ui.Row
	for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
		game := s.moment.Game
		way := game.Rules().After(game.Snake(0).Heading(), turn)
		key := quad.Around(centre.Add(art.Direction(way).Mul(reach)), c.width(u, c.caps[turn], side), side)
		for covers(u.Pixels(key), s) {
			key = key.Shift(art.Direction(way).Mul(ui.Gap))
		}
		if sim.TurnTo(way) == turn && s.view.Area.Contains(u.Point(key.Min())) && s.view.Area.Contains(u.Point(key.Max())) {
			hovered, pressed := u.Spot(key)
			u.KeyCap(key, c.caps[turn], hovered)
			if pressed {
				clicked = turn
			}
		}
	}
	return clicked
}

// covers reports whether a box would hide any of an item.
func covers(box quad.Rect, s shot) bool {
	return slices.ContainsFunc(s.moment.Game.Items(), func(item sim.Item) bool {
		return box.Inset(-max(s.view.Cell*0.7, ui.Wide)).Contains(s.view.At(s.moment.Place(item.Cell)))
	})
}

func (c *coach) width(u *screen.Canvas, label words.Text, least float32) float32 {
	if len(label.String()) > len("Right") {
		return u.Width(label, ui.Small) + ui.Gap
	}
	return least
}

// advise shows the next lesson at the end of a bar, if one is left.
func (c *coach) advise(u *screen.Canvas, bar quad.Rect, game *sim.Game) (shown bool) {
	const side, lastBite = ui.Row - ui.Wide + 3, 3
	var keys []sim.Turn
	text, eaten := u.Say("Pause"), game.Snake(0).Eaten()
	width := c.width(u, c.pause, side) + ui.Gap
	switch {
	case eaten >= lastBite:
		return false
	case eaten == 0:
		text, keys, width = u.Say("Steer to the food"), []sim.Turn{sim.TurnLeft, sim.TurnUp, sim.TurnDown, sim.TurnRight}, 4*(side+ui.Gap)
	}
	width += u.Width(text, ui.Body)
	if width+ui.Wide > bar.W {
		return false
	}
	row := quad.R(bar.X+bar.W-width-ui.Gap, bar.Y, width, bar.H)
	u.Plate(row)
	row = quad.Around(row.Centre(), row.W, side)
	for _, turn := range keys {
		u.KeyCap(ui.CutLeft(&row, side), c.caps[turn], c.pressed[turn])
	}
	if keys == nil {
		u.KeyCap(ui.CutLeft(&row, c.width(u, c.pause, side)), c.pause, false)
	}
	u.Label(row, text, ui.Body, ui.Start, u.Theme.OnSurround)
	return true
}
