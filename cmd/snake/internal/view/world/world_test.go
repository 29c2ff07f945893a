package world

import (
	"fmt"
	"strings"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/gfx/quad"
	"snake/sim"
)

func eachLook(check func(name string, l *Look)) {
	for _, name := range display.Themes() {
		for _, world := range display.Worlds() {
			for _, mode := range []sim.Mode{sim.Classic, sim.Retro} {
				check(fmt.Sprint(name, " ", world, " ", mode), new(Wardrobe).Look(name, world, mode))
			}
		}
	}
}

// The screens' own test sees only the states that its tour reaches.
func TestEveryPairOfInkAndGroundIsReadable(t *testing.T) {
	eachLook(func(name string, l *Look) {
		th := &l.Theme
		pairs := [][2]quad.Colour{
			{th.OnSurround, th.Surround}, {th.Ink, th.Field}, {th.OnAccent, th.Accent}, {th.OnAccent, th.Accent.Mix(th.Text, 0.2)},
			{th.On(th.Gold), th.Gold},
		}
		for _, ground := range []quad.Colour{th.Panel, th.Button, th.Hover} {
			pairs = append(pairs, [2]quad.Colour{th.Text, ground}, [2]quad.Colour{th.Muted, ground})
		}
		for _, numbered := range append(th.Snakes[:], th.Portals[:]...) {
			pairs = append(pairs, [2]quad.Colour{th.On(numbered), numbered})
		}
		for _, pair := range pairs {
			if ratio := theme.Contrast(pair[0], pair[1]); ratio < 4.5 {
				t.Errorf("%s: %x on %x is %.2f:1", name, pair[0], pair[1], ratio)
			}
		}
	})
}

// strongest is the greatest contrast with the ground of any shape in a sprite.
func strongest(sprite art.Sprite, ground quad.Colour) (ratio float64) {
	sprite.Recoloured(func(c quad.Colour) quad.Colour {
		ratio = max(ratio, theme.Contrast(ground.Mix(c, float32(c.A)/255), ground))
		return c
	})
	return ratio
}

// This is what keeps a board readable in greyscale, and its scenery from looking like something.
func TestWhatMattersStandsOutFromTheGroundAndSceneryDoesNot(t *testing.T) {
	const faint, strong = 2.6, 3
	eachLook(func(name string, l *Look) {
		th, ground := &l.Theme, l.Ground.Colour()
		for what, sprite := range map[string]art.Sprite{
			"the food":  l.Food,
			"a wall":    {art.Disc(0, 0, 1, l.Wall.Top), art.Disc(0, 0, 1, l.Wall.Edge)},
			"a rock":    {art.Disc(0, 0, 1, l.Rock.Top), art.Disc(0, 0, 1, l.Rock.Edge)},
			"the snake": {art.Disc(0, 0, 1, art.HexOf(th.Snakes[0])), art.Disc(0, 0, 1, art.HexOf(th.Rim))},
		} {
			if ratio := strongest(sprite, ground); ratio < strong {
				t.Errorf("%s: %s has %.1f:1", name, what, ratio)
			}
		}
		for i, tile := range l.Tiles {
			if ratio := strongest(tile, ground); ratio > faint {
				t.Errorf("%s: tile %d has %.1f:1", name, i, ratio)
			}
		}
	})
}

func TestEachWorldHasItsOwnOfEverything(t *testing.T) {
	seen := map[string]display.World{}
	for _, name := range display.Worlds() {
		w := Named(name)
		for _, part := range []string{
			fmt.Sprint(w.Name), fmt.Sprint(w.Tiles), fmt.Sprint(w.Wall), fmt.Sprint(w.Props), fmt.Sprint(w.Food), fmt.Sprint(w.Mote), fmt.Sprint(*w.Music),
		} {
			if other, shared := seen[part]; shared || part == "[]" {
				t.Errorf("%s shares %.40s with %q", name, part, other)
			}
			seen[part] = name
		}
		if song := w.Music; len(song.Tune) != len(song.Low) || strings.Trim(song.Tune+song.Low, "abcdefgABCDEFG.") != "" {
			t.Errorf("%s has parts of %d and %d beats", name, len(song.Tune), len(song.Low))
		}
	}
}

func TestThePlainThemesShowNoWorldAndNightIsDark(t *testing.T) {
	for _, world := range display.Worlds() {
		look := func(name display.Theme) *Look { return new(Wardrobe).Look(name, world, sim.Classic) }
		for _, name := range []display.Theme{display.LCD, display.Contrast} {
			if l := look(name); l.Theme != theme.Named(name) || l.Props != nil || l.Mote != nil || l.Music == nil {
				t.Errorf("%s shows something of %s", name, world)
			}
		}
		if ratio := theme.Contrast(look(display.Night).Theme.Field, quad.RGB(0)); ratio > 2.8 {
			t.Errorf("%s at night is %.1f:1 to black", world, ratio)
		}
	}
}
