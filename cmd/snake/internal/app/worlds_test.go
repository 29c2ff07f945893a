package app_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/paint"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

func inWorld(name display.World) launch.Launch {
	flags := classic()
	flags.World = name
	return flags
}

func showsWorld(t *testing.T, v *apptest.Driver, want display.World) {
	t.Helper()
	if got := v.Frame.Batch.Backdrop.Picture.Background; got != world.Named(want).Land.Colour() {
		t.Errorf("the land is %x, which is not that of %s", got, want)
	}
}

func TestMusicIsTheWorldsAndRestsWhenTheGameDoes(t *testing.T) {
	v := apptest.New(t).Run(inWorld(display.Reef))
	for i, key := range []input.Key{input.Enter, 'P'} {
		if playing := v.Frame.Music != nil; playing != (i == 1) {
			t.Fatalf("music is %v on %s", playing, v.Screen())
		}
		if i == 1 && *v.Frame.Music != *world.Named(display.Reef).Music {
			t.Errorf("the reef plays %+v", v.Frame.Music)
		}
		v.Press(key).Wait(time.Second)
	}
	if v.Frame.Music != nil {
		t.Error("a pause has music")
	}
	if v.Press('M').Frame.MusicVolume != 0 {
		t.Error("muting leaves the music")
	}
}

func TestAWorldFromOptionsOutlastsARun(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Mode and rules").Click("World").Press(input.Right)
	v.Quit()
	v.Run(launch.Launch{}).Press(input.Enter)
	if chosen := v.Store.Settings(); *chosen.WorldFor(sim.Classic) == "" || *chosen.WorldFor(sim.Classic) == display.GardenWorld {
		t.Errorf("the world is %q", *chosen.WorldFor(sim.Classic))
	} else {
		showsWorld(t, v, *chosen.WorldFor(sim.Classic))
	}
}

func TestALevelsWorldComesBeforeThePlayersAndIsSavedWithTheGame(t *testing.T) {
	file := *campaign.Levels.Stages()[0].File
	file.World = display.Forge
	file.SetMap("Mine", file.Map())
	flags := inWorld(display.Reef)
	flags.Level = &file
	v := apptest.New(t).Run(flags).Press(input.Enter).Wait(time.Second / 2)
	showsWorld(t, v, display.Forge)
	v.Quit()
	showsWorld(t, v.Continue(launch.Launch{}), display.Forge)
}

func TestTheReadyScreenLeavesEveryCampaignBoardInView(t *testing.T) {
	for _, size := range []display.Size{{W: 800, H: 600}, {W: 1920, H: 1080}} {
		for _, stage := range campaign.Levels.Stages() {
			flags := direct(choice.Choice{})
			flags.Level, flags.Window = stage.File, size
			v := apptest.New(t).Run(flags).Sees("Start (Enter)")
			showsWorld(t, v, stage.World())
			panel := new(world.Wardrobe).Look(display.Garden, stage.World(), sim.Classic).Theme.Panel
			for _, q := range v.Frame.Batch.Quads[v.Frame.Batch.Pane.To:] {
				if over := q.Centre.Y + q.Half.Y - v.Frame.Batch.Pane.Area.Y; q.Colour == panel && over > 0 {
					t.Errorf("%s at %v: %v pixels of the board are covered", stage.File.Level.Name, size, over)
				}
			}
		}
	}
}

func TestWithReducedMotionOnlyTheSnakeMovesInAnyWorld(t *testing.T) {
	for _, name := range display.Worlds() {
		v := apptest.New(t)
		v.Run(launch.Launch{}).Click("Settings").Click("Accessibility").Click("Reduced motion").Quit()
		v.Run(inWorld(name)).Press(input.Enter)
		area := v.Frame.Batch.Pane.Area
		away := func() []quad.Quad {
			return slices.DeleteFunc(slices.Clone(v.Wait(time.Second/3).Frame.Batch.Quads), func(q quad.Quad) bool {
				return quad.Around(area.Centre(), area.W*2, area.H/4).Contains(q.Centre)
			})
		}
		if first := away(); len(first) == 0 || !slices.Equal(first, away()) {
			t.Errorf("something moves in %s", name)
		}
	}
}

func TestARaisedWallIsAddedToTheBackdropAsIfItHadBeenThere(t *testing.T) {
	picture := func(v *apptest.Driver) *image.RGBA {
		img := image.NewRGBA(image.Rect(0, 0, 800, 600))
		paint.Onto(img, v.Frame.Batch.Backdrop.Picture)
		return img
	}
	flags := direct(choice.Choice{Twists: sim.WallsTwist})
	flags.Autopilot = true
	v := apptest.New(t).Run(flags).Wait(time.Second / 2)
	bare, edition := picture(v), v.Frame.Batch.Backdrop.Edition
	v.Until("Score: 4").Press('P')
	grown := picture(v)
	if v.Frame.Batch.Backdrop.Edition != edition || slices.Equal(grown.Pix, bare.Pix) {
		t.Error("the walls are missing, or the backdrop was made afresh for them")
	}
	afresh := picture(v.Resize(display.Size{W: 640, H: 480}).Resize(display.Size{W: 800, H: 600}))
	if !slices.Equal(grown.Pix, afresh.Pix) {
		t.Error("the walls look different once the backdrop is made afresh")
	}
}

func TestTheParClockSaysWhatItCounts(t *testing.T) {
	flags := direct(choice.Choice{})
	flags.Level = campaign.Levels.Stages()[0].File
	apptest.New(t).Run(flags).Press(input.Enter).Sees("0:00, target 0:19")
}
