package library

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/usertext"
)

// unsaved stands among the paths for the last game, while no file holds it.
const unsaved = ""

// longestName is in letters, and keeps a file's name within what every disk allows.
const longestName = 40

// replayFile is a replay as the library lists it.
type replayFile struct {
	run  recording.Recording // nil if the file will not open
	name string              // that the player gave it, if any
	date time.Time
	size int64
}

// replayFolder lists and reads the replays folder, in the background.
type replayFolder struct {
	read recording.Reader
	last atomic.Pointer[recording.Recording] // the last game, which may be nil
	// recent gives an unchanged file the replay that it had, and so the picture. Only load uses it.
	recent map[string]replayFile
}

func (f *replayFolder) setLast(run recording.Recording) (changed bool) {
	old := f.last.Load()
	changed = old == nil || *old != run
	if changed {
		f.last.Store(new(run))
	}
	return changed
}

// list puts the newest first.
func (f *replayFolder) list(dir string) ([]string, error) {
	paths, err := store.ReplayFiles(dir)
	dates := make(map[string]time.Time, len(paths))
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			dates[path] = info.ModTime()
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return dates[a].Compare(dates[b]) })
	slices.Reverse(paths)
	if last := *f.last.Load(); last != nil {
		if _, saved := store.FileWith(last.Encode(), paths); !saved {
			paths = slices.Insert(paths, 0, unsaved)
		}
	}
	return paths, err
}

func (f *replayFolder) load(path string) (replayFile, error) {
	if path == unsaved {
		return replayFile{run: *f.last.Load()}, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return replayFile{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return replayFile{}, err
	}
	if old, ok := f.recent[path]; ok && old.size == info.Size() && old.date.Equal(info.ModTime()) {
		return old, nil
	}
	loaded := replayFile{name: givenName(path), date: info.ModTime(), size: info.Size()}
	loaded.run, err = f.read.From(file)
	if err != nil {
		return loaded, err
	}
	if f.recent == nil || len(f.recent) >= 3*replaysPerPage {
		f.recent = map[string]replayFile{}
	}
	f.recent[path] = loaded
	return loaded, nil
}

func stem(path string) string {
	return usertext.Visible(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

// givenName is the name of a file, unless the game made that up.
func givenName(path string) string {
	if regexp.MustCompile(`^[a-z]+-\d{4}-\d\d-\d\d-(\d{6}|[\da-f]{16})(-\d+)?$`).MatchString(stem(path)) {
		return ""
	}
	return stem(path)
}

// fileName is as near to a typed name as every system allows, or empty if nothing is left of it.
// A replay's name is only that of its file, so unlike safefile.Name this keeps capitals and spaces.
func fileName(typed string) string {
	parts := strings.FieldsFunc(level.OneLine(typed, longestName), func(r rune) bool {
		return strings.ContainsRune(`/\:*?"<>|. `, r) || unicode.Is(unicode.Bidi_Control, r)
	})
	name := strings.Join(parts, " ")
	switch plain := safefile.Name(name, ""); {
	case name == "":
		return ""
	case plain == strings.ToLower(name)+"-1": // a device, to Windows
		name += "-1"
	}
	return name + recording.Extension
}
