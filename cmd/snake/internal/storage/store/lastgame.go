package store

import (
	"cmp"
	"errors"
	"io/fs"

	"snake/cmd/snake/internal/storage/safefile"
	"snake/sim/replay"
)

// LastGame is the game that ended last, in this run or another; nil if there is
// none, and for a moment after Open.
func (s *Store) LastGame() *replay.Replay {
	s.news.Collect()
	return s.lastGame
}

// SetLastGame keeps a game to be watched.
func (s *Store) SetLastGame(game *replay.Replay) {
	s.lastGame = game
	s.save(lastGameFaults().unsaved, s.dirs.lastGame(), func() error {
		if _, err := s.readLastGame(); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return unlessNewer(err)
		}
		return safefile.Write(s.dirs.lastGame(), game.Encode())
	})
}

// openLastGame reads on the queue that writes, so that setting a damaged file
// aside cannot take a new one with it.
func (s *Store) openLastGame() {
	s.saving.Add("", func() {
		if game, err := s.readLastGame(); err == nil {
			s.news.Post(func() { s.lastGame = cmp.Or(s.lastGame, game) })
		}
	})
}

func (s *Store) readLastGame() (game *replay.Replay, err error) {
	err = s.read(lastGameFaults(), s.dirs.lastGame(), replay.MaxBytes, func(data []byte) (err error) {
		game, err = replay.Decode(data)
		return err
	})
	return game, err
}
