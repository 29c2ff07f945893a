// Package level reads and writes level files: optional key=value lines, then
// a map that a person can type. The format is described in docs/level-files.md.
package level

import (
	"bytes"
	"slices"
	"strings"

	"snake/cmd/snake/internal/display"
	"snake/sim"
)

// Keys are what a level says beside its name and its map. A zero key was not given.
type Keys struct {
	Author string
	Hint   string
	Goal   int // foods that win the level, or what its Win counts
	Speed  sim.Speed
	Edges  sim.Edges
	Twists sim.Twists
	Food   int // how many are kept out
	Par    int // the most moves that earn every star, unless ParIsFood
	Seed   sim.Seed
	World  display.World

	// Of version 2.
	Win      sim.Quest
	Puzzle   Switch
	Length   int
	Rivals   int
	Strength sim.Difficulty

	// Of version 3.
	Gravity Switch // which makes the level a puzzle
	Body    sim.Bodies
}

// File is a board and the keys that go with it.
type File struct {
	Level *sim.Level // change it through SetMap
	Keys             // set them before SetMap, which gives some to the Level

	// Foreign is set if most of what was read is no level, as in a page of prose.
	Foreign bool

	drawn        Map
	strict       bool  // it was read as version 1, in which the newer marks mean nothing
	nibbles      bool  // it was read from a file of that game
	rowLines     []int // the line of the file on which each row of the map stood
	above, below []note
}

// note is a line outside the map, remembered so that saving loses nothing.
type note struct {
	key  string // set where the line is the place of a known key
	text string
	line int // set where it has a key that this version does not know
}

// Map is the board as it was typed, mistakes included. The caller must not
// change it.
func (f *File) Map() Map {
	if f.drawn.Marks == nil {
		return mapOf(f.Level)
	}
	return f.drawn
}

// SetMap gives the file a new Level, and keeps m.
func (f *File) SetMap(name string, m Map) {
	f.strict = f.strict && !f.hasNewerKeys() && !m.addsNewerTo(f.drawn)
	f.Level, f.drawn = m.Level(name), m
	if f.strict {
		f.Level.Pieces, f.Level.Warps = nil, nil
	}
	f.Level.World, f.Puzzle = string(f.World), f.Puzzle || f.Gravity
	f.layBodies()
	if f.Puzzle {
		f.Level.Par = f.Par
	}
}

// Encode writes the file out. Comments and keys that this build does not know
// keep their order and their side of the map.
func (f *File) Encode() []byte {
	keys := f.keys(f.version())
	above := slices.Clone(f.above)
	for _, k := range keys {
		if place := (note{key: k.name}); !slices.Contains(f.above, place) && !slices.Contains(f.below, place) {
			above = append(above, place)
		}
	}
	var out bytes.Buffer
	writeNotes(&out, above, keys)
	out.WriteString("\nstart\n" + f.Map().String() + "end\n")
	writeNotes(&out, f.below, keys)
	return out.Bytes()
}

func writeNotes(out *bytes.Buffer, notes []note, keys []key) {
	for _, n := range notes {
		i := slices.IndexFunc(keys, func(k key) bool { return k.name == n.key })
		if n.key == "" {
			out.WriteString(commentOutKey(n.text, keys) + "\n")
		} else if i >= 0 && keys[i].get() != "" {
			out.WriteString(n.key + "=" + keys[i].get() + "\n")
		}
	}
}

// commentOutKey turns a line into a comment if it meant nothing in version 1, but would now be read as a key.
func commentOutKey(text string, keys []key) string {
	name, _ := splitKey(text)
	if !strings.ContainsAny(name, ";#") && name != worldKey && nearKey(keys, name) >= 0 {
		return "; " + text
	}
	return text
}
