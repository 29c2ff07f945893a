package store

// NoRecords reports whether the player is known never to have scored.
func (s *Store) NoRecords() bool { return len(s.Tables()) == 0 && s.records.loaded }
