// Package sound synthesises the game's effects and music. A Cue becomes a few notes, and
// a Mixer turns the notes into a stream of samples for the speaker.
package sound

// Effect is a thing that the game can say with a sound.
type Effect uint8

// The effects.
const (
	Eat    Effect = iota
	Bonus         // a bonus is caught
	Appear        // a bonus comes out
	Poison
	Warp
	Crash
	Win
	Record
	Count // a beat of the count-in
	Go    // the end of the count-in
	Tick  // each of the last seconds of rush
	Move  // in a menu, as are Choose and Back
	Choose
	Back

	Clink
	Scrape
	Thump
	Swish
	Blast
	effects
)

// Cue asks for an effect.
type Cue struct {
	Effect Effect
	Step   int // the streak, from 0; each step raises Eat's pitch
}

// Volume runs from 0, which is silent, to MaxVolume.
type Volume int

// MaxVolume is the loudest setting.
const MaxVolume Volume = 10

// gain curves upwards, so that the steps sound about equally far apart.
func (v Volume) gain() float64 {
	share := float64(min(max(v, 0), MaxVolume)) / float64(MaxVolume)
	return share * (share + 0.25) / 1.25
}
