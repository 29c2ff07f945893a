// Package shaders holds the GLSL sources of the one draw call.
package shaders

import _ "embed" // for the sources

var (
	//go:embed quad.vert
	vertex string
	//go:embed quad.frag
	fragment string
)

// Quad returns the two stages that draw a quad.Quad.
func Quad() (vertexSource, fragmentSource string) { return vertex, fragment }
