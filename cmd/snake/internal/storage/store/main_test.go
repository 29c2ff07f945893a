package store

import (
	"os"
	"testing"
)

// TestMain runs the tests, or plays the part of another process.
func TestMain(m *testing.M) {
	if part := os.Getenv(partVariable); part != "" {
		playPart(part, DirsUnder(os.Args[1]))
		return
	}
	os.Exit(m.Run())
}
