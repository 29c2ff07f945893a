package attempt

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Free plans a game for its own sake, on an open board if file is nil.
func (g *Games) Free(c choice.Choice, file *level.File) Plan {
	if file != nil && file.Gravity {
		return Plan{Setup: gravitygame.SetupOf(file), sameSeed: true, File: unrated(file)}
	}
	p, setup := Plan{sameSeed: g.HasSeed}, sim.Setup{Rules: c.Rules()}
	if file != nil {
		p.File, setup = unrated(file), file.Setup(c, 0)
	}
	switch {
	case g.HasSeed:
		setup.Seed = g.Seed
	case setup.Seed != 0:
		p.sameSeed = true
	default:
		setup.Seed = g.NewSeed()
	}
	p.Setup = grid.Setup(setup)
	return p
}

// Launched plans the game that the flags go straight to.
func (g *Games) Launched(flags *launch.Launch, chosen *settings.Settings) Plan {
	if flags.Arena != nil {
		p := g.Arena(*flags.Arena)
		p.Autopilot = flags.Autopilot
		return p
	}
	if flags.Battle != nil {
		p := g.Battle(flags.Battle, flags.Rivals, chosen.Versus.FirstTo)
		p.Autopilot = flags.Autopilot
		return p
	}
	if flags.Level != nil && flags.Level.Gravity {
		p := g.Free(choice.Choice{}, flags.Level)
		p.Autopilot = flags.Autopilot
		return asStage(p)
	}
	c := flags.Choice
	// The mode's last options apply too, unless they leave no room for the snakes.
	if last := *chosen.ChoiceFor(c.Mode); flags.Level == nil && last.Rules().Grid.H >= flags.Players+flags.AllRivals() {
		c = last
	}
	p := g.Free(c, flags.Level)
	setup := grid.SetupOf(p.Setup)
	setup.Rules = flags.Seated(setup.Rules, flags.Players)
	p.Autopilot, p.rivals = flags.Autopilot, flags.Rivals
	if setup.Rules.Versus() {
		p.Purpose.FirstTo = chosen.Versus.FirstTo
	}
	return asStage(p)
}

// Seat gives the people, the rivals and the ghost their places at a game on a grid. The caller must close the match.
func (a *Attempt) Seat() *match.Match {
	const startUp = time.Second // for a program, in a game that has no ready screen or count
	recorder := a.Recorder.(grid.Recorder).Recorder
	m := match.New(recorder, match.Slots(a.People()).With(recorder.Game(), a.rivals.Live(a.games.Notify)))
	if a.People() == 0 && !a.FollowsRound() && slices.ContainsFunc(a.rivals, rival.Rival.IsProgram) {
		m.Delay(startUp)
	}
	if ghost, raced := a.Ghost.(grid.Recording); raced {
		err := m.Race(ghost.Replay)
		if err != nil {
			a.games.Notify(words.NewMessage("The ghost cannot be raced: {reason}", words.Cause(err)))
		}
	}
	return m
}
