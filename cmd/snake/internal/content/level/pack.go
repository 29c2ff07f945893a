package level

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"snake/cmd/snake/internal/usertext"
)

// PackExtension ends the name of a file that holds several levels. Older releases pass over it.
const PackExtension = ".snakepack"

// MaxPack is the most levels in a pack.
const MaxPack = 200

const packKey = "pack"

// Pack is levels that are played in order.
type Pack struct {
	Title  string
	Levels []Packed
	Text   string // as it was read
}

// Packed is one level of a pack. Its problems go by the lines of the whole pack.
type Packed struct {
	Line     int
	File     *File // nil if it has problems
	Problems []Problem
}

// ErrNotPack is the error for text that holds one level, or none.
var ErrNotPack = errors.New("it is not a pack of levels")

// ParsePack reads levels that follow one another, each ending with the end of its map. A line pack=TITLE may come first.
// A level with problems does not spoil the others.
func ParsePack(name string, data []byte) (*Pack, error) {
	if len(data) > MaxBytes {
		return nil, ErrNotPack // Parse says how large it is.
	}
	text, _, err := usertext.Decode(data)
	if err != nil || strings.Count(text, "\n") > maxLines {
		return nil, ErrNotPack
	}
	lines := splitLines(text)
	pack := &Pack{Title: OneLine(Stem(name), MaxName), Text: text}
	for i, l := range lines[:max(0, slices.IndexFunc(lines, func(l line) bool { return l.is("start") }))] {
		if key, title := splitKey(l.text); key == packKey {
			pack.Title, lines[i].text = cmp.Or(OneLine(title, MaxName), pack.Title), ""
		}
	}
	parts := partsOf(lines)
	switch {
	case len(parts) < 2:
		return nil, ErrNotPack
	case len(parts) > MaxPack:
		return nil, fmt.Errorf("a pack may have at most %d levels, and this has %d", MaxPack, len(parts))
	}
	for i, part := range parts {
		pack.Levels = append(pack.Levels, parsePacked(fmt.Sprint(pack.Title, " ", i+1), part))
	}
	return pack, nil
}

// partsOf cuts after each map. A map that lacks its end stops at the first key after it, and what follows the last belongs to that.
func partsOf(lines []line) (parts [][]line) {
	first, inMap := 0, false
	for i, l := range lines {
		switch {
		case inMap && l.is("end"):
			parts, first, inMap = append(parts, lines[first:i+1]), i+1, false
		case inMap && (l.is("start") || strings.Contains(l.text, "=") && !l.isComment()):
			parts, first, inMap = append(parts, lines[first:i]), i, l.is("start")
		case l.is("start"):
			inMap = true
		}
	}
	switch {
	case inMap || slices.ContainsFunc(lines[first:], func(l line) bool { return l.is("end") }):
		parts = append(parts, lines[first:])
	case len(parts) > 0:
		last := &parts[len(parts)-1]
		*last = lines[(*last)[0].number-1:]
	}
	return parts
}

func parsePacked(name string, lines []line) Packed {
	for len(lines) > 1 && lines[0].text == "" {
		lines = lines[1:]
	}
	// Blank lines stand for those before it, so that the numbers are the pack's.
	var text strings.Builder
	text.WriteString(strings.Repeat("\n", lines[0].number-1))
	for _, l := range lines {
		text.WriteString(l.text + "\n")
	}
	file, problems := parseText(strings.NewReplacer("/", " ", "\\", " ").Replace(name)+Extension, text.String())
	if len(problems) > 0 {
		file = nil
	}
	return Packed{lines[0].number, file, problems}
}

// Problems lists those of all its levels.
func (p *Pack) Problems() (all []Problem) {
	for _, packed := range p.Levels {
		all = append(all, packed.Problems...)
	}
	return all
}

// Playable lists the levels that have no problems, from a place on.
func (p *Pack) Playable(from int) (files []*File) {
	for _, packed := range p.Levels[from:] {
		if packed.File != nil {
			files = append(files, packed.File)
		}
	}
	return files
}

// EncodePack writes levels as one pack.
func EncodePack(title string, files []*File) []byte {
	out := []byte(packKey + "=" + OneLine(title, MaxName) + "\n")
	for _, file := range files {
		// What stood under a map would belong to the next level.
		packed := *file
		packed.above, packed.below = slices.Concat(file.above, file.below), nil
		packed.above = slices.DeleteFunc(packed.above, func(n note) bool { key, _ := splitKey(n.text); return key == packKey })
		out = append(append(out, '\n'), packed.Encode()...)
	}
	return out
}

// LoadPack reads a pack's file.
func LoadPack(path string) (*Pack, error) {
	in, err := os.Open(path)
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, MaxBytes+1))
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	return ParsePack(path, data)
}
