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
