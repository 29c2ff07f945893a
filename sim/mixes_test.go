package sim

import (
	"slices"
	"testing"
)

// forage goes for the nearest thing worth having, by any step that is safe.
func forage(g *Game, dice *random) {
	for seat := range Seat(g.Rules().Snakes()) {
		s, best, least := g.Snake(seat), NoTurn, 1<<30
		for _, turn := range [...]Turn{NoTurn, TurnClockwise, TurnAnticlockwise} {
			h := g.Rules().After(s.heading, turn)
			to, open := g.board.Next(s.Head(), h)
			if !open || g.board.At(to) == BodyTile && !g.Crossable(seat, to) || g.Deters(seat, Step{s.Head(), to, h, 1}) {
				continue
			}
			cost := 1 << 20
			for _, item := range g.items {
				if item.Tempting() {
					cost = min(cost, 2*g.board.apart(to, item.Cell))
				}
			}
			if cost += dice.below(6); cost < least {
				best, least = turn, cost
			}
		}
		g.Steer(seat, Steer{First: best})
	}
}

func checkNothingSurprises(t *testing.T, g *Game, before []Item) {
	for _, item := range g.items {
		wasThere := slices.ContainsFunc(before, func(old Item) bool { return old.Cell == item.Cell && old.obstructs() })
		for i := range g.snakes {
			s := &g.snakes[i]
			if to, _ := g.board.Next(s.Head(), s.heading); to == item.Cell && s.moved && s.Alive() && item.Bars(s.heading) && !wasThere && item.From == item.Cell {
				t.Fatalf("move %d: %+v appeared before a head", g.move, item)
			}
		}
	}
}

func checkNothingIsSealedOff(t *testing.T, g *Game) {
	seen, open := map[Cell]bool{}, []Cell{}
	for i := range g.snakes {
		open = append(open, g.snakes[i].Head())
	}
	for ; len(open) > 0; open = open[1:] {
		for h := Right; h < headings; h += 2 {
			if to, ok := g.board.Next(open[0], h); ok && !seen[to] && (g.itemOn(to) == nil || !g.itemOn(to).Bars(h)) {
				seen[to], open = true, append(open, to)
			}
		}
	}
	if g.status == Playing && !slices.ContainsFunc(g.items, func(item Item) bool { return item.Tempting() }) {
		t.Fatalf("move %d: there is nothing to go for", g.move)
	}
	for _, item := range g.items {
		if item.Tempting() && !seen[item.Cell] {
			t.Fatalf("move %d: %+v is sealed off", g.move, item)
		}
	}
}

func TestEveryPairOfTwistsAndLargerMixesKeepTheInvariants(t *testing.T) {
	dice, mixes := random(1), []Twists{AllTwists()}
	for a := range AllTwists().Each() {
		for b := range (AllTwists() & (a<<1 - 1)).Each() {
			mixes = append(mixes, a|b)
		}
		half := AllTwists() & Twists(dice.next())
		mixes = append(mixes, half, half&Twists(dice.next()))
	}
	for i, mix := range mixes {
		t.Run(mix.String(), func(t *testing.T) {
			for bots := range 2 {
				r := []Mode{Classic, Retro}[i%2].Rules(Medium).WithSnakes(1, 2*bots)
				r.Grid, r.Twists, r.Edges, r.Length = Size{14, 11 + i%2}, mix, []Edges{Wrap, Walls}[(i/2+bots)%2], 3
				g, err := New(Setup{Rules: r, Seed: Seed(i)})
				if err != nil {
					t.Fatal(err)
				}
				for g.status == Playing && g.move < 150 {
					checkBoard(t, g)
					before := slices.Clone(g.items)
					forage(g, &dice)
					g.Step()
					checkNothingSurprises(t, g, before)
					checkNothingIsSealedOff(t, g)
				}
			}
		})
	}
}
