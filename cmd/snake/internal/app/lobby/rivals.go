package lobby

import (
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// cast is the rivals of a match, who have the seats after the people.
type cast struct {
	prefs        *player.Preferences
	people, bots int
}

func strengthLine(strength sim.Difficulty) words.Phrase {
	switch strength {
	case sim.Easy:
		return "Easy rivals look three moves ahead, and often turn late."
	case sim.Hard:
		return "Hard rivals take your space and cut you off."
	case sim.Expert:
		return "Expert rivals foresee your replies and set traps."
	}
	return "Medium rivals play safe and race you to the food."
}

// card shows the faces, with a name if there is room, and opens the page that introduces them all.
func (c cast) card(u *screen.Canvas, card quad.Rect) screen.Next {
	if c.bots == 0 {
		return screen.Stay()
	}
	pressed := u.Card(card)
	roster := c.prefs.Roster(c.people)
	var names words.Text
	card = card.Inset(ui.Gap / 2)
	for i := range c.bots {
		seat, width := sim.Seat(c.people+i), card.W/float32(c.bots)
		place, name := quad.R(card.X+width*float32(i), card.Y, width, card.H), roster.Name(&u.Writer, seat)
		names = u.List(names, name)
		if c.bots <= 2 {
			u.Label(quad.R(place.X+ui.Row, place.Y, place.W-ui.Row, place.H), name, ui.Small, ui.Start, u.Theme.Text)
			place.W = ui.Row
		}
		u.Painter.Swatch(u.Pixels(quad.Around(place.Centre(), ui.Wide+1, ui.Wide)), seat)
	}
	u.Explain(names)
	if pressed {
		return screen.Open(screen.Child{Screen: &gallery{cast: c}})
	}
	return screen.Stay()
}

// gallery introduces the rivals.
type gallery struct {
	screen.Base
	cast
}

func (g *gallery) Widgets(u *screen.Canvas) screen.Next {
	const columns = 4
	page, roster := u.BeginLongPage(u.Say("Rivals"), ui.Reflow{Rows: 12}), g.prefs.Roster(g.people)
	u.Painter.Lineup = roster.Lineup
	u.Wear(u.Look(g.prefs.WorldOf(nil, sim.Classic), sim.Classic))
	u.Caption(ui.CutTop(&page.Body, u.RowHeight(2)), u.Say(strengthLine(g.prefs.Versus.Difficulty)), ui.Middle, u.Theme.Text)
	for i := range g.bots {
		seat, card := sim.Seat(g.people+i), u.Cells(page.Body, sim.MaxSnakes, columns).At(i)
		u.Batch.Box(u.Pixels(card), u.Theme.Roundness*u.Unit(), u.Painter.Theme.Snakes[seat].Mix(u.Theme.Panel, 0.8))
		card = card.Inset(ui.Gap)
		u.Label(ui.CutBottom(&card, ui.LineHeight), roster.Name(&u.Writer, seat), ui.Body, ui.Middle, u.Theme.Text)
		u.Painter.Swatch(u.Pixels(quad.Around(card.Centre(), card.W-ui.Margin, ui.Row)), seat)
	}
	return u.FinishPage(page, words.Text{}, screen.Stay())
}
