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

// reading is what a settings file says.
type reading struct {
	settings Settings
	newer    bool
	applied  map[string]tomldoc.Entry // by name
	faults   []tomldoc.Entry          // in the order of the file
}

func read(doc *tomldoc.Doc) *reading {
	r := &reading{settings: Default(), applied: map[string]tomldoc.Entry{}}
	unread := map[string][]tomldoc.Entry{}
	for _, e := range doc.Entries() {
		unread[e.Name] = append(unread[e.Name], e)
	}
	for _, f := range append(r.settings.fields(), r.versionField()) {
		for _, e := range unread[f.name] {
			r.apply(f, e)
		}
		delete(unread, f.name)
	}
	for name, entries := range unread {
		for _, e := range entries {
			r.fault(e, cmp.Or(e.Err, fmt.Errorf("there is no setting %.40q", name)))
		}
	}
	for r.undoKeyConflict() {
	}
	slices.SortFunc(r.faults, func(a, b tomldoc.Entry) int { return a.Line - b.Line })
	return r
}

func (r *reading) versionField() field {
	return text("version", &r.newer, func(text string) (bool, error) {
		version, err := strconv.ParseFloat(text, 64)
		if err != nil || version < 1 {
			return false, fmt.Errorf("%.40q is not a version; this one is %d", text, formatVersion)
		}
		return version > formatVersion, nil
	})
}

func (r *reading) apply(f field, e tomldoc.Entry) {
	if first, twice := r.applied[f.name]; twice {
		r.fault(e, fmt.Errorf("%s is already set on line %d", f.name, first.Line))
	} else if e.Err != nil {
		r.fault(e, e.Err)
	} else if err := f.apply(e.Value); err != nil {
		r.fault(e, err)
	} else {
		r.applied[f.name] = e
	}
}

func (r *reading) fault(e tomldoc.Entry, err error) {
	e.Err = err
	r.faults = append(r.faults, e)
}

// undoKeyConflict finds a key that is bound to two actions, and gives the one that was rebound
// its default key again. That may cause another conflict, but the default keys have none.
func (r *reading) undoKeyConflict() (found bool) {
	keys, usual := &r.settings.Keys, input.DefaultBindings()
	for action := range input.Actions {
		other, _ := keys.Action(keys[action])
		if other == action {
			continue
		}
		if keys[action] == usual[action] {
			action, other = other, action
		}
		r.fault(r.applied[keyName(action)], fmt.Errorf("%v is already the key for %v", keys[action], other))
		keys[action] = usual[action]
		return true
	}
	return false
}
