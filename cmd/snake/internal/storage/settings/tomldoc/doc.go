// Package tomldoc reads and edits a file of settings. Valid TOML is read by the
// library, and anything else a line at a time, so that a bad line costs no other.
// An edit leaves the rest as a person wrote it.
package tomldoc

import (
	"slices"
	"strings"
	"unicode/utf8"

	"snake/cmd/snake/internal/usertext"
)

// Doc is the lines of a file. The zero value is an empty one.
type Doc struct {
	lines   []string
	crlf    bool
	section string // the last that Append began
}

// Parse splits a file into lines.
func Parse(data []byte) (*Doc, error) {
	text, crlf, err := usertext.Decode(data)
	if err != nil {
		return nil, err
	}
	d := &Doc{crlf: crlf}
	for line := range strings.Lines(text) {
		d.lines = append(d.lines, strings.TrimSuffix(line, "\n"))
	}
	return d, nil
}

// Bytes is the file, in UTF-8.
func (d *Doc) Bytes() []byte {
	ending := "\n"
	if d.crlf {
		ending = "\r\n"
	}
	var out []byte
	for _, line := range d.lines {
		out = append(append(out, line...), ending...)
	}
	if !utf8.Valid(out) { // it had a byte order mark, without which it would be read as another encoding
		return append([]byte("\uFEFF"), out...)
	}
	return out
}

// Append puts an entry at the end of a file that is being made, a section at a time.
func (d *Doc) Append(name, literal, comment string) {
	section, key := split(name)
	if section != d.section {
		d.lines, d.section = append(d.lines, "", "["+section+"]"), section
	}
	d.insert(len(d.lines), entryLines(key, literal, comment))
}

// Set gives a name a value, in the way that the file already has it, or else in a
// new line under a comment. With keepOld, the line that it replaces becomes a comment.
func (d *Doc) Set(name, literal, comment string, keepOld bool) {
	all := d.statements()
	if d.removeConflicts(all, name) {
		all = d.statements()
	}
	at := slices.IndexFunc(all, func(s statement) bool { return s.name == name && !s.isHeader })
	if at < 0 {
		d.add(all, name, literal, comment)
		return
	}
	s := all[at]
	key, rest, _ := strings.Cut(d.lines[s.first], "=")
	if keepOld || s.last > s.first {
		d.supersede(s, key+"= "+literal)
	} else {
		d.lines[s.first] = key + "= " + literal + rest[len(strings.TrimRight(uncommented(rest), " \t")):]
	}
}

// removeConflicts removes what TOML would not allow beside a name. An inline table that would
// hold the name is rewritten as dotted keys, and any other conflict becomes a comment.
func (d *Doc) removeConflicts(all []statement, name string) (changed bool) {
	for _, s := range slices.Backward(all) {
		holds, inside := strings.HasPrefix(name, s.name+"."), strings.HasPrefix(s.name, name+".")
		switch {
		case holds && s.inline:
			d.supersede(s, s.dotted...)
		case holds && !s.isHeader, inside, s.name == name && (s.isHeader || s.inline):
			d.supersede(s)
		default:
			continue
		}
		changed = true
	}
	return changed
}

// supersede keeps a statement as a comment, above the lines that take its place.
func (d *Doc) supersede(s statement, lines ...string) {
	d.lines = slices.Replace(d.lines, s.first, s.last+1, append(commented(d.lines[s.first:s.last+1]), lines...)...)
}

// add puts a new entry after the last of its section. A section that the file has
// as dotted keys gets another of those, since TOML forbids it a header as well.
func (d *Doc) add(all []statement, name, literal, comment string) {
	section, key := split(name)
	at, spelt, current := 0, "", ""
	if section == "" {
		spelt = key
	}
	for _, s := range all {
		if s.isHeader {
			current = s.name
		}
		if current == section {
			at, spelt = s.last+1, key
		} else if current == "" && strings.HasPrefix(s.name, section+".") {
			at, spelt = s.last+1, name
		}
	}
	if spelt == "" {
		d.insert(len(d.lines), append([]string{"", "[" + section + "]"}, entryLines(key, literal, comment)...))
	} else {
		d.insert(at, entryLines(spelt, literal, comment))
	}
}

func (d *Doc) insert(at int, lines []string) {
	if at == 0 && lines[0] == "" {
		lines = lines[1:]
	}
	d.lines = slices.Insert(d.lines, at, lines...)
}

func split(name string) (section, key string) {
	if section, key, nested := strings.Cut(name, "."); nested {
		return section, key
	}
	return "", name
}

func entryLines(key, literal, comment string) (lines []string) {
	if comment != "" {
		lines = append([]string{""}, commented(strings.Split(comment, "\n"))...)
	}
	return append(lines, key+" = "+literal)
}

func commented(lines []string) (comments []string) {
	for _, line := range lines {
		comments = append(comments, "# "+line)
	}
	return comments
}
