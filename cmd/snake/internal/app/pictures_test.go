package app_test

import (
	"testing"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

func canvasIn(theme display.Theme) *screen.Canvas {
	u := &screen.Canvas{UI: ui.UI{Batch: new(quad.Batch)}, ThemeName: theme, Size: display.Size{W: 800, H: 600}}
	u.Wear(u.Look(display.GardenWorld, sim.Classic))
	u.Batch.Reset(quad.V(800, 600), quad.Colour{})
	u.Begin(u.Size, 100, new(ui.Focus), ui.Input{})
	return u
}

func TestTheGalleryNamesEveryFamily(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Twists")
	for _, family := range pieces.Families() {
		v.Sees(string(family.Name()))
	}
}

func TestATwistsPictureAllocatesNothing(t *testing.T) {
	for _, theme := range display.Themes() {
		u, all := canvasIn(theme), sim.AllTwists()
		allocations := testing.AllocsPerRun(3, func() {
			u.Batch.Quads = u.Batch.Quads[:0]
			for twist := range all.Each() {
				describe.TwistPicture(u, quad.R(10, 10, 22, 22), twist)
			}
		})
		if allocations > 0 {
			t.Errorf("in %s there are %v allocations", theme, allocations)
		}
	}
}

func TestRetroFollowsTheHeadOnlyWhenPiecesAreOn(t *testing.T) {
	for twists, want := range map[sim.Twists]bool{0: false, sim.TwinTwist: false, sim.MinesTwist: true, sim.KeysTwist: true} {
		u, rules := canvasIn(display.Garden), sim.Retro.Rules(sim.Medium)
		rules.Twists = twists
		game, err := sim.New(sim.Setup{Rules: rules})
		if err != nil {
			t.Fatal(err)
		}
		moment := scene.Still(game)
		if view := u.ViewOf(u.BoardRoom(0), &moment, true); view.Partial() != want {
			t.Errorf("with %q the view follows: %v", twists, view.Partial())
		}
	}
}
