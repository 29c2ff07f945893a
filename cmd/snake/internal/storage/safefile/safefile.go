// Package safefile reads and writes files so that a crash loses no data, links are kept, and a pipe cannot block a read.
package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"
	"unicode"

	"snake/cmd/snake/internal/usertext"
)

const unfinishedPrefix = ".snake-draft-"

// Write replaces a file, or makes it and its folder. After a crash or a power
// cut the file is wholly old or wholly new. Links and permissions are kept, and a
// read-only file is refused.
func Write(path string, data []byte) error {
	if err := writeFile(path, data); err != nil {
		return &fs.PathError{Op: "write", Path: usertext.Visible(path), Err: Cause(err)}
	}
	return nil
}

func writeFile(path string, data []byte) error {
	old, err := os.Stat(path)
	switch {
	case err != nil:
		old = nil
	case !old.Mode().IsRegular():
		return os.WriteFile(path, data, 0o666) // a pipe or a device must not be replaced
	case old.Mode().Perm()&0o222 == 0:
		return fs.ErrPermission
	}
	path, err = FollowLinks(path)
	if err != nil {
		return err
	}
	err = MakeFolder(filepath.Dir(path))
	if err != nil {
		return err
	}
	unfinished := filepath.Join(filepath.Dir(path), fmt.Sprintf("%s%016x", unfinishedPrefix, rand.Uint64()))
	err = writeUnfinished(unfinished, data, old)
	if err == nil {
		err = Rename(unfinished, path)
	}
	if err != nil {
		_ = os.Remove(unfinished) // if this fails, Sweep removes it later
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// FollowLinks returns the file that a path leads to, which need not exist yet.
func FollowLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			return path, nil //nolint:nilerr // It is no link, so it is the file.
		}
		dir, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil {
			return "", err
		}
		path = target
		if !filepath.IsAbs(target) {
			path = filepath.Join(dir, target)
		}
	}
	return "", errors.New("its links go round in a circle")
}

func writeUnfinished(path string, data []byte, old fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // not every disk has permissions
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// Rename waits a little on Windows, which refuses while anyone reads the file.
func Rename(from, to string) error {
	err := os.Rename(from, to)
	for pause := time.Millisecond; err != nil && runtime.GOOS == "windows" && pause < time.Second/2; pause *= 2 {
		time.Sleep(pause)
		err = os.Rename(from, to)
	}
	return err
}

// MakeFolder is os.MkdirAll that survives a power cut.
func MakeFolder(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := MakeFolder(parent); err != nil {
		return err
	}
	defer syncFolder(parent)
	return os.MkdirAll(dir, 0o777)
}

// syncFolder flushes a folder's new names to the disk. Windows and some disks cannot, and need not.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// Sweep removes the unfinished files that crashes left. It keeps new ones, which another running game may be writing.
func Sweep(dirs ...string) {
	for _, dir := range dirs {
		files, _ := os.ReadDir(dir)
		for _, file := range files {
			if !strings.HasPrefix(file.Name(), unfinishedPrefix) {
				continue
			}
			if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
				_ = os.Remove(filepath.Join(dir, file.Name()))
			}
		}
	}
}

// Remove is os.Remove, but a file that is gone already is no error.
func Remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Cause is an error without the paths that the os package wraps it in.
func Cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// FreePath is a path, or if something is there, the same with a number that is free.
func FreePath(path string) string {
	ending := filepath.Ext(path)
	free := path
	for n := 2; Exists(free); n++ {
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ending), n, ending)
	}
	return free
}

// Name makes a name that every system allows out of one that a player chose.
func Name(name, ending string) string {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := cmp.Or(strings.Join(parts, "-"), "untitled")
	if regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\d)$`).MatchString(stem) { // devices, to Windows
		stem += "-1"
	}
	return stem + ending
}

// The ways in which Read refuses a file.
var (
	errNotAFile = errors.New("it is not a file")
	ErrTooLarge = errors.New("it is too large")
)

// Read returns a regular file of at most so many bytes.
func Read(path string, limit int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, errNotAFile
	case info.Size() > limit:
		return nil, ErrTooLarge
	}
	return os.ReadFile(path)
}

// Exists reports whether anything has a path, even a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
