// Package tomldoc reads and edits a file of settings. Valid TOML is read by the
// library, and anything else a line at a time, so that a bad line costs no other.
// An edit leaves the rest as a person wrote it.
package tomldoc

import (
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
