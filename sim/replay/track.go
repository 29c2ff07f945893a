package replay

import (
	"encoding/binary"

	"snake/sim"
)

// steer is one turn that a snake took.
type steer struct {
	wait int // moves since the steer before
	seat sim.Seat
	turn sim.Turn
}

const turnKinds = uint64(sim.TurnClockwise)

// appendSteer packs all three into one number, which for a lone snake is a
// single byte unless it went straight on for over twenty moves.
func appendSteer(track []byte, s steer, seats int) []byte {
	return binary.AppendUvarint(track, uint64(s.wait*seats+int(s.seat))*turnKinds+uint64(s.turn-1))
}

// firstSteer unpacks the head of a track. The size is 0 if there is none.
func firstSteer(track []byte, seats int) (s steer, size int) {
	packed, size := binary.Uvarint(track)
	place := packed / turnKinds
	if size <= 0 || place > maxMoves*sim.MaxSnakes+sim.MaxSnakes {
		return steer{}, 0
	}
	return steer{int(place) / seats, sim.Seat(int(place) % seats), sim.Turn(packed%turnKinds) + 1}, size
}

// checksBy counts the checks that are due by a move: eight for each second of
// play, which at the usual speed is one a move, and fewer once a game is longer
// than any person plays.
func checksBy(move int, r *sim.Rules) int {
	const perSecond, denseMoves, sparseGap = 8, 1 << 20, 64
	gap := (int(r.Speed)*r.Girth + perSecond - 1) / perSecond
	return min(move, denseMoves)/gap + max(0, move-denseMoves)/sparseGap
}

// check is one byte of the hash. The hash covers the whole game so far, so what
// one check misses by chance the next one finds.
func check(g *sim.Game) byte { return byte(g.Hash()) }
