package sound

import "math"

// pitch counts semitones as MIDI does: 69 is the A of 440 Hz.
type pitch float64

// The Cs that the tunes are written from.
const (
	c3 pitch = 48 + 12*iota
	c4
	c5
	c6
)

func (p pitch) hertz() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// timbre is a sine wave whose phase is modulated by a second one. The modulation
// dies away faster than the note, as the overtones of a struck thing do.
type timbre struct {
	ratio  float64 // of the second sine's frequency to the first's
	depth  float64 // of the modulation at first, in radians
	attack float64 // seconds to full level
}

func wood() timbre  { return timbre{ratio: 3, depth: 0.6, attack: 0.004} }
func bell() timbre  { return timbre{ratio: 2, depth: 0.9, attack: 0.004} }
func flute() timbre { return timbre{ratio: 1, depth: 0.7, attack: 0.015} }
func reed() timbre  { return timbre{ratio: 2, depth: 1.6, attack: 0.012} }
func thud() timbre  { return timbre{ratio: 1.41, depth: 4, attack: 0.004} }

// note is one stroke of a tune. Times are in seconds.
type note struct {
	timbre
	at, length float64
	pitch      pitch
	slide      pitch // it starts this far from its pitch, and glides there
	level      float64
}

// voice is a note being played.
type voice struct {
	note
	age   int     // in frames since the cue
	hertz float64 // at the end of the slide
	swoop float64 // the share by which it starts above hertz
	phase float64
}

func newVoice(n note, gain float64) voice {
	n.level *= gain
	hertz := n.pitch.hertz()
	n.depth *= min(1, math.Pow(c5.hertz()/hertz, 1.5)) // or high notes would be shrill
	return voice{note: n, hertz: hertz, swoop: (n.pitch+n.slide).hertz()/hertz - 1}
}

func (v *voice) time() float64 { return float64(v.age)/SampleRate - v.at }

func (v *voice) done() bool { return v.time() >= v.length }

// next returns a sample, and a level that its size does not exceed. The level
// starts and ends at zero with no slope, which is why nothing clicks.
func (v *voice) next() (sample, level float64) {
	t := v.time()
	v.age++
	if t <= 0 || t >= v.length {
		return 0, 0
	}
	left := 1 - t/v.length
	decay := left * left * left
	level = v.level * ease(t/v.attack) * decay
	v.phase += 2 * math.Pi / SampleRate * v.hertz * (1 + v.swoop*decay*decay*decay)
	modulation := v.depth * decay * decay * math.Sin(v.ratio*v.phase)
	return level * math.Sin(v.phase+modulation), level
}

// ease rises smoothly from 0 to 1 as x does, and stays there.
func ease(x float64) float64 {
	x = min(x, 1)
	return x * x * (3 - 2*x)
}
