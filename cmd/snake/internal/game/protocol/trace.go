package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"time"

	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
)

// TraceAs writes all that a seat's program or bot was sent in a game. A replay on the grid does not hold the patience.
func TraceAs(out io.Writer, run recording.Recording, seat sim.Seat, patience time.Duration) error {
	terms := run.Setup().Terms()
	switch {
	case terms.Kind != grid.Kind && terms.Kind != battlegame.Kind:
		return errors.New("no program has a seat in this kind of game")
	case int(seat) >= terms.Snakes:
		return fmt.Errorf("there is no seat %d: its seats are 0 to %d", seat, terms.Snakes-1)
	}
	player, err := run.Watch()
	states := NewRivalPrinter(out, seat, patience)
	for err == nil && !player.Outcome().Ended() && !player.Outcome().Fates[seat].Out {
		if terms.Kind == grid.Kind {
			err = states.Print(grid.GameOf(player))
		} else {
			_, err = out.Write(SentTo(battlegame.Of(player), seat))
		}
		if !player.Step() {
			return cmp.Or(err, player.Err())
		}
	}
	return err
}

// SentTo is the line that a seat of a battle is sent: our own state for a program, and otherwise Battlesnake's request.
func SentTo(r *battlegame.Recorder, seat sim.Seat) []byte {
	if r.Setup().Seats[seat].Driver == battlegame.Program {
		return BattleLine(r, &seat)
	}
	return append(r.Request(seat), '\n')
}
