package store

import (
	"crypto/rand"
	"path/filepath"

	"snake/cmd/snake/internal/storage/safefile"
)

// GuestSecret is what the host of a shared game knows this player by. It is made at the first join.
func (s *Store) GuestSecret() string {
	const longest = 256
	if s.guestSecret != "" {
		return s.guestSecret
	}
	path := filepath.Join(s.dirs.Data, "guest-secret")
	kept, err := safefile.Read(path, longest)
	if err != nil || len(kept) == 0 {
		kept = []byte(rand.Text())
		s.saving.Add(path, func() { _ = safefile.Write(path, kept) }) // it serves this run even so
	}
	s.guestSecret = string(kept)
	return s.guestSecret
}
