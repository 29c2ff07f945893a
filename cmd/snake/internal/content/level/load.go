package level

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/cmd/snake/internal/usertext"
)

// Extension ends the name of a level file.
const Extension = ".snakelevel"

// HasExtension reports whether a file is named as a level: with Extension,
// nSnake's .nsnake, or the .txt that Notepad adds.
func HasExtension(path string) bool {
	return slices.Contains([]string{Extension, ".nsnake", ".txt"}, strings.ToLower(filepath.Ext(path)))
}

// Load reads a level that is fit to play. If the file can be read but has
// problems, the error is an *Error.
func Load(path string) (*File, error) {
	in, err := os.Open(path)
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	defer in.Close()
	return Read(path, in)
}

// Read is Load for a file that is open. It reads just enough to show that one is too large.
func Read(path string, in io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(in, MaxBytes+1))
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	file, problems := Parse(path, data)
	if len(problems) > 0 {
		return nil, &Error{path, problems, file}
	}
	return file, nil
}

// Entry is a file in a folder of levels.
type Entry struct {
	Path string
	Name string // the level's, or the file's if it has problems
	File *File  // nil if Err is set
	Err  error  // as Load gives it
}

// List loads every level in a folder, in order of name. A folder that does not
// exist has none.
func List(dir string) ([]Entry, error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []Entry
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		if !HasExtension(path) || strings.HasPrefix(file.Name(), ".") || !isRegular(path) {
			continue
		}
		entry := Entry{Path: path, Name: OneLine(Stem(path), MaxName)}
		if entry.File, entry.Err = Load(path); entry.Err == nil {
			entry.Name = entry.File.Level.Name
		}
		entries = append(entries, entry)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return entries, nil
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
