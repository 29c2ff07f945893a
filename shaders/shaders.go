// Package shaders holds the GLSL sources of the one draw call.
package shaders

import (
	_ "embed" // for the sources
	"strings"
)

var (
	//go:embed quad.vert
	vertex string
	//go:embed quad.frag
	fragment string
)

// Quad returns the two stages that draw a quad.Quad.
func Quad() (vertexSource, fragmentSource string) { return vertex, fragment }

// GrainyQuad is Quad for a batch whose pane has a grain. It is apart so that no
// other frame pays for that.
func GrainyQuad() (vertexSource, fragmentSource string) {
	grainy := func(source string) string { return strings.Replace(source, "\n", "\n#define GRAIN\n", 1) }
	return grainy(vertex), grainy(fragment)
}
