package replay

import (
	"encoding/binary"
	"errors"
	"fmt"

	"snake/sim"
)

var errCutShort = errors.New("the replay is cut short")

// scanner takes the parts of a file off its front. After the first error it
// gives zeros, so that callers need to look only once.
type scanner struct {
	rest []byte
	err  error
}

func (s *scanner) fail(err error) {
	if s.err == nil {
		s.rest, s.err = nil, err
	}
}

func (s *scanner) damaged(what string) { s.fail(errors.New("the replay is damaged: " + what)) }

func (s *scanner) uvarint() uint64 {
	n, size := binary.Uvarint(s.rest)
	switch {
	case size == 0:
		s.fail(errCutShort)
	case size < 0:
		s.damaged("a number is too long")
	default:
		s.rest = s.rest[size:]
	}
	return n
}

func (s *scanner) number(what string, most int) int {
	n := s.uvarint()
	if n > uint64(most) {
		s.fail(fmt.Errorf("the replay's %s is %d, over the limit of %d", what, n, most))
		return 0
	}
	return int(n)
}

func (s *scanner) take(size int) []byte {
	if size > len(s.rest) {
		s.fail(errCutShort)
		return nil
	}
	taken := s.rest[:size:size]
	s.rest = s.rest[size:]
	return taken
}

func (s *scanner) block(what string, most int) []byte { return s.take(s.number(what, most)) }

func (s *scanner) uint32() uint32 {
	word := s.take(4)
	if s.err == nil {
		return binary.LittleEndian.Uint32(word)
	}
	return 0
}

func (s *scanner) cells(what string, most int, size sim.Size) (cells []sim.Cell) {
	index := int64(0)
	for range s.number(what, most) {
		step, length := binary.Varint(s.rest)
		index += step
		if length <= 0 || index < 0 || index >= int64(size.Area()) {
			s.damaged("a cell is off the board")
			return nil
		}
		s.rest = s.rest[length:]
		cells = append(cells, size.Cell(int(index)))
	}
	return cells
}

func (s *scanner) end() {
	if len(s.rest) > 0 {
		s.damaged("something follows its end")
	}
}
