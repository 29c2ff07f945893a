package sim

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestCollisionsInEitherSeatOrder(t *testing.T) {
	for _, c := range []struct {
		name  string
		rows  []string
		moves string
		want  [2]Cause // by start, in reading order
	}{
		{"one cell", []string{"*......", "..>.<..", ".......", "......."}, ".", [2]Cause{HeadOn, HeadOn}},
		{"one food", []string{".......", "..>*<..", ".......", "......."}, ".", [2]Cause{HeadOn, HeadOn}},
		{"a swap", []string{"*......", "..><...", ".......", "......."}, ".", [2]Cause{HeadOn, HeadOn}},
		{"a flank", []string{"*......", "..>....", ".......", "..^...."}, "..", [2]Cause{NoCause, HitSnake}},
		{"a tail that leaves", []string{"*......", "..>....", ".......", ".^....."}, "..", [2]Cause{NoCause, NoCause}},
		{"a tail that grows", []string{".......", "..>.*..", ".......", ".^....."}, "..", [2]Cause{NoCause, HitSnake}},
		{"a tail that is stopped", []string{"*......", "..>.#..", ".......", ".^....."}, "..", [2]Cause{HitWall, HitSnake}},
	} {
		for round := range 2 {
			setup := drawn(classic(), c.rows...)
			setup.Round = round
			g := begin(t, setup)
			play(g, c.moves)
			first, second := g.Snake(Seat(round)), g.Snake(Seat(1-round))
			expect(t, c.name, [2]Cause{first.Crash().Cause, second.Crash().Cause}, c.want)
			winner, won := g.Winner()
			expect(t, c.name+": has a winner", won, first.Alive() != second.Alive())
			expect(t, c.name+": the winner lives", !won || g.Snake(winner).Alive(), true)
		}
	}
}

func TestHeadsThatCrossInAnXMeet(t *testing.T) {
	g := begin(t, drawn(Drift.Rules(Medium), "*.....", "..>...", "..>...", "......"))
	g.Steer(0, Steer{First: TurnRight})
	g.Steer(1, Steer{First: TurnLeft})
	g.Step()
	expect(t, "causes", [2]Cause{g.Snake(0).Crash().Cause, g.Snake(1).Crash().Cause}, [2]Cause{HeadOn, HeadOn})
}

// The same snakes are steered the same way from different seats. Twists that
// draw at random for each eater, or that let a snake wait, are left out: seats
// may change where things appear, though never who collides.
func TestSeatOrderDecidesNoCollision(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.SampledFrom([]Mode{Classic, Retro, Drift}).Draw(t, "mode").Rules(Medium)
		snakes := rapid.IntRange(2, MaxSnakes).Draw(t, "snakes")
		r.Grid, r.Length = Size{rapid.IntRange(4, 9).Draw(t, "w"), max(4, snakes)}, rapid.IntRange(1, 6).Draw(t, "length")
		r.StrictTail, r.Food = rapid.Bool().Draw(t, "strict"), rapid.IntRange(1, 4).Draw(t, "food")
		if !r.Diagonals {
			r.Twists = Twists(rapid.Uint8().Draw(t, "twists")) &^ (BonusTwist | WallsTwist | PeacefulTwist)
		}
		shift := rapid.IntRange(1, snakes-1).Draw(t, "shift")
		for seed := range Seed(30) {
			g, _ := New(Setup{Rules: r.WithSnakes(1, snakes-1), Seed: seed})
			playFromOtherSeats(t, g, shift)
		}
	})
}

func playFromOtherSeats(t rapid.TB, g *Game, shift int) {
	setup, dice := g.Setup(), random(g.Setup().Seed)
	setup.Round = shift
	shifted, _ := New(setup)
	counterpart := func(seat Seat) *Snake { return g.Snake((seat + Seat(shift)) % g.Seats()) }
	for g.Status() == Playing && g.Move() < 60 {
		wander(g, &dice)
		for seat := range g.Seats() {
			shifted.snakes[seat].turns, shifted.snakes[seat].turnCount = counterpart(seat).turns, counterpart(seat).turnCount
		}
		g.Step()
		shifted.Step()
		for seat := range g.Seats() {
			a, b := shifted.Snake(seat), counterpart(seat)
			if a.Crash() != b.Crash() || a.Score() != b.Score() || !slices.Equal(cellsOf(a), cellsOf(b)) {
				t.Fatalf("seed %d, move %d: %v %v in one seat, %v %v in another", setup.Seed, g.Move(), cellsOf(a), a.Crash(), cellsOf(b), b.Crash())
			}
		}
	}
}

func TestAnEvenNumberOfStartsLooksTheSameUpsideDown(t *testing.T) {
	for snakes := 2; snakes <= MaxSnakes; snakes += 2 {
		g := begin(t, Setup{Rules: classic().WithSnakes(1, snakes-1)})
		for seat := range g.Seats() {
			s, opposite := g.Snake(seat), g.Snake(g.Seats()-1-seat)
			expect(t, "head", opposite.Head(), g.Board().Size().mirror(s.Head()))
			expect(t, "heading", opposite.Heading(), s.Heading().Opposite())
			expect(t, "length", s.Len(), 3)
		}
	}
}

func TestADeadSnakeLeavesTheBoardWhileOthersPlayOn(t *testing.T) {
	g := begin(t, drawn(classic(), "..>#..", "..>...", "..>...", "*....."))
	g.Step()
	expect(t, "status", g.Status(), Playing)
	expect(t, "where it lay", g.Board().At(Cell{2, 0}), FloorTile)
	expect(t, "a turn for the dead", g.Steer(0, Steer{First: TurnDown}), Steer{})
}

func TestARoundEndsAfterTwoMinutesAndTheBestScoreWins(t *testing.T) {
	for _, meals := range []int{0, 1} {
		g := begin(t, Setup{Rules: classic().WithSnakes(2, 0)})
		for range meals {
			eat(g)
		}
		for serve(g, Cell{0, 0}); g.Status() == Playing && g.Move() < 5000; {
			g.Step()
		}
		expect(t, "time", g.Elapsed(), 2*time.Minute)
		winner, won := g.Winner()
		expect(t, "won by the one that ate", won && winner == 0, meals > 0)
	}
}

func TestSeatOrderDecidesNoCauseInAPileUp(t *testing.T) {
	r := Drift.Rules(Medium).WithSnakes(1, 5)
	r.Grid, r.Length, r.Food = Size{4, 6}, 3, 1
	playFromOtherSeats(t, begin(t, Setup{Rules: r, Seed: 7}), 1)
}

func TestARoundWithEqualScoresIsADraw(t *testing.T) {
	g := begin(t, Setup{Rules: classic().WithSnakes(2, 0)})
	g.timeLeft = g.MoveTime()
	starve(g, ".")
	expect(t, "status", g.Status(), Over)
	_, won := g.Winner()
	expect(t, "won", won, false)
}
