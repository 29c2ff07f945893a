package protocol

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"snake/cmd/snake/internal/game/match"
	"snake/sim"
)

const maxLineBytes = 4096

// steering is one line of input: a turn for each player.
type steering [sim.MaxPlayers]sim.Turn

// lineReader reads the input of `snake sim`.
type lineReader struct {
	in      io.Reader
	players int
	lines   *bufio.Scanner // made on the first read, which may wait
	number  int
	last    steering
}

// Lines seats so many people, who are steered by a line of input for each move.
// When the input ends, their controllers give io.EOF.
func Lines(in io.Reader, players int) (seats match.Seats) {
	reader := &lineReader{in: in, players: players}
	for seat := range sim.Seat(players) {
		seats[seat] = lineSeat{reader, seat}
	}
	return seats
}

// lineSeat takes one word of each line.
type lineSeat struct {
	reader *lineReader
	seat   sim.Seat
}

// Steer reads the line for all, if this is the first seat.
func (l lineSeat) Steer(*sim.Game) (steer sim.Steer, err error) {
	if l.seat == 0 {
		l.reader.last, err = l.reader.next()
	}
	return sim.Steer{First: l.reader.last[l.seat]}, err
}

// next returns io.EOF at the end of the input.
func (r *lineReader) next() (turns steering, err error) {
	err = r.read(func(line []byte) (err error) {
		turns, err = parseLine(line, r.players)
		return err
	})
	return turns, err
}

// read parses one line, and gives its number with any fault.
func (r *lineReader) read(parse func(line []byte) error) (err error) {
	if r.lines == nil {
		r.lines = bufio.NewScanner(plainText(r.in))
		r.lines.Buffer(nil, maxLineBytes)
	}
	r.number++
	switch {
	case r.lines.Scan():
		err = parse(r.lines.Bytes())
	case r.lines.Err() == nil:
		return io.EOF
	case errors.Is(r.lines.Err(), bufio.ErrTooLong):
		err = fmt.Errorf("longer than %d bytes", maxLineBytes-1)
	default:
		err = r.lines.Err()
	}
	if err != nil {
		return fmt.Errorf("input line %d: %w", r.number, err)
	}
	return nil
}

// plainText drops a byte order mark and decodes UTF-16. It goes by the first
// byte alone, since a bot may send no more than one and wait for the answer.
func plainText(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	first, err := buffered.Peek(1)
	switch {
	case errors.Is(err, io.EOF):
		return bytes.NewReader(nil) // a terminal would wait again if asked again
	case err == nil && first[0] >= 0xEF:
		return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
	}
	return buffered
}

func parseLine(line []byte, players int) (turns steering, err error) {
	words := 0
	for word := range bytes.FieldsSeq(line) {
		turn, err := parseTurn(word)
		if err != nil {
			return steering{}, err
		}
		if words < players {
			turns[words] = turn
		}
		words++
	}
	if words != 0 && words != players {
		return steering{}, fmt.Errorf("want one word for each player, which is %d, but found %d", players, words)
	}
	return turns, nil
}

// Word is a turn, up to TurnRight, as it is typed.
func Word(turn sim.Turn) string {
	return [...]string{sim.NoTurn: "-", sim.TurnUp: "up", sim.TurnDown: "down", sim.TurnLeft: "left", sim.TurnRight: "right"}[turn]
}

func parseTurn(word []byte) (sim.Turn, error) {
	for turn := range sim.TurnRight + 1 {
		if bytes.EqualFold(word, []byte(Word(turn))) {
			return turn, nil
		}
	}
	return sim.NoTurn, fmt.Errorf("%.40q is not up, down, left, right or -", string(word))
}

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
	advance = bytes.LastIndexByte(data, '\n') + 1
	if atEOF {
		advance = len(data)
	}
	if advance == 0 {
		return 0, nil, nil
	}
	return advance, data[:advance], nil
}

func parseAnswer(text []byte) (sim.Turn, error) {
	word := bytes.TrimSpace(text)
	if len(word) == 0 {
		return sim.NoTurn, nil
	}
	return parseTurn(word)
}
