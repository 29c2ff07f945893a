package feedback

import (
	"slices"

	"snake/cmd/snake/internal/sound"
)

const mostCues = 16

// Sounds collects the cues of one frame.
type Sounds struct {
	cues  [mostCues]sound.Cue
	count int

	Music *sound.Song // that is to play in this frame, if any
}

// Play asks for an effect.
func (s *Sounds) Play(effect sound.Effect) { s.Cue(sound.Cue{Effect: effect}) }

// Cue asks for a cue, once a frame.
func (s *Sounds) Cue(c sound.Cue) {
	if s.count < mostCues && !slices.Contains(s.cues[:s.count], c) {
		s.cues[s.count] = c
		s.count++
	}
}

// Take returns the cues, which last until the next is asked for.
func (s *Sounds) Take() (cues []sound.Cue) {
	cues, s.count = s.cues[:s.count], 0
	return cues
}
