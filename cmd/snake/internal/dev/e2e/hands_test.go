//go:build linux

package e2e

import (
	"image"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/layout"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/bot"
)

// onBoard is the pixel of a cell of a level, given the board's room above a footer.
func onBoard(game *sim.Game, c sim.Cell, footer float32) image.Point {
	top, side := layout.Margins(display.Size{W: 800, H: 600})
	view := camera.Fit(quad.R(float32(side), float32(top), float32(800-2*side), float32(600-top-side)-footer), game.Rules().Grid)
	at := view.Square(c).Centre()
	return image.Pt(int(at.X), int(at.Y))
}

// These play by the clock, which a busy machine would upset, so they are part of the soak.
func TestSoakPuzzleFourAndLevelOneAreWonWithOneHand(t *testing.T) {
	if *soakFor < time.Minute {
		t.Skip("run by make soak")
	}
	for _, style := range []input.Style{input.ByPointer, input.BySwitch} {
		t.Run(string(style), func(t *testing.T) {
			d := newComputer(t)
			winPuzzle(d, style)
			winLevel(d, style)
		})
	}
}

func winPuzzle(d *computer, style input.Style) {
	const footer, scan = 96, time.Second
	game, _ := sim.New(campaign.Puzzles.Stages()[3].Setup())
	turns, _ := solve.InBackground(game).Answer()
	g := d.open("--puzzle", "4", "--steering", string(style))
	g.awaitTitle("Snake - Score: 0")
	for _, turn := range turns {
		heading, wait := game.Snake(0).Heading(), scan
		for _, offered := range []sim.Heading{heading, heading.Rotate(-2)} {
			if sim.TurnTo(offered) == turn {
				break
			}
			if game.Allows(sim.TurnTo(offered)) {
				wait += scan
			}
		}
		game.Try(turn)
		if style == input.ByPointer {
			time.Sleep(scan / 5)
			g.click(onBoard(game, game.Snake(0).Head(), footer))
			continue
		}
		time.Sleep(wait)
		g.press("space")
	}
	g.await("the win", func() bool { return strings.HasSuffix(g.window.Title(), "You win") })
	g.quit()
}

func winLevel(d *computer, style input.Style) {
	const countIn = 1020 * time.Millisecond
	setup := campaign.Levels.Stages()[0].Setup()
	if style == input.ByPointer {
		setup.Rules.Edges = sim.Walls // for the road, since a pointer cannot lead through an edge
	}
	game, _ := sim.New(setup)
	g, road := d.open("--level", "1", "--steering", string(style)), bot.NewGuide(0)
	g.awaitReady()
	time.Sleep(300 * time.Millisecond)
	g.click(g.button().Centre())
	began := time.Now().Add(countIn)
	for ; game.Status() == sim.Playing; game.Step() {
		time.Sleep(time.Until(began.Add(game.Elapsed() - game.MoveTime()/2)))
		steer := road.Steer(game)
		game.Steer(0, steer)
		if way := game.Snake(0).Intent(); style == input.ByPointer {
			g.must(g.Point(onBoard(game, game.Snake(0).Head().Step(way).Step(way), 0)))
		} else if steer.First != sim.NoTurn {
			g.click(image.Pt(5, 300))
		}
	}
	g.await("the win", func() bool { return strings.HasSuffix(g.window.Title(), "You win") })
	g.quit()
}
