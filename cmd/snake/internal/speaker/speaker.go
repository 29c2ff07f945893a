// Package speaker plays what package sound mixes on the sound device.
package speaker

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"snake/cmd/snake/internal/platform"
	"snake/cmd/snake/internal/sound"
)

// suspendAfter is the time from the last cue until the device is suspended.
const suspendAfter = time.Second

// Speaker plays cues and music. Until the device is open, and if there is none, it drops them.
type Speaker struct {
	mixer        sound.Mixer
	musicPlaying bool
	opening      sync.Once
	working      atomic.Bool
	cued         chan struct{}
	life         context.Context
	end          context.CancelFunc
}

// New returns a speaker that has not looked for a device yet.
func New() *Speaker {
	life, end := context.WithCancel(context.Background())
	return &Speaker{cued: make(chan struct{}, 1), life: life, end: end}
}

// Open looks for the device in the background, the first time that it is called.
func (s *Speaker) Open() { s.opening.Do(func() { go s.run() }) }

// Play starts a cue, and never waits for the device.
func (s *Speaker) Play(cue sound.Cue, volume sound.Volume) {
	if volume <= 0 || !s.working.Load() {
		return
	}
	s.mixer.Play(cue, volume)
	s.wake()
}

// SetMusic is called for every frame, with nil while the game rests.
func (s *Speaker) SetMusic(song *sound.Song, volume sound.Volume) {
	if volume <= 0 || !s.working.Load() {
		song = nil
	}
	s.mixer.SetMusic(song, volume)
	if song != nil && !s.musicPlaying {
		s.wake()
	}
	s.musicPlaying = song != nil
}

func (s *Speaker) wake() {
	select {
	case s.cued <- struct{}{}:
	default:
	}
}

// Close fades out what is playing, since to cut it off would click.
func (s *Speaker) Close() {
	if s.working.Swap(false) && !s.mixer.Silent() {
		s.mixer.Hush()
		deviceBuffer, mixAhead := platform.This.SoundBuffers()
		time.Sleep(2 * (mixAhead + deviceBuffer))
	}
	s.end()
}

func (s *Speaker) run() {
	quietenDriver()
	deviceBuffer, mixAhead := platform.This.SoundBuffers()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.SampleRate, ChannelCount: sound.Channels,
		Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	player := device.NewPlayer(&s.mixer)
	player.SetBufferSize(int(mixAhead*sound.SampleRate/time.Second) * sound.FrameBytes)
	player.Play()
	s.working.Store(true)
	s.suspendInSilence(device)
	s.working.Store(false)
	runtime.KeepAlive(player) // or it would be collected in mid-sound
}

// suspendInSilence wakes the device for each cue and suspends it in silence, where it would
// go on using the processor. It returns when the device fails or is closed.
func (s *Speaker) suspendInSilence(device *oto.Context) {
	rest := time.NewTimer(0)
	defer rest.Stop()
	for err := error(nil); err == nil; {
		select {
		case <-s.cued:
			err = device.Resume()
			rest.Reset(suspendAfter)
		case <-rest.C:
			if s.mixer.Silent() {
				err = device.Suspend()
			} else {
				err = device.Err()
				rest.Reset(suspendAfter)
			}
		case <-s.life.Done():
			_ = device.Suspend() // a device that has failed is quiet already
			return
		}
	}
}
