package gravity

// settle lets all that is loose fall, one cell at a time, until it rests.
func (g *Game) settle() Verdict {
	var seen *position // A fall that comes back to it never ends. It is renewed at doubling intervals.
	for fallen := 1; !g.Won(); fallen++ {
		loose := g.loose()
		if loose == 0 {
			break
		}
		covered := g.covered()
		g.carry(loose, g.stride)
		g.tell(Fall)
		verdict := g.land(loose)
		if verdict != Taken {
			return verdict
		}
		g.arrive(covered)
		switch {
		case seen != nil && *seen == g.position:
			return Endless
		case fallen >= 8 && fallen&(fallen-1) == 0 && g.portals != nil:
			g.earlier = g.position
			seen = &g.earlier
		}
	}
	return Taken
}

// loose is the things that nothing holds up.
func (g *Game) loose() thingSet {
	var under [things]thingSet
	loose := g.present
	for left := g.present; left != 0; left = left.rest() {
		t := left.first()
		for _, at := range g.shape(t) {
			below := at + g.shifts[t] + g.stride
			under[t] |= g.occupants[below]
			if ground := g.tileAt(below); ground == rock || ground >= firstFood || ground == spike && t >= firstBlock {
				loose &^= t.bit()
				break
			}
		}
	}
	for before := thingSet(0); loose != before; {
		before = loose
		for left := loose; left != 0; left = left.rest() {
			if under[left.first()]&^loose != 0 {
				loose &^= left.first().bit()
			}
		}
	}
	return loose
}

// land judges the things that have just fallen a cell.
func (g *Game) land(fallen thingSet) Verdict {
	for ; fallen != 0; fallen = fallen.rest() {
		t := fallen.first()
		for _, at := range g.shape(t) {
			ground := g.tiles[at+g.shifts[t]]
			if ground == spike {
				return Spiked
			}
			if ground == water && t < firstBlock {
				return Drowned
			}
			if ground == water {
				g.remove(t)
				g.tell(Sink)
				break
			}
		}
	}
	return Taken
}

// covered is what lies on each portal.
func (g *Game) covered() (by [2]thingSet) {
	for i, portal := range g.portals {
		by[i] = g.occupants[portal]
	}
	return by
}

// arrive lets snakes leave, and sends through a portal what has newly come to cover one.
func (g *Game) arrive(before [2]thingSet) {
	g.leave()
	now := g.covered()
	fresh := [2]thingSet{now[0] &^ before[0], now[1] &^ before[1]}
	for left := fresh[0] | fresh[1]; left != 0; left = left.rest() {
		t := left.first()
		for i, portal := range g.portals {
			if by := g.portals[1-i] - portal; fresh[i] == t.bit() && g.fits(t, i, by) {
				g.carry(t.bit(), by)
				g.tell(Jump)
				g.leave()
				break
			}
		}
	}
}

// fits reports whether a thing that enters a portal would land in open air.
func (g *Game) fits(t thing, portal int, by spot) bool {
	from, to := g.level.Portals[portal], g.level.Portals[1-portal]
	for _, at := range g.shape(t) {
		at += g.shifts[t]
		c := g.cellOf(at)
		c.X, c.Y = c.X+to.X-from.X, c.Y+to.Y-from.Y
		if !g.level.Size.Contains(c) || g.tileAt(at+by) != air || g.occupants[at+by] != 0 {
			return false
		}
	}
	return true
}

func (g *Game) leave() {
	there := g.occupants[g.exit] & allSnakes
	if g.food != 0 || there == 0 {
		return
	}
	if t := there.first(); g.bodies[t][0]+g.shifts[t] == g.exit {
		g.remove(t)
		g.tell(Leave)
	}
}
