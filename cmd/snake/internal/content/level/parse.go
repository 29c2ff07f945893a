package level

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/cmd/snake/internal/usertext"
	"snake/sim"
)

// Limits of a file.
const (
	MaxBytes = 8 << 20
	maxLines = 10_000
)

// line is a line of a file, without the spaces at its end.
type line struct {
	number int
	text   string
}

func (l line) is(word string) bool { return strings.EqualFold(strings.TrimSpace(l.text), word) }

func (l line) isComment() bool { return strings.HasPrefix(strings.TrimSpace(l.text), ";") }

// isHashComment reports whether a line is one of nSnake's # comments, which may stand only outside the map. It differs from
// a row of walls by having words in it.
func (l line) isHashComment() bool {
	return strings.HasPrefix(strings.TrimSpace(l.text), "#") && strings.Trim(l.text, " #.*V"+startMarks+portalMarks) != ""
}

// columnOf is the column at which the rest of the line begins, ignoring spaces.
func (l line) columnOf(rest string) int {
	return 1 + utf8.RuneCountInString(l.text) - utf8.RuneCountInString(strings.TrimSpace(rest))
}

type parser struct {
	file                      File
	version                   int
	keys                      []key
	given                     map[string]int // the line of each key read so far
	notes                     *[]note        // those above the map, then those below
	rows                      []line
	problems                  []Problem
	refused                   bool
	understood, misunderstood int // how many characters were understood, and were not
}

// Parse reads a level file, which gives the level its name unless a key does.
// With problems it still returns what made sense, for the editor to mend; the
// File is nil only if it is too large, too new, not text or Sokoban's.
func Parse(name string, data []byte) (*File, []Problem) {
	if len(data) > MaxBytes {
		return nil, []Problem{{1, 1, fmt.Sprintf("a level file may be at most %d MB", MaxBytes>>20)}}
	}
	text, _, err := usertext.Decode(data)
	if err != nil {
		return nil, []Problem{{1, 1, err.Error()}}
	}
	file, problems := parseText(name, text)
	if line, found := findSokoban(name, text, file, problems); found {
		return nil, []Problem{{line, 1, ErrSokoban.Error()}}
	}
	return file, problems
}

func parseText(name, text string) (*File, []Problem) {
	if strings.Count(text, "\n") > maxLines {
		return nil, []Problem{{maxLines + 1, 1, fmt.Sprintf("a level file may have at most %d lines, and its map %d rows", maxLines, sim.MaxSide)}}
	}
	p := parser{file: File{Level: &sim.Level{}}, given: map[string]int{}}
	lines := splitLines(text)
	p.version = versionOf(lines)
	if IsNibbles(name) {
		p.version = piecesVersion
		p.readNibbles(lines)
	} else {
		p.keys, p.notes = p.file.keys(p.version), &p.file.above
		p.readLines(lines)
	}
	p.readMap(cmp.Or(p.file.Level.Name, OneLine(Stem(name), MaxName)))
	if p.refused {
		return nil, p.problems
	}
	file := p.file
	file.Foreign = len(p.problems) > 0 && p.misunderstood > p.understood
	return &file, sortAndCap(p.problems)
}

// Stem is the name of a file without its folder and extension.
func Stem(path string) string {
	_, name := filepath.Split(path)
	return strings.TrimSuffix(name, filepath.Ext(name))
}

func splitLines(text string) (lines []line) {
	for text := range strings.Lines(text) {
		lines = append(lines, line{len(lines) + 1, strings.TrimRightFunc(text, unicode.IsSpace)})
	}
	return lines
}

func (p *parser) report(line, column int, format string, args ...any) {
	if !p.refused {
		p.problems = append(p.problems, Problem{line, column, fmt.Sprintf(format, args...)})
	}
}

// refuse reports the one problem that makes all others beside the point.
func (p *parser) refuse(line, column int, format string, args ...any) {
	if !p.refused {
		p.problems, p.refused = []Problem{{line, column, fmt.Sprintf(format, args...)}}, true
	}
}

// readLines reads the keys and sets the rows of the map aside. Where no start
// line fences the map, it is every line that is nothing else.
func (p *parser) readLines(lines []line) {
	start := slices.IndexFunc(lines, func(l line) bool { return l.is("start") })
	fenced, ended := start >= 0, false
	for i, l := range lines {
		inMap := i > start && !ended
		switch {
		case i == start:
		case l.isComment(), fenced && !inMap && l.isHashComment():
			p.keep(note{text: l.text})
		case inMap && l.is("end"):
			ended = true
		case inMap && (fenced || !strings.Contains(l.text, "=")):
			p.addRow(l)
		case l.text != "":
			p.readKey(l)
		}
	}
	if fenced && !ended {
		p.report(start+1, 1, `this "start" has no "end" line after the map`)
	}
}

func (p *parser) keep(n note) { *p.notes = append(*p.notes, n) }

func (p *parser) addRow(l line) {
	if l.text != "" || p.rows != nil {
		p.rows, p.notes = append(p.rows, l), &p.file.below
	}
}

// readKey reads a key=value line. It keeps a wrong one as a comment, so that the editor can save a sound file and still lose
// nothing.
func (p *parser) readKey(l line) {
	reject := func(at, format string, args ...any) {
		p.report(l.number, l.columnOf(at), format, args...)
		p.keep(note{text: "; " + l.text})
		p.misunderstood += len(l.text)
	}
	name, value := splitKey(l.text)
	known := slices.IndexFunc(p.keys, func(k key) bool { return k.name == name })
	near := nearKey(p.keys, name)
	switch {
	case !strings.Contains(l.text, "=") || !isKeyName(name):
		reject(l.text, "a line outside the map must be key=value, or a comment that begins with ;")
	case known < 0 && near >= 0:
		reject(l.text, "%q is not a key: did you mean %s?", name, p.keys[near].name)
	case name == worldKey && (p.given[name] > 0 || p.keys[known].set(value) != nil), known < 0:
		p.keep(note{text: l.text, line: l.number})
		p.misunderstood++
	case value == "":
	case p.given[name] > 0:
		reject(l.text, "%s is already given on line %d", name, p.given[name])
	default:
		switch err := p.keys[known].set(value); {
		case err == nil:
			p.given[name] = l.number
			p.understood++
			p.keep(note{key: name})
		case name == "version":
			p.refuse(l.number, l.columnOf(value), "%s %v", name, err)
		default:
			reject(value, "%s %v", name, err)
		}
	}
}

func splitKey(text string) (name, value string) {
	name, value, _ = strings.Cut(text, "=")
	return strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
}

// nearKey finds a key that is at most one slip from a name, or gives -1.
func nearKey(keys []key, name string) int {
	return slices.IndexFunc(keys, func(k key) bool { return k.name != worldKey && usertext.WithinSlips(1, k.name, name) })
}

// versionOf finds the version before any other line is read, since it decides what they mean.
func versionOf(lines []line) int {
	for _, l := range lines {
		if name, value := splitKey(l.text); name == "version" && value != "" {
			return max(1, parseVersion(value))
		}
	}
	return 1
}
