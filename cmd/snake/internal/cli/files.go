package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"snake/cmd/snake/internal/usertext"
	"snake/sim/replay"
)

func loadReplay(path string) (*replay.Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	defer file.Close()
	tape, err := replay.Read(file)
	return tape, usertext.InFile(path, err)
}

// checkOutput finds out, before any work is done, whether a result could be
// saved to a path. An empty path needs nothing.
func (r *request) checkOutput(path string) error {
	if path == "" {
		return nil
	}
	if old, err := os.Stat(path); err == nil {
		for _, input := range append([]string{r.level}, r.files...) {
			if info, err := os.Stat(input); err == nil && os.SameFile(old, info) {
				return misuse("%s would be overwritten by what is made from it", input)
			}
		}
	}
	if err := usertext.InFile(path, probe(path)); err != nil {
		return fmt.Errorf("cannot write %w", err)
	}
	return nil
}

// probe tries for the rights that store.WriteFile needs, and leaves no trace.
func probe(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return probeFolder(filepath.Dir(path))
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil
	case info.Mode().Perm()&0o222 == 0:
		return fs.ErrPermission
	}
	target, err := filepath.EvalSymlinks(path)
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
