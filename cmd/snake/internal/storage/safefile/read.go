package safefile

import (
	"errors"
	"os"
)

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
