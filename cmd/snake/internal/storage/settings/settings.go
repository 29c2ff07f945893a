// Package settings holds what a player has chosen, and its form as a TOML file.
package settings

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/sim"
	"snake/sim/arena"
)

// Limits of the settings.
const (
	MinInterfaceScale = 75
	MaxInterfaceScale = 200
	MinScanMillis     = 300
	MaxScanMillis     = 5000
	MaxFirstTo        = 9
	MaxVolume         = 10
)

// Volume runs from 0, which is silent, to MaxVolume.
type Volume int

// Settings are what a player has chosen.
type Settings struct {
	Name           string
	NameAsked      bool          // by a result, which asks only once
	Language       language.Code // empty for the system's
	Theme          display.Theme
	Volume         Volume
	Music          Volume
	Muted          bool
	ReducedMotion  bool
	TwoKeys        bool // left and right turn the snake, as it sees them
	Steering       input.Style
	ScanMillis     int  // for which the one switch offers each choice
	Step           bool // a game that is played alone moves once for each press
	SlowAssist     bool // it slows when the next move would crash
	ScreenKeyboard bool
	Speedrun       bool
	InterfaceScale int // per cent
	Window         display.Size
	Fullscreen     bool
	Keys           input.Bindings
	Mode           sim.Mode         // played last
	Choices        [4]choice.Choice // the last options of each of sim.Modes
	Worlds         [4]display.World // for their open boards
	Versus         Versus
	Arena          Arena
	Mixes          Mixes
	Outfit         display.Outfit
}

// Versus is how the last match was set up.
type Versus struct {
	Mode        sim.Mode
	Bots        int
	Difficulty  sim.Difficulty
	FirstTo     int
	SuddenDeath bool
	Level       string // empty for an open board
	Names       [sim.MaxPlayers]string
	Colours     [sim.MaxPlayers]int // that of which seat, from 1; 0 for the player's own seat
}

// Arena is how the arena was last played.
type Arena struct {
	Round       arena.Round
	Difficulty  sim.Difficulty
	Bots        int
	World       display.World
	ToggleBoost bool // a press turns the boost on, and the next turns it off
}

// Default is the settings of a first run.
func Default() Settings {
	s := Settings{
		Theme: display.Garden, Volume: 7, Music: 5, InterfaceScale: 100,
		Steering: input.ByKeys, ScanMillis: 1000, ScreenKeyboard: true,
		Window: display.Size{W: display.DefaultWidth, H: display.DefaultHeight},
		Keys:   input.DefaultBindings(), Mode: sim.Classic,
		Versus: Versus{Mode: sim.Classic, Bots: 1, Difficulty: sim.Medium, FirstTo: 3, SuddenDeath: true},
		Arena:  Arena{Round: arena.Endless, Difficulty: sim.Medium, Bots: arena.DefaultBots},
	}
	for i, mode := range sim.Modes() {
		s.Choices[i].Mode = mode
	}
	return s
}

// ChoiceFor is the last options of a mode.
func (s *Settings) ChoiceFor(mode sim.Mode) *choice.Choice {
	return &s.Choices[modeIndex(mode)]
}

// WorldFor is the world that was chosen for a mode, if any.
func (s *Settings) WorldFor(mode sim.Mode) *display.World {
	if mode == arena.Mode {
		return &s.Arena.World
	}
	return &s.Worlds[modeIndex(mode)]
}

func modeIndex(mode sim.Mode) int { return max(0, slices.Index(sim.Modes(), mode)) }

// MaxName is the most runes in a player's name.
const MaxName = 20

// CleanName is a name as it is kept: in any script, with accents joined to their
// letters, without control characters or stray spaces, and cut to MaxName.
func CleanName(name string) string {
	runes := []rune(tidyName(name))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxName)]))
}

func tidyName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, strings.ToValidUTF8(name, ""))
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}
