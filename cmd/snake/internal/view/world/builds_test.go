package world

import (
	"slices"
	"testing"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
	"snake/sim"
)

func TestEveryBuildIsOfALevelInItsWorldAndStandsOut(t *testing.T) {
	eachLook(func(name string, l *Look) {
		for level, own := range l.built {
			stage, ok := campaign.Levels.Find(level)
			if !ok || Named(stage.World()).Name != l.Name || l.For(stage.File.Level) != own {
				t.Fatalf("%s: %s is not one of its levels", name, level)
			}
			for i, part := range own.Parts {
				holds := func(c sim.Cell) bool { return part.Within.Contains(quad.V(float32(c.X), float32(c.Y))) }
				ratio := strongest(art.Sprite{art.Disc(0, 0, 1, part.Top), art.Disc(0, 0, 1, part.Edge)}, l.Ground.Colour())
				if ratio < 3 || !slices.ContainsFunc(stage.File.Level.Walls, holds) {
					t.Errorf("%s: part %d of %s has %.1f:1, or no walls", name, i, level, ratio)
				}
			}
		}
	})
}

func TestOnlyTheCampaignsOwnBoardHasItsBuild(t *testing.T) {
	var wardrobe Wardrobe
	stage, _ := campaign.Levels.Find("Lily Pond")
	pond, namesake := stage.File.Level, &sim.Level{Name: "Lily Pond"}
	garden, lcd := wardrobe.Look(display.Garden, stage.World(), sim.Classic), wardrobe.Look(display.LCD, stage.World(), sim.Classic)
	if garden.For(pond).Parts == nil || garden.For(namesake) != garden || garden.For(nil) != garden || lcd.For(pond) != lcd {
		t.Error("the wrong boards have a pond")
	}
}
