package level

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"snake/sim"
)

// ErrSokoban refuses a file of that game. Its characters are all marks here too, with
// other meanings, so it would otherwise open as a level that nobody meant.
var ErrSokoban = errors.New("this is a Sokoban level, which Snake cannot play")

// Sokoban's characters. Its player and its boxes have another where they stand on a goal.
const (
	sokobanFloor   = " -_\t\u00a0"
	sokobanPlayers = "@+"
	sokobanBoxes   = "$*"
	sokobanGoals   = ".+*"
	sokobanMarks   = "#@+$*." + sokobanFloor
)

// findSokoban reports whether a text is Sokoban's, and on which line that shows.
// The file and its problems are what came of reading it as ours.
func findSokoban(name, text string, file *File, problems []Problem) (line int, found bool) {
	named := slices.Contains([]string{".xsb", ".sok", ".slc"}, strings.ToLower(filepath.Ext(name)))
	sound := len(problems) == 0
	board, found := firstSokobanBoard(text, named)
	switch {
	case !found:
		return 1, named && !sound
	case board.fenced && !board.hasFloor: // as the editor writes it
		return 0, false
	}
	return board.line, !sound || !file.setsRules()
}

// setsRules reports whether a file has keys that show it was made for Snake. Author and puzzle do not count, since someone
// might add those to a Sokoban level to get it to open.
func (f *File) setsRules() bool { return f.Keys != Keys{Author: f.Author, Puzzle: f.Puzzle} }

// sokobanBoard counts what is on a run of rows.
type sokobanBoard struct {
	line   int  // of its first row
	fenced bool // a "start" line came before it

	rows, players, boxes, goals int
	toPush                      int  // boxes that are on no goal
	hasFloor                    bool // in Sokoban's spelling
	openAbove, openBelow        bool // its first row, or its last, is more than walls
}

// firstSokobanBoard finds the first board in a text, past the titles and notes of a collection.
func firstSokobanBoard(text string, named bool) (board sokobanBoard, found bool) {
	number, fenced := 0, false
	for text := range strings.Lines(text) {
		number++
		rows := sokobanRows(text)
		if rows == nil && board.playable(named) {
			break
		}
		if rows == nil {
			fenced = fenced || line{text: text}.is("start")
			board = sokobanBoard{}
		} else if board.rows == 0 {
			board.line, board.fenced = number, fenced
		}
		for _, row := range rows {
			board.add(row)
		}
	}
	return board, board.playable(named)
}

func (b *sokobanBoard) add(row string) {
	count := func(marks string) (n int) {
		for _, mark := range marks {
			n += strings.Count(row, string(mark))
		}
		return n
	}
	b.openBelow = strings.ContainsAny(row, "@+$.")
	if b.rows == 0 {
		b.openAbove = b.openBelow
	}
	b.hasFloor = b.hasFloor || count(sokobanFloor) > 0
	b.rows++
	b.players += count(sokobanPlayers)
	b.boxes += count(sokobanBoxes)
	b.goals += count(sokobanGoals)
	b.toPush += count("$")
}

// playable reports whether the board is walled in, with one player and a goal for each box.
// With every box on its goal it is also a plain level with food, so the file's name decides.
func (b *sokobanBoard) playable(named bool) bool {
	return !b.openAbove && !b.openBelow && b.players == 1 && b.boxes == b.goals && (b.toPush > 0 || named && b.boxes > 0)
}

// sokobanRows is the rows on a line, or nil if it is anything else. A line holds one,
// which a collection in XML puts in a tag, or else a whole board in run lengths.
func sokobanRows(text string) (rows []string) {
	text = strings.TrimSpace(text)
	text = strings.TrimSuffix(strings.TrimPrefix(text, "<L>"), "</L>")
	if strings.Contains(text, "|") {
		text = expandRuns(strings.TrimSuffix(text, "|"))
	}
	for row := range strings.SplitSeq(text, "|") {
		row = strings.Trim(row, sokobanFloor)
		walled := strings.IndexAny(row, "#*") == 0 && strings.LastIndexAny(row, "#*") == len(row)-1
		if !walled || strings.Trim(row, sokobanMarks) != "" {
			return nil
		}
		rows = append(rows, row)
	}
	return rows
}

// expandRuns turns "3#" into "###". It gives nothing for more than a board could hold.
func expandRuns(text string) string {
	const longestRun, mostMarks = 99, 1 << 14
	var out strings.Builder
	run := 0
	for _, r := range text {
		if r >= '0' && r <= '9' {
			run = run*10 + int(r-'0')
		} else {
			out.WriteString(strings.Repeat(string(r), max(1, run)))
			run = 0
		}
		if run > longestRun || out.Len() > mostMarks {
			return ""
		}
	}
	return out.String()
}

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
