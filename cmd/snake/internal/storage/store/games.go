package store

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/utc"
	"snake/cmd/snake/internal/words"
)

// MaxSavedGames is how many games wait to be continued. Beyond it the oldest
// becomes a file among the saved replays.
const MaxSavedGames = 50

// GameID names a game for as long as it is played, over any number of runs.
type GameID uint64

// DeviceName says what steered a seat, such as "keys 2" or "pad 1".
type DeviceName string

// SavedGame is a game that can be continued.
type SavedGame struct {
	ID      GameID              `json:"-"`
	Date    time.Time           `json:"date"`
	Purpose Purpose             `json:"occasion,omitzero"`
	Score   int                 `json:"score"`
	Devices []DeviceName        `json:"devices,omitzero"` // by seat, in versus
	Order   int                 `json:"order,omitzero"`   // of saving, which no change of the clock upsets
	Replay  recording.Recording `json:"-"`

	// Scoreless marks a game that the next one like it replaces. The first release marked none.
	Scoreless bool `json:"scoreless,omitzero"`

	// Hinted lists where a puzzle's hints were taken. It is of version 2.
	Hinted []Position `json:"hinted,omitempty"`
}

// Position stands for a game at one of its moves: it is the game's Hash there.
type Position uint32

// These keep a game with hints or assists from the releases that would forget them.
const hintedVersion, assistedVersion = 2, 3

func (SavedGame) newestVersion() int { return assistedVersion }

func (g SavedGame) neededVersion() int {
	switch {
	case g.Purpose.Assisted:
		return assistedVersion
	case len(g.Hinted) > 0:
		return hintedVersion
	}
	return fileVersion
}

func (d Dirs) gameFolder() folder[GameID] { return folder[GameID]{d.games(), "game"} }

// openGames reads at once as many games as cannot slow the start, which is all of
// them unless they are hours long.
func (s *Store) openGames() {
	budget := int64(1 << 20)
	files := s.dirs.gameFolder()
	for _, id := range files.list(&s.news) {
		if info, err := os.Stat(files.path(id)); err == nil && info.Size() <= budget {
			budget -= info.Size()
			if game, ok := s.readGame(id); ok {
				s.listGame(game)
			}
			continue
		}
		s.loading.Add("", func() {
			if game, ok := s.readGame(id); ok {
				s.news.Post(func() { s.listGame(game) })
			}
		})
	}
}

func (s *Store) readGame(id GameID) (game SavedGame, ok bool) {
	files := s.dirs.gameFolder()
	err := s.read(gameFaults(), files.path(id), maxFileBytes, func(data []byte) (err error) {
		game.Replay, err = files.parseGame(data, &game, s.Decode)
		return cmp.Or(err, game.Purpose.check())
	})
	game.ID = id
	if err == nil {
		s.gameFiles.note(id, gameFile{id, sumOf(game.Replay.Encode())})
	}
	return game, err == nil
}

func (s *Store) listGame(game SavedGame) {
	s.unlistGame(game.ID)
	at, _ := slices.BinarySearchFunc(s.games, game, func(a, b SavedGame) int {
		return cmp.Or(cmp.Compare(b.Order, a.Order), b.Date.Compare(a.Date))
	})
	s.games = slices.Insert(s.games, at, game)
}

func (s *Store) unlistGame(id GameID) {
	s.games = slices.DeleteFunc(slices.Clone(s.games), func(g SavedGame) bool { return g.ID == id })
}

// NewGameID names a game that is about to begin.
func (s *Store) NewGameID() GameID { return newID[GameID]() }

// SavedGames lists the games that can be continued, newest first.
func (s *Store) SavedGames() []SavedGame {
	s.news.Collect()
	return s.games
}

// SaveGame saves a game, over the one with its ID. Saves that come faster than
// the disk takes them are dropped for the newest. A game that has once been saved
// without the mark of Scoreless never gets it.
func (s *Store) SaveGame(game SavedGame) {
	game.Order = 1
	if len(s.games) > 0 {
		game.Order = s.games[0].Order + 1
	}
	if slices.ContainsFunc(s.games, func(g SavedGame) bool { return g.ID == game.ID && !g.Scoreless }) {
		game.Scoreless = false
	}
	s.save(gameFaults().unsaved, s.gameKey(game.ID), func() error { return s.writeGame(game) })
	for _, older := range s.games {
		if game.Scoreless && older.Scoreless && older.ID != game.ID {
			s.DropGame(older.ID)
		}
	}
	for s.unlistGame(game.ID); len(s.games) >= MaxSavedGames; {
		s.retireGame(s.games[len(s.games)-1])
	}
	s.listGame(game)
}

func (s *Store) gameKey(id GameID) string { return s.dirs.gameFolder().path(id) }

func (s *Store) retireGame(game SavedGame) {
	s.unlistGame(game.ID)
	name := fmt.Sprintf("unfinished-%s-%016x%s", utc.DayOf(game.Date), uint64(game.ID), recording.Extension)
	s.save("Could not save the oldest game: {reason}.", s.gameKey(game.ID), func() error {
		if err := safefile.Write(safefile.FreePath(filepath.Join(s.dirs.Replays, name)), game.Replay.Encode()); err != nil {
			return err
		}
		s.news.Notify(words.NewCount("{n} game can be saved. The oldest has moved to your replays.",
			"{n} games can be saved. The oldest has moved to your replays.", MaxSavedGames))
		return s.removeGame(game.ID)
	})
}

// DropGame forgets a game that has ended or been given up.
func (s *Store) DropGame(id GameID) {
	s.unlistGame(id)
	s.save(gameFaults().unsaved, s.gameKey(id), func() error { return s.removeGame(id) })
}

// SetGameAside is DropGame for a game that would not resume. Its file is kept.
func (s *Store) SetGameAside(id GameID) {
	s.unlistGame(id)
	s.saving.Add("", func() {
		if file, ours := s.fileOf(id); ours {
			_ = s.setAside(gameFaults(), s.dirs.gameFolder().path(file)) // it says so if it fails
		}
	})
}

// gameFiles remembers what this copy of the program last saw in each saved
// game's file, so that it never replaces or removes what another copy put there.
type gameFiles struct {
	mu     sync.Mutex
	byGame map[GameID]gameFile
}

type gameFile struct {
	id  GameID // the game's own, until two copies have played it on
	sum replaySum
}

type replaySum [sha256.Size]byte

func sumOf(encoded []byte) replaySum { return sha256.Sum256(encoded) }

func (g *gameFiles) note(game GameID, file gameFile) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.byGame == nil {
		g.byGame = map[GameID]gameFile{}
	}
	g.byGame[game] = file
}

func (g *gameFiles) last(game GameID) gameFile {
	g.mu.Lock()
	defer g.mu.Unlock()
	return cmp.Or(g.byGame[game], gameFile{id: game})
}

// fileOf names a game's file, and reports whether that is gone, or holds what
// this copy last saw there or one of the same.
func (s *Store) fileOf(game GameID, same ...replaySum) (file GameID, ours bool) {
	last, files := s.gameFiles.last(game), s.dirs.gameFolder()
	data, err := safefile.Read(files.path(last.id), maxFileBytes)
	if err != nil {
		return last.id, true // if it cannot be read, the write that follows says why
	}
	rest, _ := files.parse(data, new(SavedGame)) // what cannot be parsed matches nothing
	return last.id, slices.Contains(append(same, last.sum), sumOf(rest))
}

// writeGame takes a new file if another copy has played the game on. Both ways are then kept.
func (s *Store) writeGame(game SavedGame) error {
	encoded := game.Replay.Encode()
	sum := sumOf(encoded)
	file, ours := s.fileOf(game.ID, sum)
	if !ours {
		file = newID[GameID]()
	}
	if err := s.dirs.gameFolder().write(file, game, encoded); err != nil {
		return err
	}
	s.gameFiles.note(game.ID, gameFile{file, sum})
	return nil
}

func (s *Store) removeGame(game GameID) error {
	file, ours := s.fileOf(game)
	if !ours {
		s.news.Notify(words.NewMessage("Another copy of the game has played that one on, and its save is kept."))
		return nil
	}
	return safefile.Remove(s.dirs.gameFolder().path(file))
}
