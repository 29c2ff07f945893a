package store

// Tally names a number in a player's lifetime that only ever rises.
type Tally string
