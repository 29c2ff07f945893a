package arenagame

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim/arena"
)

// name follows the signature of a sealed replay. The layout is in docs/files.md.
const name = "arena"

// Recording is a game of the arena that has been written down.
type Recording struct {
	header         header
	steers, checks []byte
	snapshot       []byte     // of a saved game
	nearEnd        checkpoint // only in memory, and only of a game that has just ended
}

type header struct {
	Setup arena.Setup `json:"setup"`
	End   summary     `json:"end"`
}

func (r *Recording) Setup() recording.Setup { return Setup{r.header.Setup} }
func (r *Recording) Moves() int             { return r.header.End.Moves }

func (r *Recording) Work() int {
	if len(r.snapshot) > 0 {
		return 0
	}
	return r.Moves() * r.header.Setup.Snakes()
}

// End takes the file's word, which its checksum guards.
func (r *Recording) End(context.Context) (recording.State, error) { return r.header, nil }

func (h header) Outcome() recording.Outcome { return h.End.outcome(h.Setup) }

func (r *Recording) Encode() []byte {
	head, _ := json.Marshal(r.header) // It has only numbers and names.
	return recording.Seal(name, head, r.steers, r.checks, r.snapshot)
}

// Owns reports whether a file begins as one of the arena's does.
func Owns(data []byte) bool { return recording.SealedAs(name, data) }

// Read is a recording.Reader.
func Read(data []byte) (recording.Recording, error) {
	var head []byte
	r := new(Recording)
	err := recording.Unseal(name, data, &head, &r.steers, &r.checks, &r.snapshot)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(head, &r.header)
	if r.header.Setup.Version > arena.CurrentVersion {
		return nil, recording.ErrNewer
	}
	err = cmp.Or(err, r.header.Setup.Validate())
	if err != nil {
		return nil, fmt.Errorf("%w: %w", recording.ErrDamaged, err)
	}
	if r.Moves() < 0 || r.Moves() > MaxMoves || len(r.checks) != r.Moves()/checkEvery {
		return nil, fmt.Errorf("%w: its length is wrong, or over the limit of six hours", recording.ErrDamaged)
	}
	return r, nil
}
