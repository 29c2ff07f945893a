package sound

// All tunes but those of mishaps are in C major pentatonic, so that any two of
// them sound well together.

// maxNotes is the most that a tune has.
const maxNotes = 8

// tune is an array so that looking one up allocates nothing. Its spare notes
// have no length.
type tune [maxNotes]note

// topStep is where the pitch of a streak stops rising: two octaves up.
const topStep = 10

// scale returns the note so many steps of the scale above a C.
func scale(from pitch, steps int) pitch {
	return from + pitch(12*(steps/5)) + [...]pitch{0, 2, 4, 7, 9}[steps%5]
}

// tunes has the tune of each effect but Eat and Sip. A note is: timbre, start, length, pitch, slide, level.
var tunes = [effects]tune{
	Bonus:  run(bell(), 0.05, 0.40, 0.24, c5+7, c6, c6+4, c6+7),
	Appear: run(flute(), 0.09, 0.22, 0.20, c6+4, c6+9),
	Poison: {{reed(), 0, 0.22, c4 + 3, 2, 0.30}, {reed(), 0.13, 0.40, c3 + 9, 4, 0.32}},
	Warp:   {{flute(), 0, 0.30, c5 + 7, -19, 0.28}, {flute(), 0.08, 0.30, c6 + 2, -19, 0.14}},
	Crash:  {{thud(), 0, 0.30, c3 - 5, 17, 0.65}, {wood(), 0.16, 0.35, c4 + 3, 1, 0.22}, {wood(), 0.32, 0.60, c4, 1, 0.24}},
	Win:    run(bell(), 0.11, 0.40, 0.26, c5, c5+4, c5+7).chord(0.38, 1.1, c4, c5+4, c5+7, c6),
	Record: run(bell(), 0.075, 0.32, 0.22, c5+7, c5+9, c6, c6+2, c6+4).chord(0.45, 0.9, c5, c6, c6+7),
	Count:  {{bell(), 0, 0.22, c5, 0, 0.32}},
	Go:     {{bell(), 0, 0.45, c6, 0, 0.26}, {flute(), 0, 0.40, c5 + 7, 0, 0.16}},
	Tick:   {{wood(), 0, 0.07, c6 + 2, 2, 0.32}},
	Move:   {{wood(), 0, 0.06, c5 + 7, 0, 0.16}},
	Choose: run(wood(), 0.055, 0.16, 0.24, c5+7, c6),
	Back:   run(wood(), 0.055, 0.16, 0.22, c5+4, c5),
	Clink:  run(bell(), 0.04, 0.20, 0.22, c6+7, c6+4, c6+9),
	Scrape: {{reed(), 0, 0.14, c3 + 2, -3, 0.26}, {wood(), 0.09, 0.10, c4, 0, 0.22}},
	Thump:  {{thud(), 0, 0.12, c3 + 7, 7, 0.26}},
	Swish:  {{flute(), 0, 0.14, c6, -12, 0.22}},
	Whoosh: {{flute(), 0, 0.26, c4 + 7, -9, 0.12}, {reed(), 0, 0.24, c3, -5, 0.06}},
	Blast:  {{thud(), 0, 0.45, c3 - 8, 24, 0.55}, {reed(), 0, 0.25, c3 - 3, 14, 0.2}},
}

func (c Cue) tune() tune {
	if c.Effect != Eat && c.Effect != Sip {
		return tunes[c.Effect]
	}
	step := 2 + min(max(c.Step, 0), topStep)
	if c.Effect == Sip {
		return tune{{wood(), 0, 0.09, scale(c4, step+2), -3, 0.16}}
	}
	return tune{{wood(), 0, 0.14, scale(c4, step), -5, 0.40}, {wood(), 0.055, 0.24, scale(c4, step+2), 0, 0.32}}
}

// run plays pitches one after another, gap seconds apart.
func run(sound timbre, gap, length, level float64, pitches ...pitch) (t tune) {
	for i, p := range pitches {
		t[i] = note{sound, gap * float64(i), length, p, 0, level}
	}
	return t
}

// chord ends a tune with pitches that are strummed together.
func (t tune) chord(at, length float64, pitches ...pitch) tune {
	const strum, level = 0.012, 0.5
	for i, p := range pitches {
		t[maxNotes-1-i] = note{bell(), at + strum*float64(i), length, p, 0, level / float64(len(pitches))}
	}
	return t
}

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
	Sip    // a pellet of the arena
	Whoosh // a beat of its boost
	effects
)

// Cue asks for an effect.
type Cue struct {
	Effect Effect
	Step   int // the streak, from 0; each step raises the pitch of Eat and Sip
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
