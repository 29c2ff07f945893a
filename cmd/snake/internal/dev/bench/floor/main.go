//go:build linux

// Command floor is an empty window: Go, GLFW and an OpenGL 4.1 context that is
// cleared and swapped. The game's costs are measured against it, so it is the
// one program beside the game that may import glfw and gl.
package main

import (
	"log"
	"runtime"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

//nolint:gochecknoinits // GLFW needs the first thread, and only init is sure to run on it.
func init() { runtime.LockOSThread() }

func main() {
	check(glfw.Init())
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	window, err := glfw.CreateWindow(800, 600, "Floor", nil, nil)
	check(err)
	window.MakeContextCurrent()
	check(gl.Init())
	gl.ClearColor(0, 0, 1, 1)
	for !window.ShouldClose() {
		gl.Clear(gl.COLOR_BUFFER_BIT)
		window.SwapBuffers()
		glfw.WaitEvents()
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
