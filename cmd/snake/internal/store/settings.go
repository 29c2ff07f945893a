package store

import (
	"snake/cmd/snake/internal/choice"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/layout"
	"snake/cmd/snake/internal/sound"
	"snake/sim"
)

// Limits of the settings.
const (
	MinInterfaceScale = 75
	MaxInterfaceScale = 150
	MaxFirstTo        = 9
)

// Theme names a look.
type Theme string

// The themes.
const (
	Garden   Theme = "garden"
	Night    Theme = "night"
	LCD      Theme = "lcd"
	Contrast Theme = "contrast"
)

// Themes lists the themes in the order of the menu.
func Themes() []Theme { return []Theme{Garden, Night, LCD, Contrast} }

// ParseTheme reads a theme's name in any letter case.
func ParseTheme(text string) (Theme, error) { return oneOf(Themes()...)(text) }

// Settings are what a player has chosen.
type Settings struct {
	Name           string
	Theme          Theme
	Volume         sound.Volume
	Muted          bool
	ReducedMotion  bool
	TwoKeys        bool // left and right turn the snake, as it sees them
	InterfaceScale int  // per cent
	Window         layout.Window
	Fullscreen     bool
	Keys           input.Bindings
	Mode           sim.Mode         // played last
	Choices        [4]choice.Choice // the last options of each of sim.Modes
	Versus         Versus
}

// Versus is how the last match was set up.
type Versus struct {
	Mode       sim.Mode
	Bots       int
	Difficulty sim.Difficulty
	FirstTo    int
	Level      string // empty for an open board
}

// DefaultSettings are those of a first run.
func DefaultSettings() Settings {
	s := Settings{
		Theme: Garden, Volume: 7, InterfaceScale: 100,
		Window: layout.Window{W: layout.DefaultWidth, H: layout.DefaultHeight},
		Keys:   input.DefaultBindings(), Mode: sim.Classic,
		Versus: Versus{Mode: sim.Classic, Bots: 1, Difficulty: sim.Medium, FirstTo: 3},
	}
	for i, mode := range sim.Modes() {
		s.Choices[i].Mode = mode
	}
	return s
}
