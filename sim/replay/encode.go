package replay

import (
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"strings"

	"snake/sim"
)

// The layout is in docs/files.md. The line ending in the signature shows up a
// transfer that took the file for text.
const (
	signature     = "snake replay\r\n\x00"
	formatVersion = 2 // which is written only for a level that has pieces or warps

	maxRulesBytes = 4 << 10
	maxNameBytes  = 256
	maxWorldBytes = 32
)

// rulesBlock carries a level's world and par beside the rules, where every release passes
// over what it does not know.
type rulesBlock struct {
	sim.Rules
	World string `json:"world,omitzero"`
	Par   int    `json:"par,omitzero"`

	Bodies sim.Bodies `json:"bodies,omitzero"` // which raise the version of the rules, so no release passes over them
}

// Encode returns the replay as a file.
func (r *Replay) Encode() []byte {
	setup := appendSetup(appendBlock(nil, r.encodeRules()), &r.Setup)
	const fixedParts = 64
	out := make([]byte, 0, fixedParts+len(setup)+len(r.steers)+len(r.checks))
	version := 1
	if r.Setup.Level.Furnished() {
		version = formatVersion
	}
	out = appendNumbers(append(out, signature...), version)
	out = binary.LittleEndian.AppendUint32(appendBlock(out, setup), crc32.ChecksumIEEE(setup))
	out = binary.LittleEndian.AppendUint32(appendNumbers(out, r.end.move, int(r.end.status)), r.end.hash)
	return appendBlock(appendBlock(out, r.steers), r.checks)
}

// encodeRules keeps any fields that a later release wrote, so that saving again loses nothing.
func (r *Replay) encodeRules() []byte {
	header, level := rulesBlock{Rules: r.Setup.Rules}, r.Setup.Level
	if level != nil {
		header.Par, header.Bodies = level.Par, level.Bodies
		if len(level.World) <= maxWorldBytes {
			header.World = level.World
		}
	}
	var read rulesBlock
	if json.Unmarshal(r.rules, &read) == nil && read == header {
		return r.rules
	}
	rules, _ := json.Marshal(header) // numbers and strings cannot fail
	return rules
}

// appendSetup writes what follows the rules.
func appendSetup(out []byte, s *sim.Setup) []byte {
	out = appendNumbers(binary.AppendUvarint(out, uint64(s.Seed)), s.Round)
	if s.Level == nil {
		return out
	}
	l := s.Level
	out = appendBlock(out, []byte(strings.ToValidUTF8(l.Name[:min(len(l.Name), maxNameBytes)], "")))
	var starts, portals []sim.Cell
	for _, start := range l.Starts {
		starts = append(starts, start.Cell)
	}
	for _, p := range l.Portals {
		portals = append(portals, p.A, p.B)
	}
	for _, cells := range [][]sim.Cell{l.Walls, l.Food, portals, starts} {
		out = appendCells(out, cells, l.Size)
	}
	for _, start := range l.Starts {
		way := int(start.Heading)
		if start.Roomy {
			way += roomyFlag
		}
		out = appendNumbers(out, way)
	}
	if l.Furnished() {
		out = appendPiecesAndWarps(out, l)
	}
	return out
}

func appendPiecesAndWarps(out []byte, l *sim.Level) []byte {
	out = appendNumbers(out, len(l.Pieces))
	for _, p := range l.Pieces {
		out = appendNumbers(out, int(p.Kind), l.Size.Index(p.Cell), int(p.Facing), int(p.Set))
	}
	out = appendNumbers(out, len(l.Warps))
	for _, w := range l.Warps {
		out = appendNumbers(out, int(w.Kind), l.Size.Index(w.At), l.Size.Index(w.To))
	}
	return out
}

const roomyFlag = 8

// appendCells writes each cell as the step from the one before, which for a map
// in reading order is about a byte.
func appendCells(out []byte, cells []sim.Cell, size sim.Size) []byte {
	out = appendNumbers(out, len(cells))
	last := 0
	for _, c := range cells {
		out = binary.AppendVarint(out, int64(size.Index(c)-last))
		last = size.Index(c)
	}
	return out
}

func appendBlock(out, block []byte) []byte { return append(appendNumbers(out, len(block)), block...) }

func appendNumbers(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = binary.AppendUvarint(out, uint64(n))
	}
	return out
}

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
