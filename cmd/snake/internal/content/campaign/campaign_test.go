package campaign

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/sim"
)

func TestFourChaptersOfEight(t *testing.T) {
	chapters := Chapters()
	if len(chapters) != 4 {
		t.Fatalf("%d chapters", len(chapters))
	}
	for _, chapter := range chapters {
		if len(chapter.Stages) != 8 {
			t.Errorf("%s has %d stages", chapter.Name, len(chapter.Stages))
		}
	}
}

// Saved progress refers to these.
func TestIDsNeverChange(t *testing.T) {
	want := strings.Fields(`
		lawn garden-gates over-the-fence orchard lily-pond daisy butterfly knot-garden
		courtyard great-hall battlements four-towers portcullis moat winding-stair dungeon
		wormhole two-worlds saturn hourglass four-moons airlocks galaxy black-hole
		fireflies toadstools rockfall warren heads-or-tails marsh-mist thunderstorm old-serpent`)
	var got []string
	for _, stage := range Stages() {
		got = append(got, string(stage.ID))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestEveryStageIsComplete(t *testing.T) {
	for _, stage := range Stages() {
		if f := stage.File; f.Hint == "" || f.Goal == 0 || f.Speed == 0 || f.Edges == "" || f.Par == 0 || f.Seed == 0 {
			t.Errorf("%s lacks a key", stage.ID)
		}
	}
}

func TestEachChapterBringsInItsIdea(t *testing.T) {
	for i, chapter := range Chapters() {
		for _, stage := range chapter.Stages {
			f := stage.File
			deadly, portals, twisted := f.Edges == sim.Walls, len(f.Level.Portals) > 0, f.Twists != 0
			ideas := []bool{true, deadly, portals, twisted}
			if !ideas[i] || slices.Contains(ideas[i+1:], true) {
				t.Errorf("%s does not belong in %s", stage.ID, chapter.Name)
			}
		}
	}
}

func TestFindByIDNameOrNumber(t *testing.T) {
	for _, stage := range Stages() {
		for _, name := range []string{string(stage.ID), strings.ToUpper(stage.File.Level.Name), strconv.Itoa(stage.Number)} {
			if found, ok := Find(name); !ok || found.ID != stage.ID {
				t.Errorf("Find(%q) = %q, want %q", name, found.ID, stage.ID)
			}
		}
	}
	for _, name := range []string{"", "0", "33", "-1", "nowhere"} {
		if found, ok := Find(name); ok {
			t.Errorf("Find(%q) = %q", name, found.ID)
		}
	}
}

func TestEveryStageSeatsAFullMatch(t *testing.T) {
	for _, stage := range Stages() {
		for _, mode := range []sim.Mode{sim.Classic, sim.Retro, sim.Drift} {
			setup := stage.File.Setup(choice.Choice{Mode: mode}, 1)
			setup.Rules = setup.Rules.WithSnakes(sim.MaxPlayers, sim.MaxSnakes-sim.MaxPlayers)
			if _, err := sim.New(setup); err != nil {
				t.Errorf("%s in %s: %v", stage.ID, mode, err)
			}
		}
	}
}
