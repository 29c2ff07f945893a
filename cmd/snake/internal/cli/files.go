package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"snake/sim/replay"
)

// isReplay goes by a file's content, or by its name if that is damaged.
func isReplay(path string) bool {
	if strings.EqualFold(filepath.Ext(path), replay.Extension) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, 16)
	n, _ := io.ReadFull(file, start)
	return replay.Sniff(start[:n])
}

func loadReplay(path string) (*replay.Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, inFile(path, err)
	}
	defer file.Close()
	tape, err := replay.Read(file)
	return tape, inFile(path, err)
}

// inFile puts the name of a file, once, before an error that may be nil.
func inFile(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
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
	if err := inFile(path, probe(path)); err != nil {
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
