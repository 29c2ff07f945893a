package store

import (
	"os"
	"path/filepath"
	"runtime"

	"snake/cmd/snake/internal/content/recording"
)

// Dirs says where the files are. A folder is made when it is first written to.
type Dirs struct {
	Config  string // holds the settings
	Data    string // holds records, saved games and progress
	Levels  string // the player's own
	Replays string // those that the player saved
	Log     string // the file for fatal errors
}

// DirsUnder puts everything in one folder.
func DirsUnder(dir string) Dirs {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return dirsIn(dir, dir, dir)
}

// DefaultDirs are the platform's usual folders. Without a home they are under
// snake-data in the working folder.
func DefaultDirs() Dirs { return usualDirs(runtime.GOOS, os.Getenv) }

func usualDirs(platform string, getenv func(string) string) Dirs {
	// The variable if it is set, as it should be, to a full path; else a folder in the home.
	find := func(variable, inHome, name string) string {
		home := getenv("HOME")
		if platform == "windows" {
			home = getenv("USERPROFILE")
		}
		switch dir := getenv(variable); {
		case filepath.IsAbs(dir):
			return filepath.Join(dir, name)
		case home != "":
			return filepath.Join(home, inHome, name)
		}
		return DirsUnder("snake-data").Data
	}
	switch platform {
	case "windows":
		return DirsUnder(find("APPDATA", "AppData/Roaming", "Snake"))
	case "darwin":
		data := find("", "Library/Application Support", "Snake")
		return dirsIn(data, data, find("", "Library/Logs", "Snake"))
	}
	return dirsIn(
		find("XDG_CONFIG_HOME", ".config", "snake"),
		find("XDG_DATA_HOME", ".local/share", "snake"),
		find("XDG_STATE_HOME", ".local/state", "snake"),
	)
}

func dirsIn(config, data, logs string) Dirs {
	return Dirs{
		Config: config, Data: data, Log: filepath.Join(logs, "snake.log"),
		Levels: filepath.Join(data, "levels"), Replays: filepath.Join(data, "replays"),
	}
}

// Settings is the path of the settings file.
func (d Dirs) Settings() string { return filepath.Join(d.Config, "settings.toml") }

func (d Dirs) records() string  { return filepath.Join(d.Data, "records") }
func (d Dirs) games() string    { return filepath.Join(d.Data, "saved") }
func (d Dirs) progress() string { return filepath.Join(d.Data, "progress") }
func (d Dirs) drafts() string   { return filepath.Join(d.Data, "recovery") }
func (d Dirs) lastGame() string { return filepath.Join(d.Data, "last"+recording.Extension) }
