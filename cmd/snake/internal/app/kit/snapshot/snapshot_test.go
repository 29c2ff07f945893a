package snapshot

import (
	"image"
	"slices"
	"testing"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/paint"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/bot"
)

func snapshotGames(t testing.TB) (games []*sim.Game) {
	var setups []sim.Setup
	for _, mode := range sim.Modes() {
		setups = append(setups, sim.Setup{Rules: mode.Rules(sim.Medium), Seed: 3})
	}
	for _, change := range []func(*sim.Rules){
		func(r *sim.Rules) { r.Twists = sim.AllTwists() },
		func(r *sim.Rules) { r.Grid = sim.Size{W: 4, H: 4} },
		func(r *sim.Rules) { r.Grid = sim.Size{W: 1024, H: 4} },
		func(r *sim.Rules) { *r = r.WithSnakes(2, 6) },
		func(r *sim.Rules) { r.Grid, r.Length, r.Food = sim.Size{W: 48, H: 40}, 1700, sim.MaxFood },
		func(r *sim.Rules) { r.Grid, r.Length = sim.Size{W: 1024, H: 1024}, 1_000_000 },
	} {
		rules := sim.Classic.Rules(sim.Medium)
		change(&rules)
		setups = append(setups, sim.Setup{Rules: rules})
	}
	for i, stage := range append(campaign.Levels.Stages(), campaign.Puzzles.Stages()...) {
		if i%7 == 0 {
			setups = append(setups, stage.Setup())
		}
	}
	for _, setup := range setups {
		game, err := sim.New(setup)
		if err != nil {
			t.Fatal(err)
		}
		if setup.Rules.Length < 100 && !setup.Rules.Puzzle {
			for crew := bot.NewCrew(game, true); game.Status() == sim.Playing && game.Move() < 150; game.Step() {
				crew.Steer(game, game.Steer)
			}
		}
		games = append(games, game)
	}
	return games
}

func blankCanvas(size display.Size) *screen.Canvas {
	u := &screen.Canvas{UI: ui.UI{Batch: new(quad.Batch)}, ThemeName: display.Garden}
	u.Painter.Batch, u.Painter.Unit = u.Batch, 1
	u.Wear(u.Look(display.GardenWorld, sim.Classic))
	u.Batch.Reset(quad.V(float32(size.W), float32(size.H)), quad.RGB(0xff00ff))
	u.Begin(size, 100, new(ui.Focus), ui.Input{})
	return u
}

func TestASnapshotOfAnyGameIsBoundedAndStaysInItsRectangle(t *testing.T) {
	size := display.Size{W: 540, H: 400}
	for i, game := range snapshotGames(t) {
		for _, r := range []quad.Rect{quad.R(90, 80, 60, 40), quad.R(90, 80, 330, 230)} {
			u := blankCanvas(size)
			Paint(u, r, game, "")
			picture, box, strays := image.NewRGBA(image.Rect(0, 0, size.W, size.H)), u.Pixels(r), 0
			paint.Onto(picture, u.Batch)
			for y := range size.H {
				for x := range size.W {
					if picture.RGBAAt(x, y) != picture.RGBAAt(0, 0) && !box.Contains(quad.V(float32(x), float32(y))) {
						strays++
					}
				}
			}
			if quads := len(u.Batch.Quads); strays > 0 || quads < 5 || quads > mostQuads(r) {
				t.Errorf("game %d in %v: %d quads, and %d pixels outside", i, r, quads, strays)
			}
		}
	}
}

func TestCroppingKeepsThePartOfAQuadThatIsInside(t *testing.T) {
	area := quad.R(0, 0, 100, 100)
	upward := quad.Quad{Centre: quad.V(50, 10), Axis: quad.V(0, -1), Half: quad.V(30, 5)}
	if !crop(&upward, area) || upward.Part != quad.R(-30, -5, 40, 10) {
		t.Errorf("what is left is %v", upward.Part)
	}
	if outside := (quad.Quad{Centre: quad.V(120, 10), Axis: quad.V(1, 0), Half: quad.V(5, 5)}); crop(&outside, area) {
		t.Errorf("%v is left of a quad outside", outside.Part)
	}
}

func BenchmarkSnapshotOfAMillionSegments(b *testing.B) {
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Length = sim.Size{W: 1024, H: 1024}, 1_000_000
	game, err := sim.New(sim.Setup{Rules: rules})
	if err != nil {
		b.Fatal(err)
	}
	u := blankCanvas(display.Size{W: 800, H: 600})
	for b.Loop() {
		u.Batch.Quads = u.Batch.Quads[:0]
		Paint(u, quad.R(0, 0, 160, 100), game, "")
	}
}

func TestALargePictureOfAnyLevelHasItsFoodAndItsFloor(t *testing.T) {
	for _, stage := range campaign.Levels.Stages() {
		game, err := sim.New(stage.Setup())
		if err != nil {
			t.Fatal(err)
		}
		u := blankCanvas(display.Size{W: 800, H: 600})
		Paint(u, quad.R(90, 80, 310, 230), game, display.GardenWorld)
		look := u.Look(display.GardenWorld, game.Rules().Mode)
		for _, sprite := range []art.Sprite{look.Tiles[0], look.Food} {
			sprite.Recoloured(func(c quad.Colour) quad.Colour {
				shown := slices.ContainsFunc(u.Batch.Quads, func(q quad.Quad) bool { return q.Colour == c })
				if !shown && game.Rules().Mode != sim.Retro && slices.ContainsFunc(game.Items(), func(i sim.Item) bool { return i.Kind == sim.FoodItem }) {
					t.Errorf("%s lacks the colour %x", stage.ID, c)
				}
				return c
			})
		}
	}
}
