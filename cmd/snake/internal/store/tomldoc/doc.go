// Package tomldoc reads and edits a flat TOML file one line at a time. So a bad
// line costs no other, and an edit leaves the rest as a person wrote it.
package tomldoc

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotText is the error for a file that no person typed.
var ErrNotText = errors.New("it is not text")

// Doc is the lines of a file. The zero value is an empty one.
type Doc struct {
	lines []string
	crlf  bool
}

// Parse reads UTF-8 or UTF-16 with any kind of line ending.
func Parse(data []byte) (*Doc, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unmarkedDecoder(data)), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 || noise(data) {
		return nil, ErrNotText
	}
	const endOfFile = "\x1a" // some Windows tools still add it
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(data))
	d := &Doc{crlf: bytes.Contains(data, []byte("\r\n"))}
	for line := range strings.Lines(strings.TrimRight(text, endOfFile)) {
		d.lines = append(d.lines, strings.TrimSuffix(line, "\n"))
	}
	return d, nil
}

// unmarkedDecoder knows UTF-16 without a mark by the zero in its first letter.
func unmarkedDecoder(data []byte) transform.Transformer {
	switch {
	case len(data) < 2 || (data[0] == 0) == (data[1] == 0):
		return transform.Nop
	case data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	default:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
}

// noise tells random bytes from text in an old code page, where a line or two is bad.
func noise(data []byte) bool { return 3*len(bytes.ToValidUTF8(data, nil)) < 2*len(data) }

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
