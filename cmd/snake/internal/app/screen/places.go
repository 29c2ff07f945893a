package screen

import (
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
)

// Place is somewhere to go. The shell builds its screen, in app/open.go.
type Place interface{ isPlace() }

type (
	// Menu is a place that needs no more than its name.
	Menu uint8
	// Game is the ready screen of a new game.
	Game struct{ Plan attempt.Plan }
	// SavedGame is a game that is continued, or given up.
	SavedGame struct {
		Game   store.SavedGame
		GiveUp bool
	}
	// Result is what came of a game that has ended.
	Result struct {
		Of       *attempt.Attempt
		Speedrun *attempt.Speedrun // nil unless it was one
		Party    *player.Party     // nil unless it was shared
	}
	// Network is where a game is hosted or joined: at once, if the flags ask for that.
	Network struct{ Flags *launch.Launch }
	// SharedRound is the round that a party is playing.
	SharedRound struct{ Party *player.Party }
	// Replay is the viewer.
	Replay struct{ Run recording.Recording }
	// Examination is the page about one turn of a replay.
	Examination struct {
		Run  recording.Recording
		Move int
	}
	// LevelFile is a game on the level in a file.
	LevelFile struct{ Path string }
	// DroppedFile is whatever a file holds: a replay or a level.
	DroppedFile struct{ Path string }
	// Pack is the page of a pack of levels.
	Pack struct{ Of *level.Pack }
	// Failure says why something did not work.
	Failure struct {
		Heading words.Phrase
		Cause   error
	}
	// Editor edits a file, which need not exist, or with no path a new level.
	Editor struct{ Path string }
	// EditedCopy is the editor on a new level that begins as another.
	EditedCopy struct{ Of *level.File }
	// RecoveredDraft is the editor on work that an earlier run left unsaved.
	RecoveredDraft struct{ Draft store.Draft }
	// BoardPicker offers every level, or nil for an open field. With the level
	// comes the name by which campaign.Resolve finds it again.
	BoardPicker struct {
		Picked func(file *level.File, name string)
	}
	// Child is a screen that its parent has built, since it works on the same things.
	Child struct{ Screen Screen }
)

// The menus.
const (
	Options Menu = iota
	Twists
	Campaign
	Arena
	Puzzles
	Versus
	Daily
	Records
	Replays
	Awards
	Wardrobe
	SavedGames
	OwnLevels
	Settings
	Keys
	Access
)

func (Menu) isPlace()           {}
func (Pack) isPlace()           {}
func (Failure) isPlace()        {}
func (Game) isPlace()           {}
func (SavedGame) isPlace()      {}
func (Result) isPlace()         {}
func (Examination) isPlace()    {}
func (Replay) isPlace()         {}
func (LevelFile) isPlace()      {}
func (DroppedFile) isPlace()    {}
func (EditedCopy) isPlace()     {}
func (Editor) isPlace()         {}
func (BoardPicker) isPlace()    {}
func (RecoveredDraft) isPlace() {}
func (Network) isPlace()        {}
func (SharedRound) isPlace()    {}
func (Child) isPlace()          {}

// Next is where to go: what closes, and then what opens. The zero value stays.
type Next struct {
	Close Closing
	Open  Place
}

// Closing is how much closes.
type Closing uint8

// The kinds of closing.
const (
	CloseNothing Closing = iota
	CloseScreen
	CloseToTitle
	CloseProgram
)

// Stay goes nowhere.
func Stay() Next { return Next{} }

// Back closes the screen.
func Back() Next { return Next{Close: CloseScreen} }

// Home goes back to the title menu, or to a screen that holds work.
func Home() Next { return Next{Close: CloseToTitle} }

// Quit closes the program.
func Quit() Next { return Next{Close: CloseProgram} }

// Open puts a place on top of the screen.
func Open(p Place) Next { return Next{Open: p} }

// Replace closes the screen, and opens a place.
func Replace(p Place) Next { return Next{CloseScreen, p} }

// PlayInstead closes the screen for a new game.
func PlayInstead(plan attempt.Plan) Next { return Replace(Game{Plan: plan}) }

// Or is other, if this stays.
func (n Next) Or(other Next) Next {
	if n.Close == CloseNothing && n.Open == nil {
		return other
	}
	return n
}
