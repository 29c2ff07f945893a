package replay

import "snake/sim"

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
