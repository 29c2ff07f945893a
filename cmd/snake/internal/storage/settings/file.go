package settings

import (
	"bytes"
	"errors"
	"fmt"

	"snake/cmd/snake/internal/storage/settings/tomldoc"
)

// MaxBytes is the size of the largest settings file.
const MaxBytes = 64 << 10

// File is a settings file as it was read. The zero value is one that does not exist.
type File struct {
	Settings Settings // with the default for whatever is missing or bad
	Newer    bool     // it is from a later release, and Settings has what is understood
	Faults   []Fault  // in the order of the file

	doc *tomldoc.Doc
}

// Fault is a line that is ignored, and why.
type Fault struct {
	Line int
	Err  error
}

// Parse reads a file. It fails only if that is not text.
func Parse(data []byte) (File, error) {
	doc, err := tomldoc.Parse(data)
	if err != nil {
		return File{Settings: Default()}, err
	}
	found := read(doc)
	file := File{Settings: found.settings, Newer: found.newer, doc: doc}
	for _, e := range found.faults {
		file.Faults = append(file.Faults, Fault{e.Line, e.Err})
	}
	return file, nil
}

// Edit makes in the file the changes that lead from before to after, and returns
// its new text, or nil if there is none. What a person or another copy of the game
// changed meanwhile stays, and a file that was valid TOML still is.
func (f File) Edit(before, after Settings) ([]byte, error) {
	if f.doc == nil || len(bytes.TrimSpace(f.doc.Bytes())) == 0 {
		return newDoc(storable(after)).Bytes(), nil
	}
	old, wasValid := f.doc.Bytes(), f.doc.Valid()
	edit(f.doc, storable(before), storable(after))
	switch data := f.doc.Bytes(); {
	case bytes.Equal(data, old):
		return nil, nil
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("the file would be over the limit of %d KB", MaxBytes>>10)
	case wasValid && !f.doc.Valid():
		return nil, errors.New("the file would no longer be valid TOML")
	default:
		return data, nil
	}
}
