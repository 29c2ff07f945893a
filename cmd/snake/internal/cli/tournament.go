package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"snake/cmd/snake/internal/game/tournament"
	"snake/sim"
)

// tournament is `snake tournament`.
func (r *request) tournament(s Streams) error {
	switch n := len(r.wish.Rivals); {
	case n < 2 || n > sim.MaxSnakes:
		return misuse("'%v' needs a --rival for each of 2 to %d entrants, and has %d", r.command, sim.MaxSnakes, n)
	case r.wish.Choice.Mode == sim.Rush:
		return r.refuseRush()
	}
	file, err := r.chosenLevel(nil)
	if err != nil {
		return err
	}
	game, err := r.newGame(r.wish.Choice, file)
	if err != nil {
		return err
	}
	t := tournament.Tournament{
		Setup: game.Setup(), Entrants: r.wish.Rivals, Seeds: r.seeds, Patience: r.patience(),
		Notify: noticesTo(s.Err), Progress: gameCounter(s.Err),
	}
	signalled, release := signal.NotifyContext(context.Background(), stopSignals()...)
	table, err := t.Play(signalled)
	release()
	if errors.Is(err, context.Canceled) {
		fmt.Fprintf(s.Err, "snake: stopped after %d of %d games\n", table[0].Games(), t.Seeds*len(table))
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprint(s.Out, table)
	return err
}

// gameCounter shows progress on a terminal, on a line that whatever comes next overwrites.
func gameCounter(out io.Writer) func(done, total int) {
	if file, ok := out.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return func(done, total int) { fmt.Fprintf(out, "Game %d of %d\r", min(done+1, total), total) }
		}
	}
	return func(int, int) {}
}
