package screen

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/view/scene"
	"snake/sim"
)

// Company is who plays a match: what each seat is called, and its colour.
type Company struct {
	People int
	Names  [sim.MaxPlayers]string
	Lineup scene.Lineup

	watchers []lan.Member
}

// CompanyOf is so many people in the usual colours, named as the members of a room, if there is one.
func CompanyOf(members []lan.Member, people int) Company {
	seated := min(people, len(members))
	c := Company{People: people, watchers: members[seated:]}
	for seat := range c.Lineup {
		c.Lineup[seat] = sim.Seat(seat)
	}
	for seat, m := range members[:seated] {
		c.Names[seat] = m.Name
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
