package store

import (
	"flag"
	"os"
	"testing"
)

// TestMain seeds the property tests, or plays the part of another process.
func TestMain(m *testing.M) {
	if part := os.Getenv(partVariable); part != "" {
		playPart(part, DirsUnder(os.Args[1]))
		return
	}
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
