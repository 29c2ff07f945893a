package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings/tomldoc"
)

const formatVersion = 1

func read(doc *tomldoc.Doc) *File {
	f := &File{Settings: Default(), doc: doc, applied: map[string]tomldoc.Entry{}}
	unread := map[string][]tomldoc.Entry{}
	for _, e := range doc.Entries() {
		unread[e.Name] = append(unread[e.Name], e)
	}
	for _, setting := range append(f.Settings.fields(), f.versionField()) {
		for _, e := range unread[setting.name] {
			f.apply(setting, e)
		}
		delete(unread, setting.name)
	}
	for name, entries := range unread {
		for _, e := range entries {
			f.fault(e, cmp.Or(e.Err, fmt.Errorf("there is no setting %.40q", name)))
		}
	}
	for f.undoKeyConflict() {
	}
	slices.SortFunc(f.Faults, func(a, b tomldoc.Entry) int { return a.Line - b.Line })
	return f
}

func (f *File) versionField() field {
	return text("version", &f.Newer, func(text string) (bool, error) {
		version, err := strconv.ParseFloat(text, 64)
		if err != nil || version < 1 {
			return false, fmt.Errorf("%.40q is not a version; this one is %d", text, formatVersion)
		}
		return version > formatVersion, nil
	})
}

func (f *File) apply(setting field, e tomldoc.Entry) {
	if first, twice := f.applied[setting.name]; twice {
		f.fault(e, fmt.Errorf("%s is already set on line %d", setting.name, first.Line))
	} else if e.Err != nil {
		f.fault(e, e.Err)
	} else if err := setting.apply(e.Value); err != nil {
		f.fault(e, err)
	} else {
		f.applied[setting.name] = e
	}
}

func (f *File) fault(e tomldoc.Entry, err error) {
	e.Err = err
	f.Faults = append(f.Faults, e)
}

// undoKeyConflict finds a key that is bound to two actions, and gives the one that was rebound
// its default key again. That may cause another conflict, but the default keys have none.
func (f *File) undoKeyConflict() (found bool) {
	keys, usual := &f.Settings.Keys, input.DefaultBindings()
	for action := range input.Actions {
		other, _ := keys.Action(keys[action])
		if other == action {
			continue
		}
		if keys[action] == usual[action] {
			action, other = other, action
		}
		f.fault(f.applied[keyName(action)], fmt.Errorf("%v is already the key for %v", keys[action], other))
		keys[action] = usual[action]
		return true
	}
	return false
}
