package attempt

import (
	"slices"

	"snake/cmd/snake/internal/content/arenagame"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/arena"
)

// Plan is a game to be played, and played again.
type Plan struct {
	Setup     recording.Setup
	Purpose   store.Purpose
	File      *level.File         // for its hint and its stars
	Ghost     recording.Recording // a run to race
	Devices   []input.Device      // by seat, as players joined; nil for the usual order
	Autopilot bool
	Trial     bool // of a level in the editor
	AtOnce    bool // with no ready screen

	rivals    rival.List                         // only ever from the command line, and never saved
	resume    func() (recording.Recorder, error) // nil for a game that starts at its start
	following []*level.File                      // in its pack
	sameSeed  bool                               // playing again keeps the seed
	match     store.GameID                       // set for a later round, which is saved over the one before
}

// People counts those who steer.
func (p *Plan) People() int {
	if p.Autopilot {
		return 0
	}
	return p.Setup.Terms().People
}

// FollowsRound reports whether the players come straight from the round before.
func (p *Plan) FollowsRound() bool { return p.match != 0 }

// counts reports whether a game leaves a trace: saves, records and progress.
func (p *Plan) counts() bool { return p.People() > 0 && !p.Trial && p.resume == nil }

func (p *Plan) start() (recording.Recorder, error) {
	if p.resume != nil {
		return p.resume()
	}
	return p.Setup.Start()
}

// Race plans a record's own game, with the record as a ghost.
func Race(record store.Record) Plan {
	p := pastPlan(record.Replay.Setup(), record.Purpose)
	p.Ghost, p.sameSeed = record.Replay, true
	return p
}

// pastPlan is the plan of a game that was saved or recorded.
func pastPlan(setup recording.Setup, purpose store.Purpose) Plan {
	p := Plan{Setup: setup, Purpose: purpose, sameSeed: purpose.Campaign != "" || purpose.Daily != ""}
	if stage, ok := campaign.ByID(campaign.ID(purpose.Campaign)); ok {
		p.File = stage.File
	} else if terms := setup.Terms(); terms.Puzzle {
		p.sameSeed, p.File = true, &level.File{Level: terms.Level, Keys: level.Keys{Par: terms.Level.Par}}
	}
	return p
}

// DeviceOf is what steers a seat in versus.
func (p *Plan) DeviceOf(seat sim.Seat) input.Device {
	if p.Devices == nil {
		return input.Device{Keys: input.KeySet(seat)}
	}
	return p.Devices[seat]
}

// SeatOf finds whom a device steers. A lone player may use any.
func (p *Plan) SeatOf(d input.Device) (sim.Seat, bool) {
	for seat := range sim.Seat(p.People()) {
		if p.People() == 1 || d == p.DeviceOf(seat) || p.Devices == nil && d == (input.Device{IsPad: true, Pad: input.Pad(seat)}) {
			return seat, true
		}
	}
	return 0, false
}

// Adopt gives a device that steers nobody to the first seat whose gamepad is
// gone, as it may be when a match is continued.
func (p *Plan) Adopt(d input.Device, connected *[input.MaxPads]bool) {
	lost := slices.IndexFunc(p.Devices, func(own input.Device) bool { return own.IsPad && !connected[own.Pad] })
	if lost >= 0 && !slices.Contains(p.Devices, d) {
		p.Devices[lost] = d
	}
}

func deviceNames(devices []input.Device) (names []store.DeviceName) {
	for _, d := range devices {
		names = append(names, store.DeviceName(d.String()))
	}
	return names
}

// savedDevices is nil, for the usual order, unless each person has a device of their own.
func savedDevices(names []store.DeviceName, people int) (devices []input.Device) {
	for _, name := range names {
		if d, ok := input.ParseDevice(string(name)); ok && !slices.Contains(devices, d) {
			devices = append(devices, d)
		}
	}
	if len(devices) != people {
		return nil
	}
	return devices
}

// Arena plans a game in the arena.
func (g *Games) Arena(setup arena.Setup) Plan {
	setup.Seed = g.seed()
	return Plan{Setup: arenagame.Setup{Setup: setup}, sameSeed: g.HasSeed}
}

// seed is the one that the command line gave, or else a new one.
func (g *Games) seed() sim.Seed {
	if g.HasSeed {
		return g.Seed
	}
	return g.NewSeed()
}
