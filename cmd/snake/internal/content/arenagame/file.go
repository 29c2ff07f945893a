package arenagame

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim/arena"
)

// signature begins as a grid's replay does, with a version that older releases know to
// leave alone. The layout is in docs/files.md.
const signature = "snake replay\r\n\x00\x03arena\n"

var errDamaged = errors.New("the replay is damaged")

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
	data := []byte(signature)
	for _, block := range [...][]byte{head, r.steers, r.checks, r.snapshot} {
		data = append(binary.AppendUvarint(data, uint64(len(block))), block...)
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Owns reports whether a file begins as one of the arena's does.
func Owns(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// Read is a recording.Reader.
func Read(data []byte) (recording.Recording, error) {
	end := len(data) - crc32.Size
	if len(data) > recording.MaxBytes {
		return nil, fmt.Errorf("the replay is over the limit of %d MB", recording.MaxBytes>>20)
	}
	if !Owns(data) || end < len(signature) || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, fmt.Errorf("%w: it has been changed or cut short", errDamaged)
	}
	var head []byte
	r, rest := new(Recording), bytes.Clone(data[len(signature):end])
	for _, block := range [...]*[]byte{&head, &r.steers, &r.checks, &r.snapshot} {
		size, prefix := binary.Uvarint(rest)
		if prefix <= 0 || size > uint64(len(rest)-prefix) {
			return nil, errDamaged
		}
		*block, rest = rest[prefix:][:size], rest[prefix:][size:]
	}
	err := json.Unmarshal(head, &r.header)
	if r.header.Setup.Version > arena.CurrentVersion {
		return nil, recording.ErrNewer
	}
	err = cmp.Or(err, r.header.Setup.Validate())
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	if r.Moves() < 0 || r.Moves() > MaxMoves || len(r.checks) != r.Moves()/checkEvery {
		return nil, fmt.Errorf("%w: its length is wrong, or over the limit of six hours", errDamaged)
	}
	return r, nil
}
