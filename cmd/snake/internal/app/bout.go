package app

import (
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/replay"
)

// bout is a game to be played, and played again.
type bout struct {
	setup     sim.Setup
	sameSeed  bool // playing again keeps the seed
	purpose   store.Purpose
	file      *level.File    // for its hint and its stars
	ghost     *replay.Replay // a run to race
	devices   []input.Device // by seat, as players joined; nil for the usual order
	autopilot bool
	trial     bool // of a level in the editor
}

// people counts those who steer.
func (b *bout) people() int {
	if b.autopilot {
		return 0
	}
	return b.setup.Rules.Players
}

// counts reports whether a game leaves a trace: saves, records and progress.
func (b *bout) counts() bool { return b.people() > 0 && !b.trial }

func (b *bout) versus() bool { return b.setup.Rules.Snakes() > 1 }

// deviceOf is what steers a seat in versus.
func (b *bout) deviceOf(seat sim.Seat) input.Device {
	if b.devices == nil {
		return input.Device{Keys: input.KeySet(seat)}
	}
	return b.devices[seat]
}

// seatOf finds whom a device steers. A lone player may use any.
func (b *bout) seatOf(d input.Device) (sim.Seat, bool) {
	for seat := range sim.Seat(b.people()) {
		if b.people() == 1 || d == b.deviceOf(seat) || b.devices == nil && d == (input.Device{IsPad: true, Pad: input.Pad(seat)}) {
			return seat, true
		}
	}
	return 0, false
}

// freeBout is a game for its own sake, on an open board if file is nil.
func (a *App) freeBout(c choice.Choice, file *level.File) bout {
	b := bout{setup: sim.Setup{Rules: c.Rules(), Seed: a.launch.Seed}, sameSeed: a.launch.HasSeed, file: file}
	if file != nil {
		b.setup.Level, b.setup.Rules = file.Level, file.Setup(c, 0).Rules
		if !b.sameSeed && file.Seed != 0 {
			b.setup.Seed, b.sameSeed = file.Seed, true
		}
	}
	if !b.sameSeed {
		b.setup.Seed = a.world.NewSeed()
	}
	return b
}

func stageBout(stage campaign.Stage) bout {
	return bout{setup: stage.Setup(), sameSeed: true, file: stage.File, purpose: store.Purpose{Campaign: store.LevelID(stage.ID)}}
}

func dailyBout(now time.Time) bout {
	challenge := daily.For(now)
	return bout{setup: challenge.Setup, sameSeed: true, purpose: store.Purpose{Daily: store.Day(challenge.Date)}}
}

func (a *App) startDaily() { a.start(dailyBout(a.world.Now())) }

// pastBout is the bout of a game that was saved or recorded.
func (a *App) pastBout(setup sim.Setup, o store.Purpose) bout {
	b := bout{setup: setup, purpose: o, sameSeed: o.Campaign != "" || o.Daily != ""}
	if stage, ok := a.stageAfter(o.Campaign, 0); ok {
		b.file = stage.File
	}
	return b
}

// raceBout plays a record's own game, with the record as a ghost.
func (a *App) raceBout(record store.Record) bout {
	b := a.pastBout(record.Replay.Setup, record.Purpose)
	b.ghost, b.sameSeed = record.Replay, true
	return b
}

// again is the bout for another try, or another match.
func (a *App) again(b bout) bout {
	b.setup.Round, b.purpose.Wins = 0, [sim.MaxSnakes]int{}
	if !b.sameSeed {
		b.setup.Seed = a.world.NewSeed()
	}
	return b
}

// nextRound is the bout after a round of versus, given the wins so far.
func nextRound(b bout, wins [sim.MaxSnakes]int) bout {
	b.purpose.Wins = wins
	b.setup.Round++
	b.setup.Seed++
	return b
}

// start opens a bout's ready screen.
func (a *App) start(b bout) *play {
	recorder, err := replay.Record(b.setup)
	if err != nil {
		a.complain("That game cannot be played", err)
		return nil
	}
	p := newPlay(a, b, recorder, a.store.NewGameID())
	a.push(p)
	return p
}

func (a *App) playLevelFile(path string) {
	file, err := level.Load(path)
	if err != nil {
		a.complain("That level has problems", err)
		return
	}
	a.start(a.freeBout(choice.Choice{}, file))
}
