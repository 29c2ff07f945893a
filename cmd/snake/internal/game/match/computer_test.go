package match

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

// inLine seats experts that think only when they are asked.
func inLine(game *sim.Game) (seats Seats) {
	for seat := sim.Seat(game.Rules().Players); int(seat) < game.Rules().Snakes(); seat++ {
		seats[seat] = computer{bot.New(game, seat)}
	}
	return seats
}

func inBackground(*sim.Game) Seats { return Seats{} }

// unwarned seats experts behind controllers that do not pass Think on.
func unwarned(game *sim.Game) (seats Seats) {
	for seat := sim.Seat(game.Rules().Players); int(seat) < game.Rules().Snakes(); seat++ {
		seats[seat] = struct{ Controller }{Bot(sim.Expert)(game, seat)}
	}
	return seats
}

func TestAnExpertPlaysTheSameWheneverItThinks(t *testing.T) {
	rules := sim.Classic.Rules(sim.Expert).WithSnakes(1, 5)
	rules.Grid, rules.Twists = sim.Size{W: 14, H: 14}, sim.WallsTwist|sim.KeysTwist
	play := func(seating func(*sim.Game) Seats) []byte {
		recorder := record(t, rules)
		seats := seating(recorder.Game())
		seats[0] = Slots(1)[0]
		m := New(recorder, seats)
		for i := range 80 {
			// A person's turn reaches the game after the experts have begun to think.
			m.Advance(moveTime / 2)
			m.Slot(0).Press(m.Game(), []sim.Turn{sim.TurnUp, sim.TurnRight}[i%2])
			m.Advance(moveTime / 2)
		}
		if m.Game().Move() < 40 {
			t.Fatalf("the game ended on move %d", m.Game().Move())
		}
		return recorder.Replay().Encode()
	}
	if want := play(inLine); !bytes.Equal(play(inBackground), want) || !bytes.Equal(play(unwarned), want) {
		t.Error("the replays differ")
	}
}

// BenchmarkEightSnakes plays the autopilot and seven experts in real time, at 60
// frames and 30 moves a second. It reports how long the match holds up a frame
// in which a move is made, by the clock on the wall.
func BenchmarkEightSnakes(b *testing.B) {
	const frame, moves = time.Second / 60, 300
	for _, grid := range []sim.Size{{W: 24, H: 16}, {W: sim.MaxSide, H: sim.MaxSide}} {
		rules := sim.Classic.Rules(sim.Expert).WithSnakes(1, sim.MaxSnakes-1)
		rules.Grid, rules.Speed = grid, 30
		measure := func(b *testing.B, seating func(*sim.Game) Seats) {
			var held []time.Duration
			for b.Loop() {
				held = held[:0]
				for seed := sim.Seed(0); len(held) < moves; seed++ {
					recorder, err := replay.Record(sim.Setup{Rules: rules, Seed: seed})
					if err != nil {
						b.Fatal(err)
					}
					game := recorder.Game()
					m := New(recorder, seating(game))
					for range time.Tick(frame) {
						move, start := game.Move(), time.Now()
						if m.Advance(frame); game.Move() > move {
							held = append(held, time.Since(start))
						}
						if len(held) == moves || anyDead(game) {
							break
						}
					}
				}
			}
			slices.Sort(held)
			b.ReportMetric(held[moves/2].Seconds()*1000, "median-ms")
			b.ReportMetric(held[moves*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(held[moves-1].Seconds()*1000, "slowest-ms")
		}
		b.Run(grid.String()+"/background", func(b *testing.B) { measure(b, inBackground) })
		b.Run(grid.String()+"/in-line", func(b *testing.B) { measure(b, inLine) })
	}
}

func anyDead(game *sim.Game) bool {
	for seat := range game.Seats() {
		if !game.Snake(seat).Alive() {
			return true
		}
	}
	return game.Status() != sim.Playing
}
