package replay

import (
	"math"

	"snake/sim"
)

const (
	snapshotBudget = 64 << 20 // bytes, beside the opening state
	snapshotGap    = 1024     // moves, at the least
)

// Player plays a replay, and can go to any move of it.
type Player struct {
	at        playhead
	snapshots []playhead // at every multiple of gap that has been reached
	gap       int
}

// Play opens a replay before its first move.
func Play(r *Replay) (*Player, error) {
	at, err := newPlayhead(r)
	if err != nil {
		return nil, err
	}
	affordable := snapshotBudget / footprint(at.game)
	gap := max(snapshotGap, r.Moves()/(affordable+1)+1)
	return &Player{at: at, snapshots: []playhead{at.clone()}, gap: gap}, nil
}

// Game is the present state, to be read only. Ask again after a seek, which may
// put another in its place.
func (p *Player) Game() *sim.Game { return p.at.game }

// Err names the move at which the replay diverged, if the player has stopped there.
func (p *Player) Err() error { return p.at.err }

// Step makes the next move. It returns false, instead, at the end, and it
// returns false if the move diverges.
func (p *Player) Step() bool {
	if !p.at.step() {
		return false
	}
	if p.at.game.Move() == len(p.snapshots)*p.gap {
		p.snapshots = append(p.snapshots, p.at.clone())
		p.keepToBudget()
	}
	return true
}

// keepToBudget drops every other snapshot while there are too many, which
// happens when the snakes have grown.
func (p *Player) keepToBudget() {
	for (len(p.snapshots)-1)*footprint(p.at.game) > snapshotBudget {
		var kept []playhead
		for i := 0; i < len(p.snapshots); i += 2 {
			kept = append(kept, p.snapshots[i])
		}
		p.snapshots, p.gap = kept, 2*p.gap
	}
}

// footprint is a high estimate of the bytes that a clone of a game takes.
func footprint(g *sim.Game) int {
	const perItem, perWall, perSegment, leastSegments = 128, 8, 12, 1024
	board := g.Board()
	bytes := board.Size().Area()*9/8 + perItem*len(g.Items())
	if g.Traits().Building {
		bytes += perWall * len(board.Walls())
	}
	for seat := range g.Seats() {
		snake := g.Snake(seat)
		bytes += perSegment * (leastSegments + snake.Len() + snake.Growth())
	}
	return bytes
}

// Seek goes to a move, or as near to it as the replay allows.
func (p *Player) Seek(move int) { p.SeekSome(move, math.MaxInt) }

// SeekSome is Seek for a caller that has a frame to draw: call it until it has
// arrived. It makes at most so many moves, and fewer where each is more work.
func (p *Player) SeekSome(move, budgetMoves int) (arrived bool) {
	move = max(0, min(move, p.at.replay.Moves()))
	nearest := &p.snapshots[min(move/p.gap, len(p.snapshots)-1)]
	if now := p.at.game.Move(); move < now || now < nearest.game.Move() {
		p.at = nearest.clone()
	}
	cost := effort(p.at.game.Rules())
	for budgetMoves > 0 && p.at.game.Move() < move && p.Step() {
		budgetMoves -= cost
	}
	return p.at.game.Move() == move || p.at.err != nil
}

// playhead is a game, and the place in a replay that it has reached.
type playhead struct {
	replay    *Replay
	game      *sim.Game
	steers    []byte // those still to come
	lastSteer int    // the move
	checked   int
	err       error
}

func newPlayhead(r *Replay) (playhead, error) {
	game, err := sim.New(r.Setup)
	if err != nil {
		return playhead{}, err
	}
	p := playhead{replay: r, game: game, steers: r.steers}
	p.finish()
	return p, nil
}

func (p *playhead) clone() playhead {
	twin := *p
	twin.game = p.game.Clone()
	return twin
}

func (p *playhead) stopped() bool { return p.err != nil || p.game.Move() == p.replay.Moves() }

// step makes the next move, and reports whether it was the recorded one.
func (p *playhead) step() bool {
	if p.stopped() {
		return false
	}
	move := p.game.Move() + 1
	if p.game.Status() != sim.Playing || !p.steer() {
		p.err = &divergence{move}
		return false
	}
	p.game.Step()
	if p.checked < checksBy(move, p.game.Rules()) {
		if p.replay.checks[p.checked] != check(p.game) {
			p.err = &divergence{move}
			return false
		}
		p.checked++
	}
	p.finish()
	return p.err == nil
}

// steer gives the turns that are due, and reports whether all were taken, as
// they were when recorded. So a file cannot pile up turns on one move.
func (p *playhead) steer() bool {
	for {
		s, size := firstSteer(p.steers, p.game.Rules().Snakes())
		if size == 0 || p.lastSteer+s.wait > p.game.Move() {
			return true
		}
		p.steers, p.lastSteer = p.steers[size:], p.game.Move()
		if p.game.Steer(s.seat, sim.Steer{First: s.turn}).First != s.turn {
			return false
		}
	}
}

// finish does nothing before the last move. There it checks the final state, and gives the turns that were left pending.
func (p *playhead) finish() {
	if end := p.replay.end; p.game.Move() == end.move && (endingOf(p.game) != end || !p.steer()) {
		p.err = &divergence{end.move}
	}
}
