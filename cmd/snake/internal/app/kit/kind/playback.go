package kind

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/match"
	"snake/gfx/quad"
)

// Playback is a recording that plays in time, with its picture.
type Playback struct {
	recording.Player
	Picture

	kind   Kind
	world  display.World
	sounds *feedback.Sounds
	clock  match.Clock
}

// Watch begins to play a recording back.
func (k Kinds) Watch(run recording.Recording, world display.World, sounds *feedback.Sounds) (*Playback, error) {
	playing, err := run.Watch()
	if err != nil {
		return nil, err
	}
	kind := k.Of(playing)
	return &Playback{Player: playing, Picture: kind.Picture(playing, world, sounds), kind: kind, world: world, sounds: sounds}, nil
}

// Rest puts the sparks out, and shows the last move as complete.
func (p *Playback) Rest() {
	p.Picture, p.clock = p.kind.Picture(p.Player, p.world, p.sounds), match.Clock{}
	p.clock.Pass(p.Outcome().MoveTime)
}

// Roll lets some of the game's time pass, with sparks and sounds if it is lively.
func (p *Playback) Roll(gameTime time.Duration, lively bool) (more bool) {
	p.clock.Pass(gameTime)
	for p.clock.Spend(p.Outcome().MoveTime) {
		if !p.Step() {
			p.clock.Pass(p.Outcome().MoveTime) // The last move stays complete.
			return false
		}
		if lively {
			p.Moved()
		}
	}
	return true
}

// Shot is the present moment, in a room.
func (p *Playback) Shot(room quad.Rect) Shot {
	return Shot{Room: room, Phase: min(1, p.clock.Phase(p.Outcome().MoveTime))}
}
