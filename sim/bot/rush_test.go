package bot

import (
	"fmt"
	"testing"
	"time"

	"snake/sim"
)

// openWay measures the shortest way to the target past a body that stands
// still, in moves along the lines on which the autopilot travels.
func openWay(game *sim.Game) (moves int, open bool) {
	snake, board, girth := game.Snake(0), game.Board(), game.Rules().Girth
	start, target := snake.Head(), game.Items()[0].Cell
	origin := board.Size().W*game.Rules().Start.X/1000 + board.Size().H*game.Rules().Start.Y/1000
	for ; (int(start.X+start.Y)-origin)%girth != 0; moves++ {
		start = start.Step(snake.Heading())
	}
	distance := map[sim.Cell]int{start: moves}
	for queue := []sim.Cell{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if dx, dy := int(at.X-target.X), int(at.Y-target.Y); dx*dx+dy*dy <= girth*girth {
			return distance[at], true
		}
		for h := sim.Right; h <= sim.Up; h += 2 {
			to, free := at, at != start || h != snake.Heading().Opposite()
			for range girth {
				to = to.Step(h)
				free = free && board.At(to) != sim.WallTile && board.At(to) != sim.BodyTile
			}
			if _, seen := distance[to]; free && !seen {
				distance[to] = distance[at] + girth
				queue = append(queue, to)
			}
		}
	}
	return 0, false
}

func TestRushGivesTimeForEveryTargetThatHasAWayOpen(t *testing.T) {
	t.Parallel()
	const seeds, wholeGames, targets = 30, 2, 50
	for _, difficulty := range []sim.Difficulty{sim.Easy, sim.Medium, sim.Hard} {
		for seed := range sim.Seed(seeds) {
			tb := seat(t, sim.Setup{Rules: sim.Rush.Rules(difficulty), Seed: seed})
			snake := tb.Snake(0)
			for tb.Status() == sim.Playing && (seed < wholeGames || snake.Eaten() < targets) {
				chaseTarget(t, tb)
			}
			if snake.Eaten() < targets {
				t.Errorf("%s, seed %d: only %d targets before %v", difficulty, seed, snake.Eaten(), snake.Crash().Cause)
			}
		}
	}
}

func chaseTarget(t *testing.T, tb *table) {
	snake, caught := tb.Snake(0), tb.Snake(0).Eaten()
	where := fmt.Sprintf("%s, seed %d, target %d", tb.Rules().Difficulty, tb.Setup().Seed, caught+1)
	moves, open := openWay(tb.Game)
	if needs := time.Duration(moves) * tb.MoveTime(); open && needs > tb.TimeLeft() {
		t.Errorf("%s: needs %v and has %v", where, needs, tb.TimeLeft())
	}
	for snake.Eaten() == caught && tb.Status() == sim.Playing {
		tb.play(1)
	}
	if open && snake.Crash().Cause == sim.OutOfTime {
		t.Errorf("%s: the clock ran out, though a way was open", where)
	}
}
