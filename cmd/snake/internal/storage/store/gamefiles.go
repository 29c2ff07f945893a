package store

import (
	"cmp"
	"crypto/sha256"
	"slices"
	"sync"

	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/words"
)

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
