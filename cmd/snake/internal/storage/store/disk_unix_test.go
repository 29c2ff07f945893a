//go:build unix

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/storage/safefile"
)

// saveOnBadDisk has the system refuse writes, in ways that hold for root too.
func saveOnBadDisk(fault string, dirs Dirs) {
	const nobody = 65534
	var err error
	if fault == "full" {
		err = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 20, Max: 20})
	} else if os.Getuid() == 0 {
		err = syscall.Setuid(nobody)
	}
	if err != nil {
		panic(err)
	}
	s := Open(dirs, grid.Read, nil)
	saveAll(s, 2)
	fmt.Println(kept(s, 2), notices(s))
	s.Close()
}

func setFolderModes(t *testing.T, root string, mode fs.FileMode) {
	if err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		return os.Chmod(path, mode)
	}); err != nil {
		t.Fatal(err)
	}
}

func TestAFullOrReadOnlyDiskLeavesTheGamePlayableAndTheFilesWhole(t *testing.T) {
	for fault, cause := range map[string]syscall.Errno{"full": syscall.EFBIG, "read-only": syscall.EACCES} {
		s := fresh(t)
		saveAll(s, 1)
		s.Close()
		root := filepath.Dir(s.dirs.Data)
		if fault == "read-only" {
			setFolderModes(t, root, 0o555)
		}
		out, err := another(t, fault, s.dirs).Output()
		setFolderModes(t, root, 0o755)
		if said := string(out); err != nil || strings.Contains(said, "false") || strings.Count(said, "Could not save") != 5 || !strings.Contains(said, cause.Error()) {
			t.Errorf("%s: %v: %s", fault, err, said)
		}
		s = reopen(t, s)
		wantKept(t, s, 1, "")
		if wantNotices(t, s); len(filesIn(s.dirs.records())) != 1 {
			t.Errorf("%s: left behind: %v", fault, filesIn(s.dirs.records()))
		}
	}
}

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	put(t, file, "old")
	if err := errors.Join(os.Chmod(file, 0o600), os.Symlink(file, link)); err != nil {
		t.Fatal(err)
	}
	put(t, link, "new")
	if info, _ := os.Stat(file); get(t, file) != "new" || info.Mode() != 0o600 {
		t.Errorf("the file is %q with mode %v", get(t, file), info.Mode())
	}
}

func TestAPipeIsWrittenToButNeverWaitedOnForSettings(t *testing.T) {
	dirs := DirsUnder(t.TempDir())
	if err := syscall.Mkfifo(dirs.Settings(), 0o600); err != nil {
		t.Fatal(err)
	}
	s := open(t, dirs)
	wantNotices(t, s, "The settings file could not be read: it is not a file.")
	writing := s.Write(dirs.Settings(), []byte("through"))
	if done, _ := writing.Done(); done || get(t, dirs.Settings()) != "through" {
		t.Error("the pipe was replaced")
	}
}

func TestEachPlatformHasItsUsualFolders(t *testing.T) {
	lost := DirsUnder("snake-data")
	for _, c := range []struct {
		platform          string
		env               map[string]string
		config, data, log string
	}{
		{"linux", map[string]string{"HOME": "/h"}, "/h/.config/snake", "/h/.local/share/snake", "/h/.local/state/snake/snake.log"},
		{
			"linux", map[string]string{"HOME": "/h", "XDG_CONFIG_HOME": "/c", "XDG_DATA_HOME": "relative", "XDG_STATE_HOME": "/s"},
			"/c/snake", "/h/.local/share/snake", "/s/snake/snake.log",
		},
		{"darwin", map[string]string{"HOME": "/h"}, "/h/Library/Application Support/Snake", "/h/Library/Application Support/Snake", "/h/Library/Logs/Snake/snake.log"},
		{"windows", map[string]string{"APPDATA": "/a", "HOME": "/h"}, "/a/Snake", "/a/Snake", "/a/Snake/snake.log"},
		{"linux", nil, lost.Config, lost.Data, lost.Log},
	} {
		want := Dirs{Config: c.config, Data: c.data, Log: c.log, Levels: c.data + "/levels", Replays: c.data + "/replays"}
		if got := usualDirs(c.platform, func(name string) string { return c.env[name] }); got != want {
			t.Errorf("%s with %v: %+v", c.platform, c.env, got)
		}
	}
}

func TestALinkStaysALinkEvenIfItDanglesOrItsFileIsDamaged(t *testing.T) {
	for _, held := range []string{"", "\x00\x00\x00\x00"} {
		dirs := DirsUnder(t.TempDir())
		target := filepath.Join(dirs.Config, "dotfiles", "snake.toml")
		if held != "" {
			put(t, target, held)
		}
		if err := errors.Join(os.Symlink("hop", dirs.Settings()), os.Symlink("dotfiles/snake.toml", filepath.Join(dirs.Config, "hop"))); err != nil {
			t.Fatal(err)
		}
		s := open(t, dirs)
		s.SaveSettings(unusual())
		s = reopen(t, s)
		if to, err := os.Readlink(dirs.Settings()); to != "hop" || s.Settings() != unusual() || get(t, target) == held {
			t.Errorf("the link leads to %q: %v", to, err)
		}
	}
}

func TestLinksInACircleAreRefused(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.Symlink(link, link), safefile.Write(link, nil)); err == nil || !strings.Contains(err.Error(), "circle") {
		t.Error(err)
	}
}
