package campaign

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/usertext"
)

// firstStages is how many stages the first release had. The player's own levels come
// before the later ones, so that a name means what it always did.
const firstStages = 32

// Resolve finds the level that --level means: a file, else a stage of the
// campaign or a level in the player's own folder, which may be "" for none.
func Resolve(nameOrPath, ownLevelsDir string) (*level.File, error) {
	if info, err := os.Stat(nameOrPath); err == nil && !info.IsDir() {
		return level.Load(nameOrPath)
	}
	stage, builtIn := Levels.Find(nameOrPath)
	if builtIn && stage.Number <= firstStages {
		return stage.File, nil
	}
	own, err := level.Paths(ownLevelsDir)
	if err != nil && !builtIn {
		return nil, err
	}
	if path, ok := findOwn(nameOrPath, own); ok {
		return level.Load(path)
	}
	if builtIn {
		return stage.File, nil
	}
	if folder, _ := filepath.Split(nameOrPath); folder != "" || level.HasExtension(nameOrPath) {
		return level.Load(nameOrPath) // says why the file cannot be read
	}
	return nil, notFound(nameOrPath, ownLevelsDir)
}

// findOwn finds a player's level by the name of its file or its own name. Of several, it takes the first by level name.
func findOwn(name string, paths []string) (found string, ok bool) {
	first := ""
	for _, path := range paths {
		own := level.Stem(path)
		if file, err := level.Load(path); err == nil {
			own = file.Level.Name
		}
		matches := sameName(name, filepath.Base(path)) || sameName(name, level.Stem(path)) || sameName(name, own)
		own = strings.ToLower(own)
		if matches && (!ok || own < first) {
			found, first, ok = path, own, true
		}
	}
	return found, ok
}

func notFound(name, ownLevelsDir string) error {
	stages := Levels.IDs()
	choices := fmt.Sprintf("a file, or a campaign level by name (such as %s) or number (1 to %d)", stages[0], len(stages))
	if ownLevelsDir != "" {
		choices += ", or the name of a level in " + usertext.Visible(ownLevelsDir)
	}
	return fmt.Errorf("there is no level called %.80q: give %s", name, choices)
}
