package campaign

import (
	"fmt"
	"os"
	"path/filepath"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/usertext"
)

// Resolve finds the level that --level means: a file, else a stage of the
// campaign, else a level in the player's own folder, which may be "" for none.
func Resolve(nameOrPath, ownLevelsDir string) (*level.File, error) {
	if info, err := os.Stat(nameOrPath); err == nil && !info.IsDir() {
		return level.Load(nameOrPath)
	}
	if stage, ok := Find(nameOrPath); ok {
		return stage.File, nil
	}
	own, err := level.List(ownLevelsDir)
	if err != nil {
		return nil, err
	}
	for _, entry := range own {
		for _, name := range []string{filepath.Base(entry.Path), level.Stem(entry.Path), entry.Name} {
			if sameName(nameOrPath, name) {
				return entry.File, entry.Err
			}
		}
	}
	if folder, _ := filepath.Split(nameOrPath); folder != "" || level.HasExtension(nameOrPath) {
		return level.Load(nameOrPath) // says why the file cannot be read
	}
	return nil, notFound(nameOrPath, ownLevelsDir)
}

func notFound(name, ownLevelsDir string) error {
	stages := Stages()
	choices := fmt.Sprintf("a file, or a campaign level by name (such as %s) or number (1 to %d)", stages[0].ID, len(stages))
	if ownLevelsDir != "" {
		choices += ", or the name of a level in " + usertext.Visible(ownLevelsDir)
	}
	return fmt.Errorf("there is no level called %.80q: give %s", name, choices)
}
