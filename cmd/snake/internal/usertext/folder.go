package usertext

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Files lists the plain files in a folder that are wanted and not hidden, in natural
// order of name. A folder that does not exist has none.
func Files(dir string, wanted func(path string) bool) (paths []string, err error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		if !wanted(path) || strings.HasPrefix(file.Name(), ".") {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			paths = append(paths, path)
		}
	}
	SortByName(paths, stem)
	return paths, nil
}

// stem is a file's name without its extension, so that "cave" comes before "cave-2".
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
