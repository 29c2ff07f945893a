package screen

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Company is who plays a match: what each seat is called, and its colour.
type Company struct {
	People int
	Names  [sim.MaxPlayers]string
	Lineup scene.Lineup
}

// CompanyOf is so many people in the usual colours, with the names that they have in a room, if there is one.
func CompanyOf(room *lan.Room, people int) Company {
	c := Company{People: people}
	for seat := range c.Lineup {
		c.Lineup[seat] = sim.Seat(seat)
	}
	for seat := 0; room != nil && seat < min(people, len(room.Members)); seat++ {
		c.Names[seat] = room.Members[seat].Name
	}
	return c
}

// Company is so many people at this machine, as the lobby last had them.
func (p *Preferences) Company(people int) Company {
	c := CompanyOf(nil, people)
	c.Names = p.Versus.Names
	c.Names[0] = cmp.Or(c.Names[0], p.Name)
	for seat, colour := range p.Versus.Colours[:people] {
		if colour > 0 {
			c.Recolour(sim.Seat(seat), sim.Seat(colour-1))
		}
	}
	return c
}

// Recolour gives a seat the usual colour of another. Whoever had it takes the old one.
func (c *Company) Recolour(seat, like sim.Seat) {
	other := slices.Index(c.Lineup[:], like)
	c.Lineup[seat], c.Lineup[other] = like, c.Lineup[seat]
}

// Name is what a seat is called.
func (c *Company) Name(w *words.Writer, seat sim.Seat) words.Text {
	if int(seat) >= c.People {
		return w.Say("Rival {number}", w.Number(int(seat)+1))
	}
	return cmp.Or(words.Verbatim(c.Names[seat]), w.Say("Player {number}", w.Number(int(seat)+1)))
}
