package attempt

import (
	"reflect"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
)

// unrated takes the par off a built-in level, so that free play on it shows no stars that the campaign would not keep.
func unrated(file *level.File) *level.File {
	if _, builtIn := campaign.StageOf(file.Level); !builtIn {
		return file
	}
	bare := *file
	bare.Par = 0
	return &bare
}

// setupOf is a level's game, with no option changed.
func setupOf(file *level.File) recording.Setup {
	if file.Gravity {
		return gravitygame.SetupOf(file)
	}
	return grid.Setup(file.Setup(choice.Choice{}, 0))
}

// OwnID names the stars of one of the player's levels. It goes by the map and the rules, so a copy has them too, and a changed level does not.
func OwnID(file *level.File) store.LevelID { return ownID(setupOf(file)) }

func ownID(setup recording.Setup) store.LevelID {
	return "own-" + store.LevelID(store.TableOf(setup, store.Purpose{}).ID())
}

// InOrder plans the first of some levels, with the others to follow it.
func (g *Games) InOrder(files []*level.File) Plan {
	p := g.Free(choice.Choice{}, files[0])
	p.following = files[1:]
	return p
}

// Following plans the level that comes after this one in its pack, if it LeadsOn.
func (a *Attempt) Following() Plan { return a.games.InOrder(a.following) }

// LeadsOn reports whether the game has won a level of a pack, and not its last.
func (a *Attempt) LeadsOn() bool { return len(a.following) > 0 && a.Outcome().Won }

// Stage plans a level of the campaign.
func Stage(stage campaign.Stage) Plan {
	return Plan{Setup: setupOf(stage.File), sameSeed: true, File: stage.File, Purpose: store.Purpose{Campaign: store.LevelID(stage.ID)}}
}

// asStage lets a game count for the campaign if it is one of its stages, with nothing changed.
func asStage(p Plan) Plan {
	if p.File == nil {
		return p
	}
	stage, builtIn := campaign.StageOf(p.File.Level)
	if !builtIn || !reflect.DeepEqual(setupOf(stage.File), p.Setup) {
		return p
	}
	staged := Stage(stage)
	staged.Autopilot = p.Autopilot
	return staged
}
