package recording

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// sealed begins as a grid's replay does, with a version that older releases know to leave alone. The name of a kind follows.
const sealed = "snake replay\r\n\x00\x03"

// ErrDamaged is the error for a sealed file that is not as it was written.
var ErrDamaged = errors.New("the replay is damaged")

// Seal makes the file of a kind that is not the grid's: some blocks, each after its size, and a checksum.
func Seal(kind string, blocks ...[]byte) []byte {
	data := []byte(sealed + kind + "\n")
	for _, block := range blocks {
		data = append(binary.AppendUvarint(data, uint64(len(block))), block...)
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// SealedAs reports whether a file begins as those of a kind do.
func SealedAs(kind string, data []byte) bool { return bytes.HasPrefix(data, []byte(sealed+kind+"\n")) }

// Unseal is the inverse of Seal. The blocks are copies.
func Unseal(kind string, data []byte, blocks ...*[]byte) error {
	start, end := len(sealed)+len(kind)+1, len(data)-crc32.Size
	if len(data) > MaxBytes {
		return fmt.Errorf("the replay is over the limit of %d MB", MaxBytes>>20)
	}
	if !SealedAs(kind, data) || end < start || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return fmt.Errorf("%w: it has been changed or cut short", ErrDamaged)
	}
	rest := bytes.Clone(data[start:end])
	for _, block := range blocks {
		size, prefix := binary.Uvarint(rest)
		if prefix <= 0 || size > uint64(len(rest)-prefix) {
			return ErrDamaged
		}
		*block, rest = rest[prefix:][:size], rest[prefix:][size:]
	}
	return nil
}
