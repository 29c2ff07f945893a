// Package tomldoc reads and edits a flat TOML file one line at a time. So a bad
// line costs no other, and an edit leaves the rest as a person wrote it.
package tomldoc

import (
	"slices"
	"strings"

	"snake/cmd/snake/internal/usertext"
)

// Doc is the lines of a file. The zero value is an empty one.
type Doc struct {
	lines []string
	crlf  bool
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
	return out
}

// Replace gives an entry another value, and keeps its spelling and comment.
func (d *Doc) Replace(e Entry, literal string) {
	key, rest, _ := strings.Cut(e.Text, "=")
	value := strings.TrimRight(uncommented(rest), " \t")
	d.lines[e.Line-1] = key + "= " + literal + rest[len(value):]
}

// Supersede is Replace that keeps the old line above the new, as a comment.
func (d *Doc) Supersede(e Entry, literal string) {
	key, _, _ := strings.Cut(e.Text, "=")
	d.lines = slices.Replace(d.lines, e.Line-1, e.Line, "# "+e.Text, key+"= "+literal)
}

// Add puts a new entry at the end of its section, which it makes if need be.
func (d *Doc) Add(name, literal, comment string) {
	section, key, nested := strings.Cut(name, ".")
	if !nested {
		section, key = "", name
	}
	added := []string{key + " = " + literal}
	if comment != "" {
		added = slices.Concat(strings.Split("\n# "+strings.ReplaceAll(comment, "\n", "\n# "), "\n"), added)
	}
	at, found := d.endOf(section)
	if !found {
		added = slices.Concat([]string{"", "[" + section + "]"}, added)
	}
	if at == 0 && added[0] == "" {
		added = added[1:]
	}
	d.lines = slices.Insert(d.lines, at, added...)
}

// endOf finds the place after the last entry of a section.
func (d *Doc) endOf(section string) (at int, found bool) {
	found = section == ""
	inside := found
	for i, line := range d.lines {
		if name, isHeader, _ := header(line); isHeader {
			inside = name == section
		}
		if inside && !blank(line) {
			at, found = i+1, true
		}
	}
	if !found {
		at = len(d.lines)
	}
	return at, found
}
