package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// listed is what `go list` says of a package, without its tests.
type listed struct {
	ImportPath string
	Imports    []string
	Dir        string
}

// listPackages returns ours and all that they import, for one system.
func listPackages(t *testing.T, system string) (all []listed) {
	t.Helper()
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Imports,Dir", "./...")
	list.Dir, list.Stderr = "../..", os.Stderr
	list.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=1")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		all = append(all, p)
	}
	if !slices.ContainsFunc(all, func(p listed) bool { return p.ImportPath == "snake/sim" }) {
		t.Fatal("the list does not even reach sim")
	}
	return all
}

func isUnder(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

// brokenRule says why one of our packages may not import another, or nothing.
func brokenRule(from, to string) string {
	const wiring, renderer, speaker = "snake/cmd/snake", "snake/gfx", internal + "speaker"
	switch {
	case from == wiring+"/internal/dev/bench/floor": // the empty window that the game is measured against
	case isUnder(to, "github.com/go-gl/gl") && (from != renderer || to != "github.com/go-gl/gl/v4.1-core/gl"):
		return "only gfx imports gl, and only version 4.1"
	case isUnder(to, "github.com/go-gl/glfw") && from != wiring:
		return "only cmd/snake imports glfw"
	case isUnder(to, "github.com/ebitengine/oto") && from != speaker:
		return "only speaker opens the sound device"
	case to == "C" && !slices.Contains([]string{wiring, renderer, speaker}, from):
		return "only cmd/snake, gfx and speaker use cgo"
	case slices.Contains([]string{renderer, speaker}, to) && from != wiring:
		return "only cmd/snake imports a package that needs cgo"
	case isUnder(from, "snake/sim") && isUnder(to, "snake") && !isUnder(to, "snake/sim"):
		return "sim knows nothing of the rest"
	case isUnder(to, "snake/cmd") && !isUnder(from, "snake/cmd"):
		return "nothing outside cmd imports it"
	case from == "snake/sim" && isUnder(to, "os", "math/rand"):
		return "the rules have no files or borrowed randomness"
	}
	return ""
}

func TestImportsGoOneWay(t *testing.T) {
	for _, system := range []string{"linux", "windows", "darwin"} {
		for _, p := range listPackages(t, system) {
			for _, imported := range p.Imports {
				if rule := brokenRule(p.ImportPath, imported); rule != "" && isUnder(p.ImportPath, "snake") {
					t.Errorf("on %s, %s imports %s, but %s", system, p.ImportPath, imported, rule)
				}
			}
		}
	}
}

func TestEveryImportRuleCanBeBroken(t *testing.T) {
	for _, pair := range [][2]string{
		{"snake/gfx/quad", "github.com/go-gl/gl/v4.1-core/gl"},
		{"snake/gfx", "github.com/go-gl/gl/v4.6-core/gl"},
		{"snake/gfx", "github.com/go-gl/glfw/v3.3/glfw"},
		{"snake/cmd/snake/internal/sound", "C"},
		{"snake/cmd/snake", "github.com/ebitengine/oto/v3"},
		{"snake/cmd/snake/internal/app", "snake/cmd/snake/internal/speaker"},
		{"snake/cmd/snake/internal/view/scene", "snake/gfx"},
		{"snake/sim/bot", "snake/gfx/quad"},
		{"snake/shaders", "snake/cmd/snake/internal/view/theme"},
		{"snake/sim", "math/rand/v2"},
	} {
		if brokenRule(pair[0], pair[1]) == "" {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}

func TestOnlyNetworkPlayAndBotsAtURLsLinkNetworkCode(t *testing.T) {
	const lan = internal + "game/lan"
	for _, system := range []string{"linux", "windows", "darwin"} {
		imports := map[string][]string{}
		for _, p := range listPackages(t, system) {
			imports[p.ImportPath] = p.Imports
		}
		if !slices.Contains(imports[lan], "net") {
			t.Fatalf("on %s, not even %s imports net", system, lan)
		}
		// Follow every import of the game but those of these packages, and of the libraries that only they use.
		// Sound on Windows needs x/sys/windows, which borrows a few address types.
		seen := map[string]bool{lan: true, lan + "/sockets": true, internal + "game/rival": true, internal + "game/referee": true, "golang.org/x/sys/windows": true}
		for queue := []string{"snake/cmd/snake"}; len(queue) > 0; queue = queue[1:] {
			for _, imported := range imports[queue[0]] {
				if imported == "net" {
					t.Errorf("on %s, %s imports net", system, queue[0])
				} else if !seen[imported] {
					seen[imported], queue = true, append(queue, imported)
				}
			}
		}
	}
}
