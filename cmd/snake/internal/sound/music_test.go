package sound

import (
	"encoding/binary"
	"math"
	"testing"
)

func TestMusicLoopsAtItsOwnVolumeAndRests(t *testing.T) {
	song := &Song{Beat: 0.1, Tune: "c.eG", Low: "c...", Lead: Bell, Bass: Flute}
	peak := func(m *Mixer, seconds int) (most float64) {
		chunk := make([]byte, 8*SampleRate/100)
		for range 100 * seconds {
			if _, err := m.Read(chunk); err != nil {
				t.Fatal(err)
			}
			for i := 0; i < len(chunk); i += 4 {
				most = max(most, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(chunk[i:])))))
			}
		}
		return most
	}
	var soft, loud Mixer
	soft.SetMusic(song, 3)
	loud.SetMusic(song, MaxVolume)
	peak(&loud, 2)
	if quiet, full := peak(&soft, 1), peak(&loud, 1); quiet == 0 || full < 2*quiet || full > 0.5 {
		t.Errorf("the peaks are %v at 3, and %v at the most on a later time round", quiet, full)
	}
	loud.SetMusic(nil, MaxVolume)
	if peak(&loud, 2); peak(&loud, 1) != 0 {
		t.Error("it plays on")
	}
}
