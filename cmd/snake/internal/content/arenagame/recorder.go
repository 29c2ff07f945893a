package arenagame

import (
	"encoding/binary"
	"slices"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/arena"
)

const (
	// MaxMoves is the longest recording: six hours.
	MaxMoves = 6 * 60 * 60 * arena.StepsPerSecond
	// A byte of the hash is kept every checkEvery moves, to show where a playback goes astray.
	checkEvery = arena.StepsPerSecond
	// A recorder keeps two checkpoints, so far apart, from which the end can be shown again at once.
	recentEvery = 3 * arena.StepsPerSecond
)

// cursor is a place in the steering, which lists only the changes.
type cursor struct {
	offset int
	move   int // of the last change
	steer  arena.Steer
}

func (c *cursor) write(steers []byte, move int, steer arena.Steer) []byte {
	if steer == c.steer {
		return steers
	}
	gap := uint64(move-c.move) << 1
	if steer.Boost {
		gap |= 1
	}
	steers = binary.AppendUvarint(steers, gap)
	steers = binary.AppendVarint(steers, int64(c.steer.Towards.To(steer.Towards)))
	*c = cursor{len(steers), move, steer}
	return steers
}

// read gives the steer of a move. It must be asked for every move, in order.
func (c *cursor) read(steers []byte, move int) arena.Steer {
	gap, first := binary.Uvarint(steers[c.offset:])
	if first > 0 && gap>>1 == uint64(move-c.move) {
		turn, second := binary.Varint(steers[c.offset+first:])
		*c = cursor{c.offset + first + max(0, second), move, arena.Steer{Towards: c.steer.Towards + arena.Angle(turn), Boost: gap&1 == 1}}
	}
	return c.steer
}

// checkpoint is a move from which playing back can begin.
type checkpoint struct {
	move     int
	cursor   cursor
	snapshot []byte
}

// Recorder plays a game, and writes its steering down.
type Recorder struct {
	game           *arena.Game
	cursor         cursor
	steers, checks []byte
	recent         [2]checkpoint // the older first
	full           *Recording    // with its snapshot, once the limit is reached
}

// Record begins a game.
func Record(setup arena.Setup) (*Recorder, error) {
	game, err := arena.New(setup)
	if err != nil {
		return nil, err
	}
	const tenMinutes = 600 * arena.StepsPerSecond
	return &Recorder{game: game, steers: make([]byte, 0, 3*tenMinutes), checks: make([]byte, 0, tenMinutes/checkEvery)}, nil
}

// Step plays one move, unless the game has ended.
func (r *Recorder) Step(steer arena.Steer) {
	if r.game.Status() != sim.Playing {
		return
	}
	if r.game.Move() == MaxMoves {
		r.full = r.withSnapshot()
	}
	r.game.Step(steer)
	move := r.game.Move()
	if r.full != nil {
		return
	}
	r.steers = r.cursor.write(r.steers, move, steer)
	if move%checkEvery == 0 {
		r.checks = append(r.checks, byte(r.game.Hash()))
	}
	if move%recentEvery == 0 {
		r.recent = [2]checkpoint{r.recent[1], {move, r.cursor, r.game.AppendSnapshot(r.recent[0].snapshot[:0])}}
	}
}

func (r *Recorder) Game() *arena.Game          { return r.game }
func (r *Recorder) Outcome() recording.Outcome { return summaryOf(r.game).outcome(r.game.Setup()) }
func (r *Recorder) Full() bool                 { return r.full != nil }

func (r *Recorder) Recording() recording.Recording {
	run := r.plain()
	if r.full == nil && r.game.Status() != sim.Playing { // No more steps will write over it.
		run.nearEnd = r.recent[0]
	}
	return run
}

// Saved adds a snapshot, so that the game goes on without being played through.
func (r *Recorder) Saved() recording.Recording { return r.withSnapshot() }

func (r *Recorder) plain() *Recording {
	if r.full != nil {
		return &Recording{header: r.full.header, steers: r.full.steers, checks: r.full.checks}
	}
	return &Recording{header: header{r.game.Setup(), endingOf(r.game)}, steers: slices.Clip(r.steers), checks: slices.Clip(r.checks)}
}

func (r *Recorder) withSnapshot() *Recording {
	if r.full != nil {
		return r.full
	}
	run := r.plain()
	run.snapshot = r.game.AppendSnapshot(make([]byte, 0, len(r.recent[1].snapshot)*9/8))
	return run
}
