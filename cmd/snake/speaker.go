package main

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"snake/cmd/snake/internal/platform"
	"snake/cmd/snake/internal/sound"
)

// linger is the time from the last cue until the device is suspended.
const linger = time.Second

// speaker plays cues on the sound device. Until one is open, and if there is
// none, it drops them.
type speaker struct {
	mixer   sound.Mixer
	musical bool
	opening sync.Once
	working atomic.Bool
	cued    chan struct{}
	closed  chan struct{}
	closing sync.Once
}

func newSpeaker() *speaker {
	return &speaker{cued: make(chan struct{}, 1), closed: make(chan struct{})}
}

// open looks for the device in the background, the first time that it is called.
func (s *speaker) open() { s.opening.Do(func() { go s.run() }) }

// play never waits for the device.
func (s *speaker) play(cue sound.Cue, volume sound.Volume) {
	if volume <= 0 || !s.working.Load() {
		return
	}
	s.mixer.Play(cue, volume)
	s.wake()
}

// setMusic is called for every frame, with nil while the game rests.
func (s *speaker) setMusic(song *sound.Song, volume sound.Volume) {
	if volume <= 0 || !s.working.Load() {
		song = nil
	}
	if s.mixer.SetMusic(song, volume); song != nil && !s.musical {
		s.wake()
	}
	s.musical = song != nil
}

func (s *speaker) wake() {
	select {
	case s.cued <- struct{}{}:
	default:
	}
}

// close fades out what is playing, since to cut it off would click.
func (s *speaker) close() {
	if s.working.Swap(false) && !s.mixer.Silent() {
		s.mixer.Hush()
		deviceBuffer, mixAhead := platform.This.SoundBuffers()
		time.Sleep(2 * (mixAhead + deviceBuffer))
	}
	s.closing.Do(func() { close(s.closed) })
}

func (s *speaker) run() {
	quietenDriver()
	deviceBuffer, mixAhead := platform.This.SoundBuffers()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.SampleRate, ChannelCount: sound.Channels,
		Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return
	}
	if <-ready; device.Err() != nil {
		return
	}
	player := device.NewPlayer(&s.mixer)
	player.SetBufferSize(int(mixAhead*sound.SampleRate/time.Second) * sound.FrameBytes)
	player.Play()
	s.working.Store(true)
	s.tend(device)
	s.working.Store(false)
	runtime.KeepAlive(player) // or it would be collected in mid-sound
}

// tend wakes the device for each cue and suspends it in silence, where it would
// go on using the processor. It returns when the device fails or is closed.
func (s *speaker) tend(device *oto.Context) {
	rest := time.NewTimer(0)
	defer rest.Stop()
	for err := error(nil); err == nil; {
		select {
		case <-s.cued:
			err = device.Resume()
			rest.Reset(linger)
		case <-rest.C:
			if s.mixer.Silent() {
				err = device.Suspend()
			} else {
				err = device.Err()
				rest.Reset(linger)
			}
		case <-s.closed:
			_ = device.Suspend() // a device that has failed is quiet already
			return
		}
	}
}
