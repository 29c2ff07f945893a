package level

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/cmd/snake/internal/usertext"
)

// Extension ends the name of a level file.
const Extension = ".snakelevel"

// HasExtension reports whether a file is named as a level: with Extension,
// nSnake's .nsnake, NibblesExtension, or the .txt that Notepad adds.
func HasExtension(path string) bool {
	return slices.Contains([]string{Extension, ".nsnake", NibblesExtension, ".txt"}, strings.ToLower(filepath.Ext(path)))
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

// Paths lists the files in a folder that are named as levels. A folder that does not exist has none.
func Paths(dir string) ([]string, error) { return usertext.Files(dir, HasExtension) }
