package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/tournament"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/sim"
	"snake/sim/battle"
)

// tournament is `snake tournament`.
func (r *request) tournament(s Streams) error {
	switch n := len(r.wish.Rivals); {
	case n < 2 && (n < 1 || r.ruleset != battle.Solo) || n > sim.MaxSnakes:
		return misuse("'%v' needs a --rival for each of 2 to %d entrants, and has %d", r.command, sim.MaxSnakes, n)
	case r.wish.Choice.Mode == sim.Rush:
		return r.refuseRush()
	}
	t, err := r.newTournament(s)
	if err != nil {
		return err
	}
	signalled, release := signal.NotifyContext(context.Background(), stopSignals()...)
	table, err := t.Play(signalled)
	release()
	if errors.Is(err, context.Canceled) {
		fmt.Fprintf(s.Err, "snake: stopped after %d of %d games\n", table[0].Games(), t.Seeds*len(table))
	} else if err != nil {
		return err
	}
	if r.json {
		s.Out = s.Err
	}
	_, err = fmt.Fprint(s.Out, table)
	return err
}

func (r *request) newTournament(s Streams) (t *tournament.Tournament, err error) {
	t = &tournament.Tournament{
		Entrants: r.wish.Rivals, Seeds: r.seeds, Jobs: r.jobs, Patience: r.patience(), Recorded: r.keep != "",
		Notify: noticesTo(s.Err), Progress: gameCounter(s.Err), Played: func(game *tournament.Game) error { return r.reportGame(game, s.Out) },
	}
	if r.inBattle {
		t.Battle, err = r.battleSetup()
		t.Setup.Seed = r.seed()
		return t, err
	}
	file, err := r.chosenLevel(nil)
	if err != nil {
		return nil, err
	}
	game, err := r.newGame(r.wish.Choice, file)
	if err == nil {
		t.Setup = game.Setup()
	}
	return t, err
}

// reportGame serves --keep and --json.
func (r *request) reportGame(game *tournament.Game, out io.Writer) (err error) {
	if r.keep != "" {
		game.Replay = filepath.Join(r.keep, game.Name()+recording.Extension)
		err = safefile.Write(game.Replay, game.Run.Encode())
	}
	if r.json && err == nil {
		err = json.NewEncoder(out).Encode(game)
	}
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
