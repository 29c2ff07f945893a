package app

import (
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/sim"
	"snake/sim/replay"
)

const (
	// A frame that comes later than stall pauses the game. A shorter hiccup is
	// made up only as far as longestCatchUp, so there is never a burst of moves.
	stall          = 500 * time.Millisecond
	longestCatchUp = 100 * time.Millisecond

	beat      = 340 * time.Millisecond
	countIn   = 3 * beat
	saveEvery = 3 * time.Second
	// settling is how long after the end steering keys are taken for a reflex.
	settling = 500 * time.Millisecond
	// spectatorRate hurries a round in which only rivals are left.
	spectatorRate = 4
)

type phase uint8

const (
	ready phase = iota
	counting
	running
	paused
	ended
)

// play is the screen of a game, from ready to game over.
type play struct {
	menu
	bout
	match *match.Match
	id    store.GameID
	table store.Table
	name  string

	phase     phase
	inPhase   time.Duration
	sinceSave time.Duration
	rate      int // of the autopilot
	showPlan  bool
	beaten    bool // the best score is
	announcer announcer
	result    result
}

func newPlay(a *App, b bout, recorder *replay.Recorder, id store.GameID) *play {
	p := &play{menu: menu{App: a}, bout: b, id: id, table: store.TableOf(b.setup, b.purpose), rate: 1}
	p.name = gameName(&b.setup.Rules, levelName(&b.setup), b.purpose)
	p.match = match.New(recorder, b.autopilot)
	p.match.OnMove = p.afterMove
	if b.ghost != nil {
		if err := p.match.Race(b.ghost); err != nil {
			a.say("The ghost cannot be raced: " + err.Error())
		}
	}
	if b.people() == 0 {
		p.phase = running
	}
	return p
}

func (p *play) game() *sim.Game { return p.match.Game() }

func (p *play) enter(next phase) {
	p.phase, p.inPhase = next, 0
	p.focus.Set(0)
	if next == counting {
		p.play(sound.Count)
	}
}

func (p *play) handle(c command) bool {
	switch {
	case !c.isPress():
		return false
	case c.action == input.Restart:
		p.restart()
		return true
	case p.phase == ended:
		return c.turn != sim.NoTurn && p.inPhase < settling
	case p.phase == ready:
		return p.handleReady(c)
	}
	togglesPause := c.action == input.Pause || c.is(input.Space) || c.isButton(input.PadStart)
	switch {
	case p.phase == paused && (togglesPause || c.isButton(input.PadCancel)):
		p.enter(counting)
	case p.phase == paused:
		return false
	case togglesPause || c.nav == ui.Cancel:
		p.suspend()
	default:
		return p.steer(c)
	}
	return true
}

func (p *play) handleReady(c command) bool {
	if best, ok := p.raceable(); ok && c.letter == "G" {
		p.replace(p.raceBout(best))
		return true
	}
	if c.Repeat || !p.steer(c) {
		return c.turn != sim.NoTurn
	}
	p.setOff()
	return true
}

// setOff leaves the ready screen. Several players get a count-in, since only
// one of them chose the moment.
func (p *play) setOff() {
	if p.versus() {
		p.enter(counting)
	} else {
		p.enter(running)
	}
}

// steer writes a press into its player's slot, and nowhere else.
func (p *play) steer(c command) bool {
	seat, ok := p.seatOf(c.device)
	if c.turn == sim.NoTurn || !ok {
		return false
	}
	if turn := c.turn; !c.Repeat {
		if p.settings.TwoKeys {
			turn = [...]sim.Turn{sim.TurnLeft: sim.TurnAnticlockwise, sim.TurnRight: sim.TurnClockwise}[turn]
		}
		p.match.Press(seat, turn)
	}
	return true
}

func (p *play) advance(elapsed time.Duration) bool {
	if elapsed > stall {
		p.suspend()
	}
	elapsed = min(elapsed, longestCatchUp)
	before := p.inPhase
	p.inPhase += elapsed
	switch p.phase {
	case counting:
		p.match.EmptySlots()
		if p.inPhase >= countIn {
			p.play(sound.Go)
			p.enter(running)
		} else if p.inPhase/beat != before/beat {
			p.play(sound.Count)
		}
	case running:
		p.run(elapsed)
	case ended:
		p.match.Advance(elapsed)
		return p.match.Effects.Busy() || p.inPhase < settling
	default:
		return false
	}
	return true
}

func (p *play) run(elapsed time.Duration) {
	switch {
	case p.rate > 1:
		p.match.Hurry(elapsed, p.rate, p.world.Now)
	case p.onlyRivalsLeft():
		p.match.Hurry(elapsed, spectatorRate, p.world.Now)
	default:
		p.match.Advance(elapsed)
	}
	if p.game().Status() != sim.Playing {
		p.finish()
	} else if p.sinceSave += elapsed; p.sinceSave >= saveEvery {
		p.save()
	}
}

func (p *play) onlyRivalsLeft() bool {
	for seat := range sim.Seat(p.people()) {
		if p.game().Snake(seat).Alive() {
			return false
		}
	}
	return p.people() > 0
}

func (p *play) afterMove() {
	if p.rate == 1 {
		p.announcer.move(p.App, p.game())
	}
	if best := p.best(); !p.beaten && best > 0 && p.game().Snake(0).Score() > best {
		p.beaten = true
		p.match.Effects.Cheer()
		p.play(sound.Record)
	}
}

// best is the score to beat, or 0.
func (p *play) best() int {
	if best, ok := p.bestRecord(); ok {
		return best.Score
	}
	return 0
}

func (p *play) bestRecord() (store.Record, bool) {
	if !p.counts() || p.versus() {
		return store.Record{}, false
	}
	records := p.store.Records(p.table)
	if len(records) == 0 {
		return store.Record{}, false
	}
	return records[0], true
}

// raceable is the best run, unless it is the ghost already.
func (p *play) raceable() (store.Record, bool) {
	best, ok := p.bestRecord()
	return best, ok && best.Replay != p.ghost
}

func (p *play) suspend() {
	if p.phase == running || p.phase == counting {
		p.enter(paused)
		p.save()
	}
}

func (p *play) title() Title {
	t := Title{scored: true, score: p.game().Snake(0).Score()}
	switch {
	case p.phase == paused:
		t.state = "Paused"
	case p.phase == ended && p.game().Status() == sim.Won:
		t.state = "Game over - You win"
	case p.phase == ended:
		t.state = "Game over"
	}
	return t
}

// restart gives the game up, with its score kept, for a fresh one.
func (p *play) restart() {
	if p.phase != ended {
		p.conclude()
		p.phase = ended
	}
	p.store.DropGame(p.id)
	p.replace(p.again(p.bout))
}

// replace closes this game and opens another.
func (p *play) replace(b bout) *play {
	p.pop()
	return p.start(b)
}
