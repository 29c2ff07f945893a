package store

import (
	"slices"
	"strconv"

	"snake/cmd/snake/internal/layout"
	"snake/cmd/snake/internal/store/tomldoc"
)

const settingsPreamble = `Snake's settings. Edit them while the game is closed. It names any line that it
cannot use, and when it saves it changes only the lines that it must.`

// settingsDoc is a whole new file.
func settingsDoc(s Settings) *tomldoc.Doc {
	doc := &tomldoc.Doc{}
	doc.Add("version", strconv.Itoa(settingsVersion), settingsPreamble)
	for _, f := range s.fields() {
		doc.Add(f.name, f.literal(), f.help)
	}
	return doc
}

// storable is the nearest that a file can say without a bad line.
func storable(s Settings) Settings {
	s.Name = CleanName(s.Name)
	s.Window.W = max(layout.MinWidth, min(s.Window.W, layout.MaxSide))
	s.Window.H = max(layout.MinHeight, min(s.Window.H, layout.MaxSide))
	return readSettings(settingsDoc(s)).settings
}

// editSettings makes in a file the changes that lead from before to after. What
// a person or another copy of the game changed meanwhile stays.
func editSettings(doc *tomldoc.Doc, before, after Settings) {
	found := readSettings(doc)
	want := merged(found.settings, before, after)
	// One edit can make another line good or bad, as with keys, so go round until
	// all agree. No line needs editing twice.
	wanted := want.fields()
	for range wanted {
		now := readSettings(doc).settings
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
