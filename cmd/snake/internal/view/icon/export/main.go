// Command export writes the icon as a PNG, for the packages.
//
//	export PIXELS FILE [PIXELS FILE]...
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"snake/cmd/snake/internal/view/icon"
)

const maxPixels = 4096

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 || len(os.Args)%2 == 0 {
		log.Fatal("usage: export PIXELS FILE [PIXELS FILE]...")
	}
	for pair := range slices.Chunk(os.Args[1:], 2) {
		if err := export(pair[0], pair[1]); err != nil {
			log.Fatal(err)
		}
	}
}

func export(size, path string) error {
	pixels, err := strconv.Atoi(size)
	if err != nil || pixels < 1 || pixels > maxPixels {
		return fmt.Errorf("%q is not a size from 1 to %d", size, maxPixels)
	}
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, icon.Draw(pixels)), os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
