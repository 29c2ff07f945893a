package gfx

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snake/shaders"
)

// The binding exports newer names too, and Mesa runs them, so only reading the
// source finds what would fail on macOS.

// namesUpTo41 reads the functions and constants of OpenGL 1.0 to 4.1 from
// Khronos's header, which lists them version by version.
func namesUpTo41(t *testing.T) []string {
	t.Helper()
	dir, err := exec.Command("pkg-config", "--variable=includedir", "gl").Output()
	if err != nil {
		t.Fatal("finding the OpenGL headers:", err)
	}
	header, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "GL", "glcorearb.h"))
	older, _, found := strings.Cut(string(header), "#ifndef GL_VERSION_4_2")
	if !found {
		t.Fatal("glcorearb.h has no version 4.2 to stop at:", err)
	}
	names := []string{"Init", "Ptr", "Str", "Strs", "GoStr"} // the binding's own
	for _, match := range regexp.MustCompile(`(?:APIENTRY gl|#define GL_)(\w+)`).FindAllStringSubmatch(older, -1) {
		names = append(names, match[1])
	}
	return names
}

// sortNames splits the gl.Names in Go source into those of 4.1 and the rest.
func sortNames(t *testing.T, source string) (old, newer []string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range file.Imports {
		if spec.Name != nil && strings.Contains(spec.Path.Value, "go-gl/gl/") {
			t.Errorf("importing gl as %s hides its names from this test", spec.Name)
		}
	}
	allowed := namesUpTo41(t)
	for node := range ast.Preorder(file) {
		use, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		switch from, _ := use.X.(*ast.Ident); {
		case from == nil || from.Name != "gl":
		case slices.Contains(allowed, strings.TrimSuffix(use.Sel.Name, "WithOffset")):
			old = append(old, use.Sel.Name)
		default:
			newer = append(newer, use.Sel.Name)
		}
	}
	return old, newer
}

func TestOnlyOpenGL41IsUsed(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	var used []string
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		old, newer := sortNames(t, string(source))
		if len(newer) > 0 {
			t.Errorf("%s uses %v, which OpenGL 4.1 lacks", file, newer)
		}
		used = append(used, old...)
	}
	draws := slices.DeleteFunc(used, func(name string) bool { return !strings.Contains(name, "Draw") })
	if !slices.Equal(draws, []string{"DrawArraysInstanced"}) {
		t.Errorf("the renderer counts one place that draws, and its source has %v", draws)
	}
}

func TestNewerNamesAreCaught(t *testing.T) {
	old, newer := sortNames(t, `package p
		func f() { gl.TexStorage2D(); gl.Enable(gl.DEBUG_OUTPUT); use(gl.CreateBuffers, gl.ProgramUniform1f) }`)
	if !slices.Equal(old, []string{"Enable", "ProgramUniform1f"}) || !slices.Equal(newer, []string{"TexStorage2D", "DEBUG_OUTPUT", "CreateBuffers"}) {
		t.Errorf("4.1 is taken to have %v and to lack %v", old, newer)
	}
}

func TestShadersAskForPlainGLSL410(t *testing.T) {
	vertex, fragment := shaders.Quad()
	grainyVertex, grainyFragment := shaders.GrainyQuad()
	for _, source := range []string{vertex, fragment, grainyVertex, grainyFragment} {
		if !strings.HasPrefix(source, "#version 410 core") || strings.Contains(source, "#extension") {
			t.Errorf("this shader may not compile on macOS:\n%s", source)
		}
	}
}
