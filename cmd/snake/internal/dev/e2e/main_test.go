//go:build linux

// Package e2e drives the real binary on a private X display, with real keys and
// clicks, and checks its pixels, title, exit status and files.
//
// The tests wait for conditions and assume nothing about the machine's speed.
// A test that fails leaves a picture of its screen, and names the file.
package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

const moduleRoot = "../../../../.."

// buildDir holds the binary with nothing beside it, and cacheDir Mesa's compiled shaders.
var buildDir, cacheDir string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "snake-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	buildDir, cacheDir = filepath.Join(dir, "bin"), filepath.Join(dir, "cache")
	m.Run()
}

var binary = sync.OnceValues(func() (string, error) {
	// Looking at the sources tells go test not to reuse a result once they change.
	for _, name := range []string{"cmd", "gfx", "shaders", "sim", "go.mod"} {
		_ = filepath.WalkDir(filepath.Join(moduleRoot, name), func(path string, _ fs.DirEntry, _ error) error {
			_, _ = os.Stat(path)
			return nil
		})
	}
	path := filepath.Join(buildDir, "snake")
	if output, err := exec.Command("go", "build", "-o", path, "snake/cmd/snake").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the game: %w\n%s", err, output)
	}
	return path, nil
})
