package speaker

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"snake/cmd/snake/internal/platform"
	"snake/cmd/snake/internal/sound"
)

// A process can open the sound device only once, so the speaker under test
// runs in a copy of the test program, where this variable is set.
const speakerChild = "SNAKE_SPEAKER_CHILD"

// serveSpeaker is the child. It says whether it has a device, and then plays
// the effect whose number is each byte of its input.
func serveSpeaker() {
	s := New()
	s.Play(sound.Cue{Effect: sound.Crash}, sound.MaxVolume) // too early to be heard
	s.Open()
	s.Open()
	patience, _ := time.ParseDuration(os.Getenv(speakerChild))
	for start := time.Now(); !s.working.Load() && time.Since(start) < patience; {
		time.Sleep(time.Millisecond)
	}
	fmt.Println(s.working.Load())
	in := bufio.NewReader(os.Stdin)
	for effect, err := in.ReadByte(); err == nil; effect, err = in.ReadByte() {
		s.Play(sound.Cue{Effect: sound.Effect(effect)}, sound.MaxVolume)
	}
	s.Close()
	s.Close()
	os.Exit(0)
}

// startSpeaker runs the child under an ALSA configuration. When the test ends,
// the child must stop cleanly, having printed no error.
func startSpeaker(t testing.TB, config string, patience time.Duration) (play func(sound.Effect), working bool) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "alsa.conf")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	var complaints strings.Builder
	child := exec.Command(os.Args[0], "-test.run=^TestSpeakerWithoutADeviceSaysNothing$")
	child.Env = append(os.Environ(), "ALSA_CONFIG_PATH="+path, speakerChild+"="+patience.String())
	child.Stderr = &complaints
	in, inErr := child.StdinPipe()
	out, outErr := child.StdoutPipe()
	if err := errors.Join(inErr, outErr, child.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(in.Close(), child.Wait()); err != nil || complaints.Len() > 0 {
			t.Errorf("the speaker ended with %v, and printed %q", err, &complaints)
		}
	})
	if _, err := fmt.Fscan(out, &working); err != nil {
		t.Fatal(err)
	}
	return func(effect sound.Effect) {
		if _, err := in.Write([]byte{byte(effect)}); err != nil {
			t.Fatal(err)
		}
	}, working
}

func TestSpeakerWithoutADeviceSaysNothing(t *testing.T) {
	if os.Getenv(speakerChild) != "" {
		serveSpeaker()
	}
	play, working := startSpeaker(t, "", 500*time.Millisecond)
	if working {
		t.Error("the speaker found a device")
	}
	for range 1000 {
		play(sound.Eat)
	}
}

// soundCard stands in for a device: it drains a FIFO as fast as sound plays.
type soundCard struct {
	fifo *os.File
	due  time.Time
}

const (
	fifoBytes      = 4096 // the least that a FIFO can hold
	soundByteSpeed = sound.SampleRate * sound.FrameBytes
)

func captureSpeaker(t testing.TB) (*soundCard, func(sound.Effect)) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out.fifo")
	if err := unix.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		t.Fatal(err)
	}
	card := &soundCard{fifo: os.NewFile(uintptr(fd), path)}
	t.Cleanup(func() { card.fifo.Close() })
	if _, err := unix.FcntlInt(uintptr(fd), unix.F_SETPIPE_SZ, fifoBytes); err != nil {
		t.Fatal(err)
	}
	config := fmt.Sprintf(`pcm.!default { type file; slave.pcm { type null }; file %q; format "raw" }`, path)
	play, working := startSpeaker(t, config, time.Minute)
	if !working {
		t.Fatal("the speaker found no device")
	}
	return card, play
}

// next returns a millisecond of output, or nil if none comes for a second.
func (c *soundCard) next(t testing.TB) []byte {
	t.Helper()
	deviceBuffer, _ := platform.This.SoundBuffers()
	if c.due = c.due.Add(time.Millisecond); time.Since(c.due) > deviceBuffer {
		c.due = time.Now() // it ran dry, and starts afresh
	}
	time.Sleep(time.Until(c.due))
	chunk := make([]byte, soundByteSpeed/1000)
	if err := c.fifo.SetReadDeadline(time.Now().Add(time.Second)); err != nil {
		t.Fatal(err)
	}
	if n, _ := io.ReadFull(c.fifo, chunk); n > 0 {
		return chunk[:n]
	}
	return nil
}

// untilSuspended returns all output up to the time when it stops.
func (c *soundCard) untilSuspended(t testing.TB) (heard []byte) {
	t.Helper()
	for chunk := c.next(t); chunk != nil; chunk = c.next(t) {
		if heard = append(heard, chunk...); len(heard) > 10*soundByteSpeed {
			t.Fatal("the device is never suspended")
		}
	}
	return heard
}

// audible drops the silent frames, of which a busy machine may add some.
func audible(stream []byte) (frames []byte) {
	for frame := range slices.Chunk(stream, sound.FrameBytes) {
		if slices.Max(frame) > 0 {
			frames = append(frames, frame...)
		}
	}
	return frames
}

func TestSpeakerWakesPlaysEverySampleAndIsSuspended(t *testing.T) {
	card, play := captureSpeaker(t)
	if early := audible(card.untilSuspended(t)); len(early) > 0 {
		t.Errorf("%d bytes of sound came before any cue", len(early))
	}
	play(sound.Bonus)
	heard := audible(card.untilSuspended(t))

	var mixer sound.Mixer
	mixer.Play(sound.Cue{Effect: sound.Bonus}, sound.MaxVolume)
	mixed := make([]byte, soundByteSpeed)
	if _, err := io.ReadFull(&mixer, mixed); err != nil {
		t.Fatal(err)
	}
	if want := audible(mixed); len(want) == 0 || !bytes.Equal(heard, want) {
		t.Errorf("the device got %d bytes of sound that are not the %d that were mixed", len(heard), len(want))
	}
}

// BenchmarkSpeakerLatency times a cue until it has come out of the far end of
// the device's buffer and the FIFO, which is more than the time to get into them.
func BenchmarkSpeakerLatency(b *testing.B) {
	card, play := captureSpeaker(b)
	rests := map[string]func(){
		"suspended": func() { card.untilSuspended(b) },
		"running": func() {
			for range 200 + time.Now().Nanosecond()%10 {
				card.next(b)
			}
		},
	}
	for _, state := range []string{"suspended", "running"} {
		b.Run(state, func(b *testing.B) {
			var waits []time.Duration
			for b.Loop() {
				rests[state]()
				start := time.Now()
				for play(sound.Tick); len(audible(card.next(b))) == 0; {
					if time.Since(start) > 10*time.Second {
						b.Fatal("the cue was never heard")
					}
				}
				waits = append(waits, time.Since(start))
			}
			slices.Sort(waits)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*waits[len(waits)/2].Seconds(), "ms-median")
			b.ReportMetric(1000*waits[len(waits)-1].Seconds(), "ms-worst")
		})
	}
}
