package usertext

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Files lists the plain files in a folder that are wanted and not hidden, in order of
// name. A folder that does not exist has none.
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
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return paths, nil
}
