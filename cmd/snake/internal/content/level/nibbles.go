package level

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"snake/sim"
)

// NibblesExtension ends the name of a level of GNOME Nibbles.
const NibblesExtension = ".gnl"

// IsNibbles reports whether a file is named as one.
func IsNibbles(path string) bool { return strings.EqualFold(filepath.Ext(path), NibblesExtension) }

// Nibbles gives each kind of wall and start two spellings.
const (
	nibblesWalls  = "┃━┗┛┏┓┻┣┫┳╋bcdefghijkl"
	nibblesStarts = "▲◀▼▶mnop"
)

// nibblesMark translates a character of Nibbles. Any other character becomes an unknown mark.
func nibblesMark(r rune) Mark {
	switch start := slices.Index([]rune(nibblesStarts), r); {
	case r == '.' || r == '+' || r == 'a':
		return Floor
	case strings.ContainsRune(nibblesWalls, r):
		return Wall
	case start >= 0:
		return [...]Mark{StartUp, StartLeft, StartDown, StartRight}[start%4]
	case r == 'V' || r == 'v':
		return Mark(r - 'V' + 'P')
	case r >= 'Q' && r <= 'Z' || r >= 'r' && r <= 'z':
		return Mark(r)
	}
	return unicode.ReplacementChar
}

// readNibbles reads a file that is all map. A warp's letter is on its bottom right cell alone.
func (p *parser) readNibbles(lines []line) {
	p.file.Edges, p.file.nibbles = sim.Wrap, true
	for _, l := range lines {
		l.text = strings.TrimSpace(l.text)
		if l.text != "" {
			p.rows = append(p.rows, l)
		}
	}
}

func (m Map) widenWarps() {
	for i, mark := range m.Marks {
		if corner := m.Size.Cell(i).Step(sim.UpLeft); mark.isWarp() && m.Size.Contains(corner) {
			for _, c := range (sim.Warp{Kind: sim.OneWayWarp, At: corner}).Cells() {
				m.Marks[m.Size.Index(c)] = mark
			}
		}
	}
}
