package attempt

import (
	"reflect"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/replay"
)

// Plan is a game to be played, and played again.
type Plan struct {
	Setup     sim.Setup
	Purpose   store.Purpose
	File      *level.File    // for its hint and its stars
	Ghost     *replay.Replay // a run to race
	Devices   []input.Device // by seat, as players joined; nil for the usual order
	Autopilot bool
	Trial     bool // of a level in the editor
	AtOnce    bool // with no ready screen

	rivals   rival.List   // only ever from the command line, and never saved
	sameSeed bool         // playing again keeps the seed
	match    store.GameID // set for a later round, which is saved over the one before
}

// People counts those who steer.
func (p *Plan) People() int {
	if p.Autopilot {
		return 0
	}
	return p.Setup.Rules.Players
}

// Versus reports whether the game is a round of a match.
func (p *Plan) Versus() bool { return p.Setup.Rules.Versus() }

// FollowsRound reports whether the players come straight from the round before.
func (p *Plan) FollowsRound() bool { return p.match != 0 }

// counts reports whether a game leaves a trace: saves, records and progress.
func (p *Plan) counts() bool { return p.People() > 0 && !p.Trial }

// Free plans a game for its own sake, on an open board if file is nil.
func (g *Games) Free(c choice.Choice, file *level.File) Plan {
	p := Plan{Setup: sim.Setup{Rules: c.Rules(), Seed: g.Seed}, sameSeed: g.HasSeed}
	if file != nil {
		p.File = unrated(file)
		own := file.Setup(c, 0)
		if p.Setup.Level, p.Setup.Rules = own.Level, own.Rules; !p.sameSeed && own.Seed != 0 {
			p.Setup.Seed, p.sameSeed = own.Seed, true
		}
	}
	if !p.sameSeed {
		p.Setup.Seed = g.NewSeed()
	}
	return p
}

// Stage plans a level of the campaign.
func Stage(stage campaign.Stage) Plan {
	return Plan{Setup: stage.Setup(), sameSeed: true, File: stage.File, Purpose: store.Purpose{Campaign: store.LevelID(stage.ID)}}
}

// Race plans a record's own game, with the record as a ghost.
func Race(record store.Record) Plan {
	p := pastPlan(record.Replay.Setup, record.Purpose)
	p.Ghost, p.sameSeed = record.Replay, true
	return p
}

// pastPlan is the plan of a game that was saved or recorded.
func pastPlan(setup sim.Setup, purpose store.Purpose) Plan {
	p := Plan{Setup: setup, Purpose: purpose, sameSeed: purpose.Campaign != "" || purpose.Daily != ""}
	if stage, ok := campaign.ByID(campaign.ID(purpose.Campaign)); ok {
		p.File = stage.File
	} else if setup.Rules.Puzzle {
		p.sameSeed, p.File = true, &level.File{Level: setup.Level, Keys: level.Keys{Par: setup.Level.Par}}
	}
	return p
}

// Launched plans the game that the flags go straight to.
func (g *Games) Launched(flags *launch.Launch, chosen *settings.Settings) Plan {
	c := flags.Choice
	// The mode's last options apply too, unless they leave no room for the snakes.
	if last := *chosen.ChoiceFor(c.Mode); flags.Level == nil && last.Rules().Grid.H >= flags.Players+flags.AllRivals() {
		c = last
	}
	p := g.Free(c, flags.Level)
	p.Setup.Rules, p.Autopilot, p.rivals = flags.Seated(p.Setup.Rules, flags.Players), flags.Autopilot, flags.Rivals
	if p.Versus() {
		p.Purpose.FirstTo = chosen.Versus.FirstTo
	}
	return asStage(p)
}

// asStage lets a game count for the campaign if it is one of its stages, with nothing changed.
func asStage(p Plan) Plan {
	if p.File == nil {
		return p
	}
	stage, builtIn := campaign.StageOf(p.Setup.Level)
	if !builtIn || !reflect.DeepEqual(stage.Setup(), p.Setup) {
		return p
	}
	staged := Stage(stage)
	staged.Autopilot = p.Autopilot
	return staged
}

// unrated takes the par off a built-in level, so that free play on it shows no stars that the campaign would not keep.
func unrated(file *level.File) *level.File {
	if _, builtIn := campaign.StageOf(file.Level); !builtIn {
		return file
	}
	bare := *file
	bare.Par = 0
	return &bare
}
