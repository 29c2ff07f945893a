// Package outfile keeps the command line from writing over a file that matters.
package outfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/usertext"
	"snake/sim/replay"
)

// Kind is a kind of file that the game reads or makes, as a message names it.
type Kind string

// The kinds.
const (
	Log          Kind = "a log"
	other        Kind = ""
	Replay       Kind = "a replay"
	GIF          Kind = "a GIF"
	levelFile    Kind = "a level"
	settingsFile Kind = "the game's settings"
	storedFile   Kind = "a record, a saved game or other data of the game"
)

// Check fails, before any work is done, if a path cannot be written or holds a file that must not be overwritten.
func Check(path string, kind Kind, dirs store.Dirs, inputs []string, stdin io.Reader) error {
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() && old.Size() > 0 {
		if isInput(old, inputs, stdin) {
			return Refusal(usertext.Visible(path) + " would be overwritten by what is made from it")
		}
		if held := kindOf(path, dirs); held != other && held != kind {
			return Refusal(fmt.Sprintf("%s holds %s, and would be overwritten by %s; give another name", usertext.Visible(path), held, kind))
		} else if kind == Log && held != Log {
			return Refusal(usertext.Visible(path) + " is no log, and would be overwritten by one; give another name")
		}
	}
	if err := usertext.InFile(path, probe(path)); err != nil {
		return fmt.Errorf("cannot write %w", err)
	}
	return nil
}

// Refusal is the error for a path that holds something else.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func isInput(file fs.FileInfo, inputs []string, stdin io.Reader) bool {
	if redirected, ok := stdin.(*os.File); ok {
		if info, err := redirected.Stat(); err == nil && os.SameFile(file, info) {
			return true
		}
	}
	return slices.ContainsFunc(inputs, func(input string) bool { return isAt(file, input) })
}

func isAt(file fs.FileInfo, path string) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(file, other)
}

// kindOf recognises a file by its content, or else by its name, since it may be damaged.
func kindOf(path string, dirs store.Dirs) Kind {
	var start []byte
	if file, err := os.Open(path); err == nil {
		start, _ = bufio.NewReader(file).Peek(32) // a shorter file is all there
		file.Close()
	}
	info, _ := os.Stat(path)
	switch ending := strings.ToLower(filepath.Ext(path)); {
	case replay.Sniff(start):
		return Replay
	case bytes.HasPrefix(start, []byte("GIF8")):
		return GIF
	case store.Sniff(start) || ending == ".damaged" || isAt(info, dirs.Log):
		return storedFile
	case isAt(info, dirs.Settings()) || strings.EqualFold(filepath.Base(path), filepath.Base(dirs.Settings())):
		return settingsFile
	case ending == replay.Extension:
		return Replay
	case level.HasExtension(path) && ending != ".txt" || holdsLevel(path):
		return levelFile
	case bytes.HasPrefix(start, []byte(`{"id":`)):
		return Log
	}
	return other
}

func holdsLevel(path string) bool {
	file, err := level.Load(path)
	if flawed, ok := errors.AsType[*level.Error](err); ok {
		file = flawed.File
	}
	return file != nil && !file.Foreign || errors.Is(err, level.ErrSokoban)
}

// probe checks that safefile.Write would be allowed to write a path, and leaves no file behind.
func probe(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil
	case info.Mode().Perm()&0o222 == 0:
		return fs.ErrPermission
	}
	target, err := safefile.FollowLinks(path)
	if err != nil {
		return err
	}
	return probeFolder(filepath.Dir(target))
}

func probeFolder(dir string) error {
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) && filepath.Dir(dir) != dir {
		return probeFolder(filepath.Dir(dir)) // the missing folders will be made
	}
	trial, err := os.CreateTemp(dir, ".snake-probe-")
	if err != nil {
		return err
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}
