package arenagame

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim/arena"
)

// A player keeps at most mostCheckpoints, and spreads them out as the game goes on.
const mostCheckpoints = 32

type player struct {
	run         *Recording
	game        *arena.Game
	cursor      cursor
	checkpoints []checkpoint // in order, from the start
	apart       int          // moves
	err         error
}

func (r *Recording) Watch() (recording.Player, error) { return r.watch() }

func (r *Recording) watch() (*player, error) {
	game, err := arena.New(r.header.Setup)
	if err != nil {
		return nil, err
	}
	return &player{run: r, game: game, checkpoints: []checkpoint{{snapshot: game.AppendSnapshot(nil)}}, apart: 5 * arena.StepsPerSecond}, nil
}

func (p *player) Outcome() recording.Outcome { return summaryOf(p.game).outcome(p.game.Setup()) }
func (p *player) Err() error                 { return p.err }

func (p *player) Step() bool {
	if p.err != nil || p.game.Move() == p.run.Moves() {
		return false
	}
	move := p.game.Move() + 1
	p.game.Step(p.cursor.read(p.run.steers, move))
	strays := move%checkEvery == 0 && p.run.checks[move/checkEvery-1] != byte(p.game.Hash())
	if strays || p.game.Move() != move || move == p.run.Moves() && endingOf(p.game) != p.run.header.End {
		p.err = fmt.Errorf("the replay diverges at move %d", move)
		return false
	}
	if move >= p.checkpoints[len(p.checkpoints)-1].move+p.apart {
		p.keepCheckpoint()
	}
	return true
}

func (p *player) keepCheckpoint() {
	if len(p.checkpoints) == mostCheckpoints {
		for i := range mostCheckpoints / 2 {
			p.checkpoints[i] = p.checkpoints[2*i]
		}
		p.checkpoints, p.apart = slices.Delete(p.checkpoints, mostCheckpoints/2, mostCheckpoints), 2*p.apart
	}
	p.checkpoints = append(p.checkpoints, checkpoint{p.game.Move(), p.cursor, p.game.AppendSnapshot(nil)})
}

func (p *player) SeekSome(move, work int) bool {
	from := p.run.nearEnd
	if from.move > move {
		from = checkpoint{}
	}
	for _, c := range p.checkpoints {
		if c.move <= move && c.move >= from.move {
			from = c
		}
	}
	if move < p.game.Move() || from.move > p.game.Move() {
		p.game, _ = arena.Restore(p.game.Setup(), from.snapshot) // The snapshot is our own.
		p.cursor, p.err = from.cursor, nil
	}
	for ; work > 0 && p.game.Move() < move; work -= p.game.Setup().Snakes() {
		stepped := p.Step()
		if !stepped {
			return true
		}
	}
	return p.game.Move() == move
}

// Resume needs no playing through if the recording has a snapshot.
func (r *Recording) Resume(ctx context.Context, progress func(move int)) (recording.Recorder, error) {
	game, err := r.lastGame(ctx, progress)
	if err != nil {
		return nil, err
	}
	resumed := &Recorder{game: game, steers: slices.Clone(r.steers), checks: slices.Clone(r.checks)}
	for move := 1; move <= r.Moves(); move++ {
		resumed.cursor.read(r.steers, move)
	}
	if resumed.cursor.offset != len(r.steers) || endingOf(game) != r.header.End {
		return nil, recording.ErrDamaged
	}
	resumed.recent[1] = checkpoint{r.Moves(), resumed.cursor, game.AppendSnapshot(nil)}
	resumed.recent[0] = checkpoint{r.Moves(), resumed.cursor, game.AppendSnapshot(nil)}
	return resumed, nil
}

func (r *Recording) lastGame(ctx context.Context, progress func(move int)) (*arena.Game, error) {
	if len(r.snapshot) > 0 {
		return arena.Restore(r.header.Setup, r.snapshot)
	}
	p, err := r.watch()
	if err != nil {
		return nil, err
	}
	for ctx.Err() == nil && p.Step() {
		progress(p.game.Move())
	}
	return p.game, cmp.Or(p.err, ctx.Err())
}
