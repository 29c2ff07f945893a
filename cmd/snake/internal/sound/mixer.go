package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync"
)

// The stream is frames of two equal samples, each a little-endian float32.
const (
	SampleRate = 48000
	Channels   = 2
	FrameBytes = 4 * Channels
)

const (
	ceiling    = 0.9              // no sample is greater
	maxVoices  = 8 * maxNotes     // past this a new cue is dropped: to cut an old one off would click
	readFrames = SampleRate / 400 // the most that one Read gives, so that a reader cannot run far ahead
	echoFrames = SampleRate / 50  // an effect cued again this soon is heard once
	fadeFrames = SampleRate / 100
)

// Mixer is an endless stream of whatever has been cued, and silence between.
// Its zero value is ready, and several goroutines may use it at once.
type Mixer struct {
	mu       sync.Mutex
	voices   [maxVoices]voice
	busy     int // how many of the voices are in use
	frame    int64
	echoes   [effects]int64 // the frame until which each effect is not played again
	playback playback
	fade     int // frames left of a Hush
}

// Play starts a cue with the next frame that is read.
func (m *Mixer) Play(cue Cue, volume Volume) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if volume <= 0 || cue.Effect >= effects || m.frame < m.echoes[cue.Effect] || m.busy > maxVoices-maxNotes {
		return
	}
	m.echoes[cue.Effect] = m.frame + echoFrames
	for _, n := range cue.tune() {
		m.start(n, volume)
	}
}

// start gives a note a voice, unless it is a rest or no voice is free.
func (m *Mixer) start(n note, volume Volume) {
	if n.length > 0 && m.busy < maxVoices {
		m.voices[m.busy] = newVoice(n, volume.gain())
		m.busy++
	}
}

// Hush stops the music, and fades out all that is playing, in a hundredth of a second.
func (m *Mixer) Hush() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.playback.volume = 0
	if m.busy > 0 && m.fade == 0 {
		m.fade = fadeFrames
	}
}

// Silent reports whether every cue has been read to its end, and the music rests.
func (m *Mixer) Silent() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.busy == 0 && m.playback.volume <= 0
}

// Read gives whole frames, and only a few at a time.
func (m *Mixer) Read(p []byte) (int, error) {
	frames := min(len(p)/FrameBytes, readFrames)
	if frames == 0 && len(p) > 0 {
		return 0, io.ErrShortBuffer
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.playBeat(frames)
	for frame := range slices.Chunk(p[:frames*FrameBytes], FrameBytes) {
		bits := math.Float32bits(float32(m.next()))
		binary.LittleEndian.PutUint32(frame, bits)
		binary.LittleEndian.PutUint32(frame[4:], bits)
	}
	m.busy = len(slices.DeleteFunc(m.voices[:m.busy], func(v voice) bool { return v.done() }))
	return frames * FrameBytes, nil
}

// next mixes one sample. Voices whose levels add up to more than the ceiling
// are turned down together, so the mix can neither clip nor distort.
func (m *Mixer) next() float64 {
	m.frame++
	var mix, levels float64
	for i := range m.busy {
		sample, level := m.voices[i].next()
		mix, levels = mix+sample, levels+level
	}
	if m.fade > 0 {
		m.fade--
		mix *= ease(float64(m.fade) / fadeFrames)
		if m.fade == 0 {
			m.busy = 0
		}
	}
	return mix * ceiling / max(ceiling, levels)
}
