package theme

import (
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/gfx/quad"
	"snake/sim"
)

func TestContrastIsWCAG(t *testing.T) {
	// #767676 is the well-known lightest grey that passes on white.
	white := quad.RGB(0xffffff)
	if Contrast(white, quad.RGB(0x767676)) < 4.5 || Contrast(quad.RGB(0x777777), white) >= 4.5 {
		t.Error("the threshold is in the wrong place")
	}
}

// The screens' own test sees only the states that its tour reaches.
func TestEveryPairOfInkAndGroundIsReadable(t *testing.T) {
	for _, name := range display.Themes() {
		for _, mode := range sim.Modes() {
			th := Named(name).For(mode)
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
				if ratio := Contrast(pair[0], pair[1]); ratio < 4.5 {
					t.Errorf("%s, %s: %x on %x is %.2f:1", name, mode, pair[0], pair[1], ratio)
				}
			}
		}
	}
}
