package scene

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/bot"
)

func newGame(t *testing.T, mode sim.Mode, change func(*sim.Setup)) *sim.Game {
	setup := sim.Setup{Rules: mode.Rules(sim.Medium)}
	change(&setup)
	game, err := sim.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// zigzag plays some moves, and calls check at several phases of each.
func zigzag(game *sim.Game, moves int, check func(m *Moment)) {
	for move := range moves {
		if move%3 == 2 {
			game.Steer(0, sim.Steer{First: [...]sim.Turn{sim.TurnDown, sim.TurnRight}[move/3%2]})
		}
		game.Step()
		for _, phase := range [...]float32{0.01, 0.3, 0.5, 0.8, 1} {
			m := Still(game)
			m.Phase = phase
			check(&m)
		}
	}
}

// A turn is made in the cell that the rules have, so that is where the nose must be.
func TestThePictureNeverLagsTheRulesByACell(t *testing.T) {
	game := newGame(t, sim.Classic, func(*sim.Setup) {})
	view := camera.Scaled(quad.R(0, 0, 2400, 1600), game.Rules().Grid, 100)
	zigzag(game, 100, func(m *Moment) {
		s := game.Snake(0)
		nose := m.Head(0).Add(art.Direction(s.Heading()).Mul(headRadius + snout))
		if cell, _ := view.CellAt(view.At(nose)); cell != s.Head() {
			t.Fatalf("move %d at %v: the nose is in %v and the rules in %v", game.Move(), m.Phase, cell, s.Head())
		}
	})
}

func TestNoStrokeCrossesTheBoardAtAWrapOrAPortal(t *testing.T) {
	game := newGame(t, sim.Classic, func(s *sim.Setup) {
		s.Rules.Length, s.Rules.FoodGrowth = 9, 0
		s.Level = &sim.Level{
			Size: s.Rules.Grid, Starts: []sim.Start{{Cell: sim.Cell{X: 12, Y: 8}}},
			Portals: []sim.Portal{{A: sim.Cell{X: 14, Y: 10}, B: sim.Cell{X: 3, Y: 3}}},
		}
	})
	breaks := 0
	zigzag(game, 100, func(m *Moment) {
		sp := spineOf(game, 0, m.Phase)
		strokes := sp.trace(nil)
		for i, s := range strokes {
			if length := s.to.Sub(s.from).Len(); mgl32.Abs(length-(s.toBack-s.fromBack)) > 1e-3 {
				t.Fatalf("move %d: %+v is %v long", game.Move(), s, length)
			}
			if i > 0 && s.from != strokes[i-1].to {
				breaks++
			}
		}
		if length := strokes[len(strokes)-1].toBack - strokes[0].fromBack; mgl32.Abs(length-8) > 1e-3 {
			t.Fatalf("move %d: the body is %v long", game.Move(), length)
		}
	})
	if breaks == 0 {
		t.Error("the snake went through no edge or portal")
	}
}

func TestARushSnakeBendsWithoutACorner(t *testing.T) {
	game := newGame(t, sim.Rush, func(*sim.Setup) {})
	game.Steer(0, sim.Steer{First: sim.TurnUp})
	for range 6 {
		game.Step()
	}
	sp := spineOf(game, 0, 1)
	strokes := sp.trace(nil)
	for i, s := range strokes[1:] {
		if a, b := strokes[i].to.Sub(strokes[i].from).Unit(), s.to.Sub(s.from).Unit(); a.X*b.X+a.Y*b.Y < 0.9 {
			t.Errorf("the body turns from %v to %v", a, b)
		}
	}
	if len(strokes) < 5 {
		t.Errorf("the bend has %d strokes", len(strokes))
	}
}

func TestAFollowedHeadStaysInView(t *testing.T) {
	for _, edges := range []sim.Edges{sim.Wrap, sim.Walls} {
		for _, head := range []quad.Vec{{X: 0.5, Y: 0.5}, {X: 150, Y: 20}, {X: 299.5, Y: 199.5}} {
			view := camera.Scaled(quad.R(10, 50, 700, 500), sim.Size{W: 300, H: 200}, 14).Following(head, edges)
			views, count := view.Copies()
			covered := float32(0)
			for _, v := range views[:count] {
				shown := v.Board().Intersect(v.Area)
				covered += shown.W * shown.H
			}
			if !view.Area.Contains(view.At(head)) || covered != 700*500 {
				t.Errorf("%s, head at %v: it is drawn at %v, and the board covers %v", edges, head, view.At(head), covered)
			}
		}
	}
}

func TestEverySeatHasItsOwnPatternWhateverTheColours(t *testing.T) {
	type shape struct {
		quads  int
		sum    quad.Vec
		stroke float32
	}
	seen := map[shape]sim.Seat{}
	for seat := range sim.Seat(sim.MaxSnakes) {
		p := Painter{Batch: &quad.Batch{}}
		p.Wear(new(world.Wardrobe).Look(display.LCD, "", sim.Classic))
		p.Swatch(quad.R(0, 0, 200, 30), seat)
		s := shape{quads: len(p.Batch.Quads)}
		for _, q := range p.Batch.Quads {
			s.sum, s.stroke = s.sum.Add(q.Half), s.stroke+q.Stroke
		}
		if other, ok := seen[s]; ok {
			t.Errorf("seats %d and %d look alike", other, seat)
		}
		seen[s] = seat
	}
}

func TestALongSnakeIsTracedWhereverItIsInView(t *testing.T) {
	for _, edges := range []sim.Edges{sim.Wrap, sim.Walls} {
		game := newGame(t, sim.Classic, func(s *sim.Setup) {
			s.Rules.Grid, s.Rules.Length, s.Rules.Edges = sim.Size{W: 120, H: 100}, 9000, edges
		})
		for _, middle := range []quad.Vec{{X: 1, Y: 1}, {X: 60, Y: 50}, {X: 119, Y: 40}} {
			view := camera.Scaled(quad.R(0, 0, 300, 200), game.Rules().Grid, 14).Following(middle, edges)
			sp := spineOf(game, 0, 1)
			sp.clipToView(&view, game)
			strokes, traced, shown := sp.trace(nil), 0, 0
			views, count := view.Copies()
			for i := range game.Snake(0).Len() {
				isTraced := slices.ContainsFunc(strokes, func(s stroke) bool { return s.fromBack <= float32(i) && float32(i) <= s.toBack })
				if isTraced {
					traced++
				}
				if slices.ContainsFunc(views[:count], func(v camera.View) bool { return v.Shows(v.Square(game.Snake(0).Segment(i).Cell).Centre()) }) {
					if shown++; !isTraced {
						t.Fatalf("%s at %v: segment %d is in view, and not traced", edges, middle, i)
					}
				}
			}
			if traced > 3000 || middle.Y == 50 && shown == 0 {
				t.Errorf("%s at %v: %d segments are traced to show %d", edges, middle, traced, shown)
			}
		}
	}
}

func TestTheWayOutOfAPairedFoodIsShownBeforeItIsEaten(t *testing.T) {
	game := newGame(t, sim.Classic, func(s *sim.Setup) { s.Rules.Twists = sim.PortalTwist })
	view, crew := camera.Scaled(quad.R(0, 0, 2400, 1600), game.Rules().Grid, 100), bot.NewCrew(game, true)
	for jumps := 0; jumps < 5; {
		crew.Steer(game, game.Steer)
		p, m := Painter{Batch: &quad.Batch{}, view: view}, Still(game)
		p.Wear(new(world.Wardrobe).Look(display.Garden, "", sim.Classic))
		p.exits(&m)
		if game.Step(); game.Status() != sim.Playing {
			t.Fatalf("the game ended after %d jumps", jumps)
		}
		if slices.ContainsFunc(game.Events(), func(e sim.Event) bool { return e.Kind == sim.Ate }) {
			exit := view.Square(game.Snake(0).Head()).Centre()
			if jumps++; !slices.ContainsFunc(p.Batch.Quads, func(q quad.Quad) bool { return q.Centre == exit }) {
				t.Errorf("move %d: nothing marked %v", game.Move(), exit)
			}
		}
	}
}

func TestASnakeFlinchesOnlyJustBeforeACrash(t *testing.T) {
	game := newGame(t, sim.Classic, func(s *sim.Setup) { s.Rules.Edges = sim.Walls })
	for ; game.Status() == sim.Playing; game.Step() {
		m, room := Still(game), game.Rules().Grid.W-1-int(game.Snake(0).Head().X)
		if afraid := fright(&m, 0) > 0; afraid != (room < 2) {
			t.Errorf("with %d cells of room, its fright is %v", room, fright(&m, 0))
		}
	}
}
