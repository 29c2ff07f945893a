package sim

import (
	"slices"
	"testing"
)

// headingsOver makes so many moves, and lists the heading of each.
func headingsOver(g *Game, moves int) (taken []Heading) {
	for range moves {
		g.Step()
		taken = append(taken, g.Snake(0).Heading())
	}
	return taken
}

func TestPressesWithinOneMove(t *testing.T) {
	for _, c := range []struct {
		name, presses string
		want          []Heading
	}{
		{"the first key counts", "d", []Heading{Down, Down, Down}},
		{"two make a U-turn", "ul", []Heading{Up, Left, Left}},
		{"a reversal is ignored", "l", []Heading{Right, Right, Right}},
		{"a reversal of a coming turn is ignored", "ud", []Heading{Up, Up, Up}},
		{"ignored presses take no room", "rlruudl", []Heading{Up, Left, Left}},
		{"of ten, two follow", "uldruldrul", []Heading{Up, Left, Left, Left, Left}},
	} {
		g := begin(t, Setup{Rules: classic()})
		press(g, c.presses)
		if got := headingsOver(g, len(c.want)); !slices.Equal(got, c.want) || !g.Snake(0).Alive() {
			t.Errorf("%s: went %v, want %v and alive", c.name, got, c.want)
		}
	}
}

func TestTwoPressesInOnePoll(t *testing.T) {
	g := begin(t, Setup{Rules: classic()})
	steer := Steer{}.With(TurnUp).With(TurnLeft).With(TurnDown)
	expect(t, "taken", g.Steer(0, steer), Steer{TurnUp, TurnLeft})
	s := g.Snake(0)
	expect(t, "heading, facing and intent", [3]Heading{s.Heading(), s.Facing(), s.Intent()}, [3]Heading{Right, Up, Left})
	starve(g, "..")
	expectBody(t, s, Cell{11, 7}, Cell{12, 7}, Cell{12, 8})
}

func TestSteerReturnsOnlyWhatItTook(t *testing.T) {
	g := begin(t, Setup{Rules: classic()})
	expect(t, "an empty seat", g.Steer(1, Steer{First: TurnUp}), Steer{})
	expect(t, "an unknown turn", g.Steer(0, Steer{First: 99}), Steer{})
	expect(t, "after a reversal", g.Steer(0, Steer{TurnLeft, TurnDown}), Steer{First: TurnDown})
}

func TestTwoKeySteeringTurnsAQuarter(t *testing.T) {
	r := classic()
	expect(t, "clockwise", r.After(Up, TurnClockwise), Right)
	expect(t, "anticlockwise", r.After(Right, TurnAnticlockwise), Up)
}

func TestALoneHeadCannotReverse(t *testing.T) {
	g := begin(t, Setup{Rules: Retro.Rules(Medium)})
	play(g, "l")
	expect(t, "heading", g.Snake(0).Heading(), Right)
}
