package usertext

import (
	"errors"
	"os"
	"slices"
	"testing"
)

func TestFilesAreThePlainWantedOnesInOrderOfName(t *testing.T) {
	t.Chdir(t.TempDir())
	err := os.Mkdir("folder", 0o700)
	for _, name := range []string{"B", "a", "c", ".hidden", "unwanted"} {
		err = errors.Join(err, os.WriteFile(name, nil, 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
	for dir, want := range map[string][]string{".": {"a", "B", "c"}, "missing": nil} {
		if got, err := Files(dir, func(path string) bool { return path != "unwanted" }); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s holds %q, %v", dir, got, err)
		}
	}
}
