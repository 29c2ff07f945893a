package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"snake/sim"
)

func FuzzLines(f *testing.F) {
	f.Add("up -\r\n\nLEFT right", uint8(1))
	f.Add("\xff\xfeu\x00p\x00\n\x00", uint8(0))
	f.Fuzz(func(t *testing.T, input string, seats uint8) {
		r := lineReader{in: strings.NewReader(input), players: 1 + int(seats)%sim.MaxPlayers}
		for range len(input) + 1 {
			turns, err := r.next()
			if err != nil {
				if !errors.Is(err, io.EOF) && !strings.HasPrefix(err.Error(), fmt.Sprintf("input line %d: ", r.number)) {
					t.Errorf("%q does not name the line", err)
				}
				return
			}
			if slices.Max(turns[:]) > sim.TurnRight || slices.ContainsFunc(turns[r.players:], func(turn sim.Turn) bool { return turn != sim.NoTurn }) {
				t.Errorf("%d players get %v", r.players, turns)
			}
		}
		t.Error("there are more lines than bytes")
	})
}

func FuzzGravityLines(f *testing.F) {
	f.Add([]byte("2 right\n-\n\n1 UP"))
	f.Fuzz(func(t *testing.T, data []byte) {
		next := GravityLines(bytes.NewReader(data), 2)
		for m, err := next(); err == nil; m, err = next() {
			if m.Seat > 1 || m.Turn > sim.TurnRight {
				t.Errorf("%q gives %+v", data, m)
			}
		}
	})
}
