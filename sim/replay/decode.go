package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"strings"

	"snake/sim"
)

var (
	errNotReplay = errors.New("this is not a replay")
	errTooLarge  = fmt.Errorf("the replay is over the limit of %d MB", MaxBytes>>20)
)

// Sniff reports whether a file begins as a replay does. Its first 16 bytes are enough.
func Sniff(start []byte) bool { return bytes.HasPrefix(start, []byte(signature)) }

// Read is Decode for a stream. It stops as soon as it is clear that this is no
// replay, or too large a one.
func Read(r io.Reader) (*Replay, error) {
	var file bytes.Buffer
	_, err := file.ReadFrom(io.LimitReader(r, int64(len(signature))))
	if err == nil && Sniff(file.Bytes()) {
		_, err = file.ReadFrom(io.LimitReader(r, MaxBytes))
	}
	if err != nil {
		return nil, err
	}
	return Decode(file.Bytes())
}

// Decode reads a file that Encode made, without playing it; see Verify. It keeps
// no reference to data.
func Decode(data []byte) (*Replay, error) {
	if !Sniff(data) {
		return nil, errNotReplay
	}
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	s := &scanner{rest: data[len(signature):]}
	version := s.uvarint()
	if version > formatVersion {
		return nil, ErrNewer
	}
	if version == 0 {
		s.damaged("it has no version")
	}
	setupBytes := s.block("size of setup", MaxBytes)
	if s.uint32() != crc32.ChecksumIEEE(setupBytes) {
		s.damaged("its setup has been changed")
	}
	if s.err != nil {
		return nil, s.err
	}
	setup, err := decodeSetup(setupBytes, version > 1)
	if err != nil {
		return nil, err
	}
	r, err := s.game(setup)
	if err != nil {
		return nil, err
	}
	rules := (&scanner{rest: setupBytes}).block("size of rules", maxRulesBytes)
	if !bytes.Equal(rules, r.encodeRules()) {
		r.rules = bytes.Clone(rules)
	}
	return r, nil
}

func (s *scanner) game(setup sim.Setup) (*Replay, error) {
	r := &Replay{Setup: setup}
	r.end.move = s.number("number of moves", moveLimit(&setup.Rules))
	r.end.status = sim.Status(s.number("status", int(sim.Won)))
	r.end.hash = s.uint32()
	r.steers = bytes.Clone(s.block("size of steers", MaxBytes))
	r.checks = bytes.Clone(s.block("size of checks", MaxBytes))
	s.end()
	if len(r.checks) != checksBy(r.end.move, &setup.Rules) {
		s.damaged("its checks do not fit its length")
	}
	for track, move := r.steers, 0; len(track) > 0 && s.err == nil; {
		next, size := firstSteer(track, setup.Rules.Snakes())
		move += next.wait
		if size == 0 || move > r.end.move {
			s.damaged("its steers do not fit its length")
		}
		track = track[size:]
	}
	if s.err != nil {
		return nil, s.err
	}
	return r, nil
}

func decodeSetup(data []byte, furnished bool) (setup sim.Setup, err error) {
	s := &scanner{rest: data}
	var header rulesBlock
	if json.Unmarshal(s.block("size of rules", maxRulesBytes), &header) != nil || len(header.World) > maxWorldBytes {
		s.damaged("its rules cannot be read")
	}
	setup.Rules = header.Rules
	if setup.Rules.Version > sim.CurrentVersion {
		return setup, ErrNewer
	}
	setup.Seed = sim.Seed(s.uvarint())
	setup.Round = s.number("round", math.MaxInt32)
	// The grid must be known to be within bounds before it bounds the level.
	if grid := setup.Rules.Grid; len(s.rest) > 0 && min(grid.W, grid.H) > 0 && max(grid.W, grid.H) <= sim.MaxSide {
		setup.Level = s.level(grid)
		setup.Level.World, setup.Level.Par, setup.Level.Bodies = header.World, header.Par, header.Bodies
		if furnished {
			s.piecesAndWarps(setup.Level)
		}
		s.end()
	}
	if s.err != nil {
		return setup, s.err
	}
	if err := setup.Validate(); err != nil {
		return setup, fmt.Errorf("the replay cannot be played: %w", err)
	}
	return setup, nil
}

func (s *scanner) level(size sim.Size) *sim.Level {
	l := &sim.Level{Size: size, Name: strings.ToValidUTF8(string(s.block("size of name", maxNameBytes)), "")}
	l.Walls = s.cells("number of walls", size.Area(), size)
	l.Food = s.cells("number of foods", sim.MaxFood, size)
	ends := s.cells("number of portals", 2*sim.MaxPortals, size)
	for ; len(ends) >= 2; ends = ends[2:] {
		l.Portals = append(l.Portals, sim.Portal{A: ends[0], B: ends[1]})
	}
	if len(ends) > 0 {
		s.damaged("a portal leads nowhere")
	}
	for _, c := range s.cells("number of starts", sim.MaxSnakes, size) {
		way := s.number("heading", 2*roomyFlag-1)
		l.Starts = append(l.Starts, sim.Start{Cell: c, Heading: sim.Heading(way % roomyFlag), Roomy: way >= roomyFlag})
	}
	return l
}

func (s *scanner) piecesAndWarps(l *sim.Level) {
	small := func() uint8 { return uint8(s.number("piece", math.MaxUint8)) }
	cell := func() sim.Cell { return l.Size.Cell(s.number("cell", l.Size.Area()-1)) }
	for range s.number("number of pieces", sim.MaxPieces) {
		l.Pieces = append(l.Pieces, sim.Piece{Kind: sim.ItemKind(small()), Cell: cell(), Facing: sim.Heading(small()), Set: small()})
	}
	for range s.number("number of warps", sim.MaxWarps) {
		l.Warps = append(l.Warps, sim.Warp{Kind: sim.WarpKind(small()), At: cell(), To: cell()})
	}
}
