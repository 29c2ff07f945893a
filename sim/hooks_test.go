package sim

import "testing"

// hooked begins a game with one more set of hooks, as a new twist would bring.
func hooked(t *testing.T, setup Setup, h hooks) *Game {
	g := begin(t, setup)
	if g.hooks = append([]hooks{h}, g.hooks...); h.begin != nil {
		h.begin(g)
	}
	return g
}

type lives struct{ left int }

func (l *lives) clone() state { return &lives{l.left} }

func (l *lives) hash(d digest) digest {
	d.add(l.left)
	return d
}

func (l *lives) position(_ *Game, d digest) digest { return l.hash(d) }

func withLives(t *testing.T, rules Rules, count int) *Game {
	return hooked(t, drawn(rules, "*...", "....", "..>#", "...."), hooks{
		begin: func(g *Game) { g.remember(&lives{count}) },
		spare: func(g *Game, _ *Snake, crash Crash) bool {
			l := stateOf[*lives](g)
			l.left--
			return l.left >= 0 && crash.Cause == HitWall
		},
	})
}

func TestAStateIsClonedAndHashed(t *testing.T) {
	g := withLives(t, classic(), 2)
	twin := g.Clone()
	g.Step()
	expect(t, "lives of the game", stateOf[*lives](g).left, 1)
	expect(t, "lives of its clone", stateOf[*lives](twin).left, 2)
	twin.Step()
	expect(t, "the clone's hash after the same move", twin.Hash(), g.Hash())
	stateOf[*lives](twin).left++
	expect(t, "a state alone changes the hash", twin.Hash() != g.Hash(), true)
	expect(t, "and the position, with no hook for that", twin.Position() != g.Position(), true)
}

func TestASpareThatDeclinesLeavesTheCrashToTheNext(t *testing.T) {
	g := withLives(t, classic(), 1)
	g.Step()
	expect(t, "spared once", g.Status(), Playing)
	g.Step()
	expect(t, "then", g.Snake(0).Crash().Cause, HitWall)

	g = withLives(t, twisted(PeacefulTwist), 0)
	g.Step()
	expect(t, "declined, but peaceful", g.Status(), Playing)
}

func TestAHookCanTurnAHeadFromAWall(t *testing.T) {
	g := hooked(t, drawn(classic(), "....", "..*.", "..>#", "...."), hooks{aim: func(g *Game, s *Snake, p *plan) {
		if p.crash.Cause == HitWall {
			s.heading = Up
			g.aim(s, p)
		}
	}})
	g.Step()
	expect(t, "head", g.Snake(0).Head(), Cell{2, 1})
	expect(t, "score", g.Snake(0).Score(), 1)
}

func TestASecondSnakeOfOneOwnerIsNoRival(t *testing.T) {
	g := hooked(t, drawn(classic(), ">.......", "........", ".*#.....", "........"), hooks{
		begin: func(g *Game) { g.addSnake(0, []Segment{{Cell{0, 2}, Right}}, 1) },
	})
	expect(t, "steering it", g.Steer(1, Steer{First: TurnUp}), Steer{})
	g.Step()
	expect(t, "the owner's score", g.Snake(0).Score(), 1)
	expect(t, "status", g.Status(), Playing)
	g.Step()
	expect(t, "the owner's end", g.Snake(0).Crash(), Crash{HitWall, Cell{2, 2}})
	expect(t, "status", g.Status(), Over)
	_, won := g.Winner()
	expect(t, "a winner", won, false)
}

func TestTwistsShareNoBitNameOrKindOfItem(t *testing.T) {
	var bits Twists
	names, kinds := map[string]bool{}, map[ItemKind]bool{}
	for _, row := range twistTable() {
		if bits.Has(row.bit) || row.bit&(row.bit-1) != 0 || names[row.name] || row.item.kind != FoodItem && kinds[row.item.kind] {
			t.Errorf("%s takes what another has", row.name)
		}
		if row.since < 1 || row.since > CurrentVersion {
			t.Errorf("%s is of version %d", row.name, row.since)
		}
		bits, names[row.name], kinds[row.item.kind] = bits|row.bit, true, true
	}
}

func TestTheWallEditionChangesOnlyWithTheWalls(t *testing.T) {
	g := begin(t, Setup{Rules: twisted(WallsTwist), Seed: 1})
	before := g.Board().WallEdition()
	starve(g, "..")
	expect(t, "after plain moves", g.Board().WallEdition(), before)
	eat(g)
	expect(t, "after a wall is raised", happened(g, RaisedWall) && g.Board().WallEdition() != before, true)
}
