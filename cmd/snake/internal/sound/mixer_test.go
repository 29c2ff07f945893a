package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"
)

// listen reads so many frames, and returns one channel of them.
func listen(t testing.TB, m *Mixer, frames int) []float64 {
	t.Helper()
	raw := make([]byte, frames*FrameBytes)
	if _, err := io.ReadFull(m, raw); err != nil {
		t.Fatal(err)
	}
	samples := make([]float64, 0, frames)
	for frame := range slices.Chunk(raw, FrameBytes) {
		if !slices.Equal(frame[:4], frame[4:]) {
			t.Fatal("the channels differ")
		}
		samples = append(samples, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame))))
	}
	return samples
}

// render plays a cue to its end, with silence on both sides.
func render(t testing.TB, cue Cue, volume Volume) []float64 {
	t.Helper()
	var m Mixer
	samples := listen(t, &m, 10)
	m.Play(cue, volume)
	for !m.Silent() {
		if samples = append(samples, listen(t, &m, readFrames)...); len(samples) > 2*SampleRate {
			t.Fatalf("%v lasts over two seconds", cue)
		}
	}
	return append(samples, listen(t, &m, 10)...)
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

// hiss is the peak of the fourth difference, which all but removes a tone
// below 4 kHz and makes a jump three times as great.
func hiss(samples []float64) float64 {
	samples = slices.Clone(samples)
	for range 4 {
		for i := range len(samples) - 1 {
			samples[i] = samples[i+1] - samples[i]
		}
		samples = samples[:len(samples)-1]
	}
	return peak(samples)
}

const click = 0.03 // the hiss of a jump by a hundredth of full scale

func TestEveryEffectIsHeardAndSmooth(t *testing.T) {
	cues := []Cue{{Eat, topStep}}
	for effect := range effects {
		cues = append(cues, Cue{Effect: effect})
	}
	var heard [][]float64
	for _, cue := range cues {
		samples := render(t, cue, MaxVolume)
		if p := peak(samples); p < 0.1 || p > ceiling {
			t.Errorf("%v peaks at %.2f", cue, p)
		}
		if h := hiss(samples); h > click {
			t.Errorf("%v clicks: %.3f", cue, h)
		}
		if peak(samples[:SampleRate/100]) < 0.05 {
			t.Errorf("%v is not heard within 10 ms", cue)
		}
		if slices.ContainsFunc(heard, func(other []float64) bool { return slices.Equal(other, samples) }) {
			t.Errorf("%v sounds like another effect", cue)
		}
		heard = append(heard, samples)
	}
}

func TestACrowdOfCuesNeitherClipsNorClicks(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var m Mixer
	var samples []float64
	for range 300 {
		for range dice.IntN(20) {
			m.Play(Cue{Effect(dice.IntN(int(effects))), dice.IntN(20)}, MaxVolume)
		}
		samples = append(samples, listen(t, &m, 1+dice.IntN(500))...)
	}
	if p := peak(samples); p > ceiling || p < ceiling/2 {
		t.Errorf("the mix peaks at %.2f", p)
	}
	if h := hiss(samples); h > click {
		t.Errorf("the mix clicks: %.3f", h)
	}
}

// strongest finds the loudest pitch, to the nearest semitone.
func strongest(samples []float64) (best pitch) {
	most := 0.0
	for p := c3; p < c6+24; p++ {
		var sum complex128
		turn, at := cmplx.Rect(1, 2*math.Pi*p.hertz()/SampleRate), complex(1, 0)
		for _, s := range samples {
			sum, at = sum+at*complex(s, 0), at*turn
		}
		if size := cmplx.Abs(sum); size > most {
			best, most = p, size
		}
	}
	return best
}

func TestEatingRisesWithAStreakUpToATop(t *testing.T) {
	heard := func(step int) pitch { return strongest(render(t, Cue{Eat, step}, MaxVolume)) }
	for step := range topStep {
		if low, high := heard(step), heard(step+1); high <= low {
			t.Errorf("step %d is at %v and the next at %v", step, low, high)
		}
	}
	if heard(math.MaxInt) != heard(topStep) || heard(-1) != heard(0) {
		t.Error("a step out of range is not held to the range")
	}
}

func TestEachVolumeIsLouderThanTheLast(t *testing.T) {
	loudness := func(v Volume) float64 { return peak(render(t, Cue{Effect: Count}, v)) }
	for v := range MaxVolume {
		if loudness(v+1) <= loudness(v) {
			t.Errorf("volume %d is no louder than %d", v+1, v)
		}
	}
	if loudness(0) != 0 || loudness(-3) != 0 || loudness(99) != loudness(MaxVolume) {
		t.Error("volume is not held between silence and the maximum")
	}
}

func TestSnakesThatEatTogetherAreHeardOnce(t *testing.T) {
	var one, eight Mixer
	one.Play(Cue{Effect: Eat}, MaxVolume)
	for range 8 {
		eight.Play(Cue{Effect: Eat}, MaxVolume)
	}
	if !slices.Equal(listen(t, &one, 2000), listen(t, &eight, 2000)) {
		t.Error("eight cues at once differ from one")
	}
}

func TestHushFadesOut(t *testing.T) {
	for wait := 2000; wait < 2100; wait += 20 {
		var m Mixer
		m.Play(Cue{Effect: Win}, MaxVolume)
		samples := listen(t, &m, wait)
		m.Hush()
		samples = append(samples, listen(t, &m, fadeFrames+10)...)
		if h := hiss(samples); !m.Silent() || h > click {
			t.Errorf("silent: %v, hiss: %.3f", m.Silent(), h)
		}
	}
}

func TestReadGivesWholeFrames(t *testing.T) {
	var m Mixer
	if n, err := m.Read(make([]byte, 2*FrameBytes+3)); n != 2*FrameBytes || err != nil {
		t.Errorf("read %d bytes, %v", n, err)
	}
	if _, err := m.Read(make([]byte, 3)); !errors.Is(err, io.ErrShortBuffer) {
		t.Errorf("less than a frame gives %v", err)
	}
}

// playThrough plays a cue to its end, and returns how many frames that took.
func playThrough(m *Mixer, cue Cue, buffer []byte) (frames int) {
	for m.Play(cue, MaxVolume); !m.Silent(); {
		n, _ := m.Read(buffer)
		frames += n / FrameBytes
	}
	return frames
}

func TestACueAllocatesNothing(t *testing.T) {
	var m Mixer
	buffer := make([]byte, 4096)
	for effect := range effects {
		if n := testing.AllocsPerRun(3, func() { playThrough(&m, Cue{Effect: effect}, buffer) }); n != 0 {
			t.Errorf("effect %d allocates %v times", effect, n)
		}
	}
}

// BenchmarkMixer plays the busiest tune.
func BenchmarkMixer(b *testing.B) {
	var m Mixer
	buffer, frames := make([]byte, 4096), 0
	b.ReportAllocs()
	for b.Loop() {
		frames += playThrough(&m, Cue{Effect: Record}, buffer)
	}
	b.ReportMetric(100*b.Elapsed().Seconds()*SampleRate/float64(frames), "%cpu")
}
