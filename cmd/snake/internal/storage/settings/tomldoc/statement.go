package tomldoc

import (
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// Entry is a value that the file gives, or a line that cannot be read.
type Entry struct {
	Line  int    // counted from 1
	Text  string // its lines, as they stand in the file
	Name  string // "key" or "section.key" in lower case; empty if it has none
	Value string // without quotes; a list is parted by commas
	Err   error
}

// statement is a section's header, or a key with its value, on one or more lines.
type statement struct {
	first, last int // indexes of its lines
	name        string
	isHeader    bool
	entries     []Entry
	dotted      []string // for an inline table, the same as a line for each key
	inline      bool
}

// Entries lists the entries in the order of the file.
func (d *Doc) Entries() (entries []Entry) {
	for _, s := range d.statements() {
		entries = append(entries, s.entries...)
	}
	return entries
}

// Valid reports whether the file is TOML, with no line longer than the library should be given.
func (d *Doc) Valid() bool {
	if slices.ContainsFunc(d.lines, func(line string) bool { return len(line) > maxLine && !blank(line) }) {
		return false
	}
	_, _, ok := decode(d.lines)
	return ok
}

func decode(lines []string) (values map[string]any, keys []toml.Key, ok bool) {
	found, err := toml.Decode(strings.Join(lines, "\n"), &values)
	return values, found.Keys(), err == nil
}

// statements splits the file. The library does not say on which lines a value
// stands, so it is given one more line at a time until they parse.
func (d *Doc) statements() (all []statement) {
	if !d.Valid() {
		return d.lineByLine()
	}
	const mostLines = 500
	section := ""
	for first := 0; first < len(d.lines); first++ {
		if blank(d.lines[first]) {
			continue
		}
		s := statement{first: first, last: first}
		values, keys, ok := decode(d.lines[first : first+1])
		for ; !ok; values, keys, ok = decode(d.lines[first : s.last+1]) {
			s.last++
			if s.last == len(d.lines) || s.last-first == mostLines {
				return d.lineByLine()
			}
		}
		s.isHeader = strings.HasPrefix(strings.TrimSpace(d.lines[first]), "[")
		if s.isHeader {
			s.name = canonicalName(strings.Join(keys[0], "."))
			section = s.name + "."
		} else {
			s.read(section, values, keys, strings.Join(d.lines[first:s.last+1], "\n"))
		}
		all, first = append(all, s), s.last
	}
	return all
}

func (s *statement) read(section string, values map[string]any, keys []toml.Key, text string) {
	own := slices.MinFunc(keys, func(a, b toml.Key) int { return len(a) - len(b) })
	s.name = section + canonicalName(strings.Join(own, "."))
	var walk func(key toml.Key, value any)
	walk = func(key toml.Key, value any) {
		if table, isTable := value.(map[string]any); isTable {
			s.inline = s.inline || len(key) >= len(own)
			for _, name := range slices.Sorted(maps.Keys(table)) {
				walk(append(slices.Clip(key), name), table[name])
			}
			return
		}
		e := Entry{Line: s.first + 1, Text: text, Name: section + canonicalName(strings.Join(key, "."))}
		e.Value, e.Err = valueText(value)
		if e.Err == nil {
			s.dotted = append(s.dotted, key.String()+" = "+literalOf(value))
		}
		s.entries = append(s.entries, e)
	}
	walk(nil, values)
}

func literalOf[Value any](value Value) string {
	line, _ := toml.Marshal(struct{ V Value }{value}) // a plain value cannot fail
	return strings.TrimSuffix(strings.TrimPrefix(string(line), "V = "), "\n")
}
