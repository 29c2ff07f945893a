package level

import (
	"errors"
	"os"
	"reflect"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/sim/replay"
)

// Each file was recorded when version 2 was released, and must go on setting up that game.
func TestVersion2FilesMeanWhatTheyDid(t *testing.T) {
	for _, name := range []string{"quest", "puzzle"} {
		file, fileErr := Load("testdata/v2/" + name + Extension)
		data, dataErr := os.ReadFile("../../../../../sim/replay/testdata/v2/" + name + replay.Extension)
		recorded, err := replay.Decode(data)
		if err := errors.Join(fileErr, dataErr, err); err != nil {
			t.Fatal(err)
		}
		fresh, err := replay.Record(file.Setup(choice.Choice{}, recorded.Setup.Seed))
		if err != nil {
			t.Fatal(err)
		}
		if again, _ := replay.Decode(fresh.Replay().Encode()); !reflect.DeepEqual(again.Setup, recorded.Setup) {
			t.Errorf("%s sets up %+v, want %+v", name, again.Setup, recorded.Setup)
		}
	}
}
