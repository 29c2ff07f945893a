// Package launch describes what a window is to open with.
package launch

import (
	"bufio"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"snake/cmd/snake/internal/content/arenagame"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/arena"
	"snake/sim/battle"
	"snake/sim/replay"
)

// Launch is what the command line asks of the window. A zero field asks nothing.
// The game that it describes, in classic unless it names a mode, is valid.
type Launch struct {
	Dirs       store.Dirs
	Window     display.Size
	Scale      int // pixels to a cell, in that window
	Fullscreen bool
	Mute       bool
	Stats      bool
	Language   language.Code
	Theme      display.Theme
	World      display.World
	Steering   input.Style
	Step       bool

	Choice      choice.Choice
	Seed        sim.Seed
	HasSeed     bool
	Level       *level.File
	Players     int
	Bots        int        // of --bots alone
	Rivals      rival.List // of --rival, seated after those
	SuddenDeath bool
	Autopilot   bool
	Direct      bool   // go straight to the ready screen
	Record      string // where to write the replay
	Log         string // and a battle's log

	Arena   *arena.Setup      // nil unless that is the game
	Battle  *battlegame.Setup // likewise
	Network *Network          // nil unless the window hosts or joins

	Replay recording.Recording // to watch
	Pack   *level.Pack
	Edit   string // the path of a level, which need not exist yet
}

// Network is `snake host` or `snake join`.
type Network struct {
	Hosts   bool
	Address string // to listen on, or to join; empty for the usual one, or to look for games
	Code    string // empty for a fresh one, or to ask for it
	Guests  int    // that the host waits for
}

// AllRivals counts those of --bots and of --rival.
func (l *Launch) AllRivals() int { return l.Bots + len(l.Rivals) }

// Seated gives rules a seat for so many people and for all the rivals. Their difficulty is
// then true of some rival, since an achievement goes by it, as does a game that is continued.
func (l *Launch) Seated(rules sim.Rules, people int) sim.Rules {
	rules = rules.WithSnakes(people, l.AllRivals())
	rules.SuddenDeath = l.SuddenDeath
	if l.Bots == 0 && len(l.Rivals) > 0 && rules.Versus() {
		rules.Difficulty = l.Rivals.Difficulty(rules.Difficulty)
	}
	return rules
}

// Over lays the flags over the settings. A mode that cannot take them is left alone.
func (l *Launch) Over(s settings.Settings) settings.Settings {
	s.Window, s.Theme, s.Mode = cmp.Or(l.Window, s.Window), cmp.Or(l.Theme, s.Theme), cmp.Or(l.Choice.Mode, s.Mode)
	s.Fullscreen, s.Muted, s.Language = s.Fullscreen || l.Fullscreen, s.Muted || l.Mute, cmp.Or(l.Language, s.Language)
	s.Versus.SuddenDeath = s.Versus.SuddenDeath || l.SuddenDeath
	s.Steering, s.Step = cmp.Or(l.Steering, s.Steering), s.Step || l.Step
	s.Arena.World = cmp.Or(l.World, s.Arena.World)
	for i, mode := range sim.Modes() {
		s.Worlds[i] = cmp.Or(l.World, s.Worlds[i])
		flags := l.Choice
		flags.Mode = mode
		for _, c := range [...]choice.Choice{s.Choices[i].With(flags), flags} {
			if setup := (sim.Setup{Rules: c.Rules()}); setup.Validate() == nil {
				s.Choices[i] = c
				break
			}
		}
	}
	return s
}

// sniffed is how much of a file shows what it is.
const sniffed = 16

// Read is the recording.Reader of every kind of game that the program plays.
func Read(data []byte) (recording.Recording, error) {
	switch {
	case arenagame.Owns(data):
		return arenagame.Read(data)
	case gravitygame.Owns(data):
		return gravitygame.Read(data)
	case battlegame.Owns(data):
		return battlegame.Read(data)
	case battlegame.IsJSON(data[:min(len(data), sniffed)]):
		return battlegame.ReadLog(data)
	}
	return grid.Read(data)
}

// Open reads a replay, known by its content or its name, or else a level. It
// reads the file once, so that a pipe will do.
func Open(path string, read recording.Reader) (recording.Recording, *level.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, usertext.InFile(path, err)
	}
	defer file.Close()
	in := bufio.NewReader(file)
	start, _ := in.Peek(sniffed) // a failure shows again in the read that follows
	if replay.Sniff(start) || battlegame.IsJSON(start) || strings.EqualFold(filepath.Ext(path), replay.Extension) {
		run, err := read.From(in)
		return run, nil, usertext.InFile(path, err)
	}
	board, err := level.Read(path, in)
	return nil, board, err
}

// WorldOf is the world of a game on a board, which is nil if it is open: the board's
// own, or else the one that the player chose, or else the mode's.
func WorldOf(board *sim.Level, mode sim.Mode, chosen display.World) display.World {
	if board != nil {
		if own, err := display.ParseWorld(board.World); err == nil {
			return own
		}
		if stage, ok := campaign.StageOf(board); ok {
			return stage.World()
		}
		chosen = cmp.Or(daily.WorldOf(board.Name), chosen)
	}
	switch mode {
	case sim.Drift:
		return cmp.Or(chosen, display.Dunes)
	case arena.Mode:
		return cmp.Or(chosen, display.Stars)
	case battle.Mode:
		return cmp.Or(chosen, display.Castle)
	case sim.Rush:
		return cmp.Or(chosen, display.Frost)
	}
	return cmp.Or(chosen, display.GardenWorld)
}

// IsPack reports whether a file holds several levels. A pipe never does, since it could not be read again.
func IsPack(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	_, err = level.LoadPack(path)
	return !errors.Is(err, level.ErrNotPack)
}
