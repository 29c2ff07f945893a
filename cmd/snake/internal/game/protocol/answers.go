package protocol

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"snake/sim"
)

// Answers reads a rival program until its output ends, or has a line that is too long.
// Lines that come together are one answer, so that none is kept for a later move.
func Answers(in io.Reader) iter.Seq2[sim.Turn, error] {
	return func(yield func(sim.Turn, error) bool) {
		answers := bufio.NewScanner(plainText(in))
		answers.Buffer(nil, maxLineBytes)
		answers.Split(wholeLines)
		for answers.Scan() {
			if !yield(parseAnswer(answers.Bytes())) {
				return
			}
		}
		if errors.Is(answers.Err(), bufio.ErrTooLong) {
			yield(sim.NoTurn, fmt.Errorf("a line is longer than %d bytes", maxLineBytes-1))
		}
	}
}

func wholeLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if advance = bytes.LastIndexByte(data, '\n') + 1; atEOF {
		advance = len(data)
	}
	if advance == 0 {
		return 0, nil, nil
	}
	return advance, data[:advance], nil
}

func parseAnswer(text []byte) (sim.Turn, error) {
	word := bytes.TrimSpace(text)
	if turn, ok := parseTurn(word); ok || len(word) == 0 {
		return turn, nil
	}
	return sim.NoTurn, fmt.Errorf("%.40q is not up, down, left, right or -", string(word))
}
