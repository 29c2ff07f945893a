package settings

import (
	"slices"
	"strconv"

	"snake/cmd/snake/internal/storage/settings/tomldoc"
)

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

// storable is the nearest that a file can say without a bad line.
func storable(s Settings) Settings {
	s.Name = CleanName(s.Name)
	s.Window = s.Window.Clamped()
	return read(newDoc(s)).settings
}

func edit(doc *tomldoc.Doc, before, after Settings) {
	found := read(doc)
	want := merged(found.settings, before, after)
	// One edit can make another line good or bad, as with keys, so go round until
	// all agree. No line needs editing twice.
	wanted := want.fields()
	for range wanted {
		now := read(doc).settings
		if now == want {
			return
		}
		for i, f := range now.fields() {
			if f.get() != wanted[i].get() {
				bad := slices.ContainsFunc(found.faults, func(e tomldoc.Entry) bool { return e.Name == f.name })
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
