package main

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/platform"
)

// desktop is the clipboard and the file manager.
type desktop struct{}

func (desktop) Copy(text string) { glfw.SetClipboardString(text) }

// Paste is empty if the clipboard holds no text, for which GLFW may panic.
func (desktop) Paste() (text string) {
	defer func() {
		if crash := recover(); crash == errDisplayLost {
			panic(crash)
		}
	}()
	return glfw.GetClipboardString()
}

func (desktop) ShowFolder(dir string) error { return platform.ShowFolder(dir) }
