package campaign

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/display"
	"snake/sim"
)

func TestEveryChapterIsFull(t *testing.T) {
	for series, want := range map[Series]int{Levels: 64, Puzzles: 36} {
		if got := len(series.IDs()); got != want || len(series.Chapters())*series.PerChapter() != want {
			t.Errorf("%d %s in %d chapters", got, series, len(series.Chapters()))
		}
	}
}

func TestNoTwoStagesShareAnID(t *testing.T) {
	for _, stage := range append(Levels.Stages(), Puzzles.Stages()...) {
		if found, _ := StageOf(stage.File.Level); found.ID != stage.ID || found.Series != stage.Series {
			t.Errorf("%s is found as %s of the %s", stage.ID, found.ID, found.Series)
		}
	}
}

// Saved progress refers to these.
func TestIDsNeverChange(t *testing.T) {
	want := strings.Fields(`
		lawn garden-gates over-the-fence orchard lily-pond daisy butterfly knot-garden
		courtyard great-hall battlements four-towers portcullis moat winding-stair dungeon
		wormhole two-worlds saturn hourglass four-moons airlocks galaxy black-hole
		fireflies toadstools rockfall warren heads-or-tails marsh-mist thunderstorm old-serpent
		oasis caravanserai pyramid bazaar sundial lodestone quicksand scarab-tomb
		tide-race whirlpool coral-arches sponge-beds slalom-sound eddy-pools glass-lagoon shark-bay
		ice-house curling-rink fresh-snow snowflake northern-lights snowman-field cold-harbour thin-ice
		powder-store anvil blasting-pit wire-mill slag-heap conveyor-hall crucible great-furnace`)
	var got []string
	for _, stage := range Levels.Stages() {
		got = append(got, string(stage.ID))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestEveryStageIsComplete(t *testing.T) {
	for _, stage := range Levels.Stages() {
		if f := stage.File; f.Hint == "" || f.Speed == 0 || f.Edges == "" || f.Par == 0 || f.Seed == 0 {
			t.Errorf("%s lacks a key", stage.ID)
		}
	}
}

func TestEachChapterBringsInItsIdea(t *testing.T) {
	for _, stage := range Levels.Stages()[:firstStages] {
		f, i := stage.File, stage.Chapter()
		deadly, portals, twisted := f.Edges == sim.Walls, len(f.Level.Portals) > 0, f.Twists != 0
		ideas := []bool{true, deadly, portals, twisted}
		if !ideas[i] || slices.Contains(ideas[i+1:], true) {
			t.Errorf("%s does not belong in its chapter", stage.ID)
		}
	}
}

func TestTheLaterChaptersHaveTheirWorldVariedQuestsAndADuel(t *testing.T) {
	used := map[sim.Quest]bool{}
	for chapter := range slices.Chunk(Levels.Stages()[firstStages:], Levels.PerChapter()) {
		quests := map[sim.Quest]bool{}
		for _, stage := range chapter {
			quests[stage.File.Quest()], used[stage.File.Quest()] = true, true
			if stage.File.World != display.Worlds()[stage.Chapter()] {
				t.Errorf("%s is in %q", stage.ID, stage.File.World)
			}
		}
		if last := chapter[len(chapter)-1].File; len(quests) < 4 || last.Win != sim.Outlive && last.Win != sim.Outscore {
			t.Errorf("the chapter that ends with %s has %v", last.Level.Name, quests)
		}
	}
	if len(used) != len(sim.Quests()) {
		t.Errorf("the quests are %v", used)
	}
}

func TestFindByIDNameOrNumber(t *testing.T) {
	for _, stage := range Levels.Stages() {
		for _, name := range []string{string(stage.ID), strings.ToUpper(stage.File.Level.Name), strconv.Itoa(stage.Number)} {
			if found, ok := Levels.Find(name); !ok || found.ID != stage.ID {
				t.Errorf("Find(%q) = %q, want %q", name, found.ID, stage.ID)
			}
		}
	}
	for _, name := range []string{"", "0", "65", "-1", "nowhere"} {
		if found, ok := Levels.Find(name); ok {
			t.Errorf("Find(%q) = %q", name, found.ID)
		}
	}
}

func TestEveryStageSeatsAFullMatch(t *testing.T) {
	for _, stage := range Levels.Stages() {
		for _, mode := range []sim.Mode{sim.Classic, sim.Retro, sim.Drift} {
			setup := stage.File.Setup(choice.Choice{Mode: mode}, 1)
			setup.Rules = setup.Rules.WithSnakes(sim.MaxPlayers, sim.MaxSnakes-sim.MaxPlayers)
			if _, err := sim.New(setup); err != nil {
				t.Errorf("%s in %s: %v", stage.ID, mode, err)
			}
		}
	}
}
