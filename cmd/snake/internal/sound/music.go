package sound

import "strings"

// Song is a quiet loop of two parts. In each, a character is one beat: a letter
// from c to b is that white key, a capital is an octave higher, and a dot lets the
// last note ring. White keys sound well with every effect.
type Song struct {
	Beat       float64 // seconds
	Tune, Low  string
	Lead, Bass Instrument
}

// Instrument is what plays a part.
type Instrument uint8

// The instruments.
const (
	Wood Instrument = iota
	Bell
	Flute
	Reed
	Thud
)

// The levels of the two parts, well under those of the effects.
const tuneLevel, lowLevel = 0.11, 0.13

// playback is how far a song has been played.
type playback struct {
	song    *Song
	volume  Volume // 0 while it rests
	beat    int
	waiting int // frames until that beat
}

// SetMusic plays a song over and over. With none, or no volume, the notes that
// have begun ring out, and the same song later goes on from where it was.
func (m *Mixer) SetMusic(song *Song, volume Volume) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if song == nil {
		volume = 0
	} else if song != m.playback.song {
		m.playback = playback{song: song}
	}
	m.playback.volume = volume
}

// playBeat starts the notes that are due within so many frames.
func (m *Mixer) playBeat(frames int) {
	b := &m.playback
	if b.volume <= 0 {
		return
	}
	b.waiting -= frames
	if b.waiting > 0 {
		return
	}
	m.start(b.song.note(b.song.Tune, b.beat, b.song.Lead, c3, tuneLevel), b.volume)
	m.start(b.song.note(b.song.Low, b.beat, b.song.Bass, c3-12, lowLevel), b.volume)
	b.beat++
	b.waiting += int(b.song.Beat * SampleRate)
}

// note is the note of a part that begins on a beat. If none does, it has no length.
func (s *Song) note(part string, beat int, by Instrument, from pitch, level float64) note {
	const longest = 1.2 // seconds, so that a pause is soon quiet
	at := beat % len(part)
	key := strings.IndexByte("c d ef g a bC D EF G A B", part[at])
	if key < 0 {
		return note{}
	}
	beats := len(part[at:]) - len(strings.TrimLeft(part[at+1:], "."))
	return note{
		timbre: [...]func() timbre{Wood: wood, Bell: bell, Flute: flute, Reed: reed, Thud: thud}[by](),
		length: min(longest, float64(beats+2)*s.Beat), pitch: from + 12 + pitch(key), level: level,
	}
}
