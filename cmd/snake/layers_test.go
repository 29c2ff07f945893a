package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const internal = "snake/cmd/snake/internal/"

// layer is a row of the table in docs/architecture.md.
type layer struct {
	folders []string
	never   []string // beside the rows above
}

func readLayers(t *testing.T) (layers []layer) {
	page, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	names := func(cell string) (all []string) {
		for _, match := range regexp.MustCompile("`([a-z]+)/?`").FindAllStringSubmatch(cell, -1) {
			all = append(all, match[1])
		}
		return all
	}
	_, table, _ := strings.Cut(string(page), "\n| Layer |")
	table, _, _ = strings.Cut(table, "\n\n")
	for row := range strings.Lines(table) {
		if cells := strings.Split(row, "|"); len(cells) == 6 && names(cells[1]) != nil {
			layers = append(layers, layer{names(cells[1]), names(cells[4])})
		}
	}
	return layers
}

// wrongWay says why one package under internal may not import another, or nothing.
func wrongWay(layers []layer, from, to string) string {
	folder := func(path string) string { return strings.Split(path, "/")[0] }
	row := func(path string) int {
		return slices.IndexFunc(layers, func(l layer) bool { return slices.Contains(l.folders, folder(path)) })
	}
	switch {
	case row(from) < 0 || row(to) < 0:
		return "the table lacks one of them"
	case row(to) < row(from):
		return "imports point down the table"
	case slices.Contains(layers[row(from)].never, folder(to)):
		return "its row says never"
	case strings.HasPrefix(from, "app/") && isUnder(to, "app") && to != "app/screen" && !isUnder(to, "app/kit"):
		return "a screen knows neither the shell nor other screens"
	}
	return ""
}

func TestImportsKeepToTheLayersInTheManual(t *testing.T) {
	layers := readLayers(t)
	for _, p := range listPackages(t, "linux") {
		from, inside := strings.CutPrefix(p.ImportPath, internal)
		for _, imported := range p.Imports {
			switch to, ours := strings.CutPrefix(imported, internal); {
			case !ours:
			case !inside && isUnder(to, "dev"):
				t.Errorf("%s imports %s, which is only for tests", from, to)
			case inside && wrongWay(layers, from, to) != "":
				t.Errorf("%s imports %s, but %s", from, to, wrongWay(layers, from, to))
			}
		}
	}
}

func TestTheLayersRefuseWrongWayImports(t *testing.T) {
	layers := readLayers(t)
	for _, pair := range [][2]string{
		{"view/theme", "storage/store"}, {"storage/store", "sound"}, {"storage/store", "view/layout"}, {"game/match", "view/scene"},
		{"cli", "app"}, {"content/level", "game/match"}, {"words", "content/level"}, {"app", "dev/apptest"},
		{"app/play", "app"}, {"app/menus", "app/editor"}, {"app", "unlisted"},
	} {
		if wrongWay(layers, pair[0], pair[1]) == "" {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}

// sim is exempt: its twists are files of their own, but must share its package.
func TestNoPackageIsOverTwoThousandLines(t *testing.T) {
	const mostLines = 2000
	for _, p := range listPackages(t, "linux") {
		if !isUnder(p.ImportPath, "snake/cmd/snake") {
			continue
		}
		// The list leaves out the files of other systems, which count too.
		paths, _ := filepath.Glob(filepath.Join(p.Dir, "*.go"))
		lines := 0
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if !strings.HasSuffix(path, "_test.go") {
				lines += bytes.Count(source, []byte("\n"))
			}
		}
		if lines > mostLines {
			t.Errorf("%s has %d lines, and may have %d", p.ImportPath, lines, mostLines)
		}
	}
}
