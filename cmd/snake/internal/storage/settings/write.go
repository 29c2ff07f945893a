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
	doc.Add("version", strconv.Itoa(formatVersion), preamble)
	for _, f := range s.fields() {
		doc.Add(f.name, f.literal(), f.help)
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
				setLine(doc, wanted[i], found.faults)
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

// setLine writes a field. A bad line that stood in its place becomes a comment.
func setLine(doc *tomldoc.Doc, f field, faults []tomldoc.Entry) {
	switch old, found := doc.Find(f.name); {
	case !found:
		doc.Add(f.name, f.literal(), f.help)
	case slices.ContainsFunc(faults, func(e tomldoc.Entry) bool { return e.Name == old.Name && e.Text == old.Text }):
		doc.Supersede(old, f.literal())
	default:
		doc.Replace(old, f.literal())
	}
}
