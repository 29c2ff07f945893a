package settings

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"snake/cmd/snake/internal/storage/settings/tomldoc"
)

// MaxBytes is the size of the largest settings file.
const MaxBytes = 64 << 10

// File is a settings file as it was read. The zero value is one that does not exist.
type File struct {
	Settings Settings        // with the default for whatever is missing or bad
	Newer    bool            // it is from a later release, and Settings has what is understood
	Faults   []tomldoc.Entry // the lines that are ignored, in the order of the file

	doc     *tomldoc.Doc
	applied map[string]tomldoc.Entry // by name
}

// Parse reads a file. It fails only if that is not text.
func Parse(data []byte) (File, error) {
	doc, err := tomldoc.Parse(data)
	if err != nil {
		return File{Settings: Default()}, err
	}
	return *read(doc), nil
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

const preamble = `Snake's settings. Edit them while the game is closed. It names any line that it
cannot use, and when it saves it changes only the lines that it must.`

// newDoc is a whole new file.
func newDoc(s Settings) *tomldoc.Doc {
	doc := &tomldoc.Doc{}
	doc.Append("version", strconv.Itoa(formatVersion), preamble)
	for _, f := range s.fields() {
		doc.Append(f.name, f.literal(), f.help)
	}
	return doc
}

// storable returns the nearest settings that can be written to a file and read back.
func storable(s Settings) Settings {
	s.Name = CleanName(s.Name)
	s.Window = s.Window.Clamped()
	return read(newDoc(s)).Settings
}

func edit(doc *tomldoc.Doc, before, after Settings) {
	found := read(doc)
	want := merged(found.Settings, before, after)
	// One edit can make another line good or bad, as with keys, so go round until
	// all agree. No line needs editing twice.
	wanted := want.fields()
	for range wanted {
		now := read(doc).Settings
		if now == want {
			return
		}
		for i, f := range now.fields() {
			if f.get() != wanted[i].get() {
				bad := slices.ContainsFunc(found.Faults, func(e tomldoc.Entry) bool { return e.Name == f.name })
				doc.Set(f.name, wanted[i].literal(), f.help, bad)
			}
		}
	}
}

func merged(inFile, before, after Settings) Settings {
	old, changed := before.fields(), after.fields()
	for i, f := range inFile.fields() {
		if old[i].get() != changed[i].get() {
			_ = f.set(changed[i].get()) // after is storable
		}
	}
	if storable(inFile) != inFile {
		return after // the two sets of changes clash
	}
	return inFile
}
